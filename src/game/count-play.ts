// Puts one play's entries to the rules, setting aside those that no longer fit.
import type { Item } from '../journal/history.ts';
import { cite, type GameState, type Ruling } from '../rules/index.ts';
import { applyAll, closeUnfinished } from '../rules/sequence.ts';
import { withCast } from './cast.ts';
import { isAction, isInterlude } from './event-kinds.ts';
import type { Cast, Clip, Footage, Stored, StoredEntry } from './log-format.ts';
import type { Entry, Play } from './play.ts';

export type EntryItem = Item<Stored> & { readonly value: StoredEntry };

/** What the log holds of one play. */
export interface Group {
  readonly id: number;
  readonly items: EntryItem[];
  footage?: Footage;
  clip?: Clip;
  cast?: Cast;
}

export const givenBy = (state: GameState): StoredEntry['given'] => ({
  offense: state.possession,
  next: state.next,
  inPlay: state.play !== null,
});

function changedSince({ given, events }: StoredEntry, state: GameState, begun: boolean): string | undefined {
  if (!given || events.length === 0 || isInterlude(events)) return undefined;
  const { names, possession, next } = state;
  if (next === 'final' && given.next !== 'final') return 'The game is now over by then.';
  if (given.inPlay && begun && !state.play) return 'The play is now over by then.';
  if (given.offense === possession && given.next === next) return undefined;
  return `It was a ${given.next} for ${names[given.offense]}, but a ${next} for ${names[possession]} is now due.`;
}

function entryOf({ id, at, value, earlier }: EntryItem, rulings: readonly Ruling[], setAside?: string): Entry {
  const versions = [...(earlier as StoredEntry[]), value];
  const judged = versions.findLast((version) => version.by === 'camera') ?? versions[0]!;
  // The first change to a question is its answer, not an overrule.
  const displaced = versions[versions.indexOf(judged) + (judged.question ? 1 : 0)];
  const { by, events, note } = value;
  return {
    id,
    by,
    at,
    events,
    rulings,
    note,
    setAside,
    moment: judged.moment,
    call: judged.call,
    question: judged.question && { ...judged.question, open: judged === value },
    overruled: displaced && displaced !== value ? { by: displaced.by, events: displaced.events } : undefined,
  };
}

/** `followed` says that a later play has begun. */
export function countPlay(group: Group, before: GameState, number: number, followed: boolean): Play {
  let state = before;
  let begun = false;
  let cause: string | undefined;
  const entries = group.items.map((item) => {
    // What came after an entry that no longer fits cannot be trusted either, even where the rules would take it.
    cause = (item.value.resumes ? undefined : cause) ?? changedSince(item.value, state, begun);
    if (cause) return entryOf(item, [], cause);
    const outcome = applyAll(state, item.value.events);
    if (outcome.ok) state = outcome.state;
    else cause = cite(outcome.reason, outcome.rules);
    begun ||= item.value.events.some(isAction);
    const entry = entryOf(item, outcome.ok ? outcome.rulings : [], cause);
    return group.cast ? { ...entry, events: withCast(entry.events, entry.rulings, group.cast) } : entry;
  });
  const ending = followed ? closeUnfinished(state) : undefined;
  const interlude = !group.footage && entries.length > 0 && entries.every(({ events }) => isInterlude(events));
  return {
    id: group.id,
    entries,
    before,
    after: ending?.state ?? state,
    footage: group.footage,
    clip: group.clip,
    cast: group.cast,
    assumedEnd: ending?.event,
    number: interlude ? null : number,
    rulings: [...entries.flatMap((entry) => entry.rulings), ...(ending?.rulings ?? [])],
    misfit: [entries.find((entry) => entry.setAside)?.setAside, ending?.how].filter(Boolean).join(' ') || undefined,
  };
}
