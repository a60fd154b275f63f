import type { GameState } from '../../rules/index.ts';

/** Keeps what `make` returns for as long as `owner` lives. Accounts share their steps, and flights are slow to fit. */
export function memo<Owner extends object, Value>(): (owner: Owner, key: string, make: () => Value) => Value {
  const kept = new WeakMap<Owner, Map<string, Value>>();
  return (owner, key, make) => {
    const values = kept.get(owner) ?? new Map<string, Value>();
    kept.set(owner, values);
    if (!values.has(key)) values.set(key, make());
    return values.get(key) as Value;
  };
}

/** All of a state that a judge can depend on. */
export const situationKey = (state: GameState): string => {
  const { next, possession, homeAttacks, ballOn, lineToGain, declared, play, settings, names } = state;
  return JSON.stringify([next, possession, homeAttacks, ballOn, lineToGain, declared, play?.stage, settings, names]);
};
