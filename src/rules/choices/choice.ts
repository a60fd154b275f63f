import type { GameEvent } from '../events.ts';
import { inField, type Place } from '../field.ts';
import type { GameState } from '../state.ts';

/** Something that the person must supply. Places are as the offense sees them. */
export type Blank = {
  readonly label: string;
  /** Where in the event the value goes. */
  readonly paths: readonly (readonly (string | number)[])[];
} & (
  | { /** A ball on the stripe may also be partly past it. */ readonly kind: 'base' | 'ball'; readonly initial: Place }
  | { readonly kind: 'seconds' | 'yards' | 'yard-line'; readonly initial: number }
);

/** One thing that may happen next: plain data, so it can be sent to a page. */
export interface Choice {
  /** The same in every state in which it is offered. */
  readonly id: string;
  readonly label: string;
  readonly group: 'decision' | 'declare' | 'run' | 'throw' | 'kick' | 'fumble' | 'foul' | 'clock' | 'table';
  /** Complete as it stands, with each blank at its initial value: `fill` puts in others. */
  readonly event: GameEvent;
  readonly blanks: readonly Blank[];
}

export const offer = (
  group: Choice['group'],
  id: string,
  label: string,
  event: GameEvent,
  ...blanks: Blank[]
): Choice => ({ id, label, group, event, blanks });
export const base = (label: string, initial: Place, ...paths: Blank['paths']): Blank => ({
  kind: 'base',
  label,
  initial,
  paths,
});
export const ball = (label: string, initial: Place, ...paths: Blank['paths']): Blank => ({
  kind: 'ball',
  label,
  initial,
  paths,
});
export const ahead = (state: GameState, yards: number): Place =>
  inField(Math.max(1, Math.min(99, Math.round(state.ballOn + yards))));

/** Where the ball was last known to be. */
export function lastPlace(state: GameState): Place {
  const stage = state.play?.stage;
  return (stage && 'at' in stage && stage.at) || ahead(state, 0);
}

function put(value: unknown, [key, ...rest]: Blank['paths'][number], leaf: unknown): unknown {
  if (key === undefined) return leaf;
  if (Array.isArray(value)) return value.with(Number(key), put(value[Number(key)], rest, leaf));
  const fields = value as Record<string, unknown>;
  return { ...fields, [key]: put(fields[key], rest, leaf) };
}

/** A choice's event with its blanks filled in, in order. A blank that is given no value keeps its initial one. */
export function fill({ event, blanks }: Choice, values: readonly (Place | number | undefined)[]): GameEvent {
  let filled: unknown = event;
  blanks.forEach(({ paths, initial }, index) => {
    for (const path of paths) filled = put(filled, path, values[index] ?? initial);
  });
  return filled as GameEvent;
}

/** What an event has where a choice of the same type has its blanks: the reverse of `fill`. */
export const valuesIn = ({ event, blanks }: Choice, filled: GameEvent): (Place | number | undefined)[] =>
  blanks.map(({ paths: [path = []] }) =>
    filled.type === event.type
      ? (path.reduce<unknown>((value, key) => Object(value)[key], filled) as Place | number)
      : undefined,
  );
