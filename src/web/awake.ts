import { useEffect } from 'preact/hooks';

/** Keeps the display on. Nobody touches it for minutes on end, and a sleeping laptop stops its camera. */
export function useAwake(isWanted = true): void {
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go whenever the page is hidden, and may refuse on a low battery.
    const hold = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
