import { mean } from '../maths/statistics.ts';

/** The sensor's own beat. Timestamps are rounded by containers and jittered by drivers; exposures are not. */
export interface Clock {
  readonly periodMs: number;
  /** When the frame stamped `seconds` was exposed, in ms from `zero`. */
  readonly exposedMs: (seconds: number) => number;
}

/** A stamp further than this share of a period from the beat means the camera keeps no regular one. */
const MOST_JITTER = 0.35;

/** Fits a regular beat to rising timestamps, counting the frames dropped between them. */
export function regularClock(stamps: readonly number[], zero: number): Clock {
  const times = stamps.map((seconds) => (seconds - zero) * 1000);
  const gaps = times.slice(1).map((time, i) => time - times[i]!);
  const short = gaps.toSorted((a, b) => a - b)[gaps.length >> 2]!;
  const single = gaps.filter((gap) => gap < 1.5 * short);
  const rough = mean(single);

  const ticks = [0];
  for (const gap of gaps) ticks.push(ticks.at(-1)! + Math.max(1, Math.round(gap / rough)));
  const meanTick = mean(ticks);
  const meanTime = mean(times);
  const periodMs =
    ticks.reduce((sum, tick, i) => sum + (tick - meanTick) * times[i]!, 0) /
    ticks.reduce((sum, tick) => sum + (tick - meanTick) ** 2, 0);
  const beat = (tick: number): number => meanTime + (tick - meanTick) * periodMs;

  const regular = ticks.every((tick, i) => Math.abs(beat(tick) - times[i]!) < MOST_JITTER * periodMs);
  const exposedMs = (seconds: number): number => {
    const time = (seconds - zero) * 1000;
    return regular ? beat(Math.round((time - beat(0)) / periodMs)) : time;
  };
  return { periodMs, exposedMs };
}
