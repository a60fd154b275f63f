import { useEffect, useState } from 'preact/hooks';

const TICK_MS = 100;

/** The seconds until a time on `performance.now()`'s clock, which go on below zero for `overSeconds` and then end. */
export function useCountdown(endMs: number | undefined, overSeconds: number): number | undefined {
  const [, tick] = useState(0);
  const left = endMs === undefined ? undefined : (endMs - performance.now()) / 1000;
  const isRunning = left !== undefined && left > -overSeconds;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => tick(performance.now()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  return isRunning ? left : undefined;
}
