import { useState } from 'preact/hooks';

const KEY = 'refn-preferences';
const DEFAULTS = { whistle: true, voice: true };

export type Preferences = typeof DEFAULTS;

/** How this screen likes to be, kept by its browser from one game to the next. */
export function usePreferences(): [Preferences, (change: Partial<Preferences>) => void] {
  const [preferences, set] = useState<Preferences>(() => ({
    ...DEFAULTS,
    ...JSON.parse(localStorage.getItem(KEY) ?? '{}'),
  }));
  function change(changed: Partial<Preferences>): void {
    set({ ...preferences, ...changed });
    localStorage.setItem(KEY, JSON.stringify({ ...preferences, ...changed }));
  }
  return [preferences, change];
}
