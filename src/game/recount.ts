// From a log's items to its plays and its state. A correction needs no code of its own: the plays are counted again.
import type { Item } from '../journal/history.ts';
import { cite, type GameEvent, type GameState, type Ruling } from '../rules/index.ts';
import { applyAll, closeUnfinished } from '../rules/sequence.ts';
import { withCast } from './cast.ts';
import type { Cast, Clip, Footage, Stored, StoredEntry } from './log-format.ts';
import type { Entry, Play } from './play.ts';

type EntryItem = Item<Stored> & { readonly value: StoredEntry };

interface Group {
  readonly id: number;
  readonly items: EntryItem[];
  footage?: Footage;
  clip?: Clip;
  cast?: Cast;
}

const BETWEEN_PLAYS: readonly GameEvent['type'][] = [
  'toss',
  'elect',
  'ends',
  'timeout',
  'situation',
  'concede',
  'wait',
];

/** Events that name no place, and so mean the same whoever has the ball. */
export const isInterlude = (events: readonly GameEvent[]): boolean =>
  events.length > 0 && events.every(({ type }) => BETWEEN_PLAYS.includes(type));

export const givenBy = (state: GameState): StoredEntry['given'] => ({
  offense: state.possession,
  next: state.next,
  inPlay: state.play !== null,
});

function changedSince({ given, events }: StoredEntry, state: GameState): string | undefined {
  if (!given || events.length === 0 || isInterlude(events)) return undefined;
  const { names, possession, next } = state;
  if (next === 'final' && given.next !== 'final') return 'The game is now over by then.';
  if (given.inPlay && !state.play) return 'The play is now over by then.';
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

function count(group: Group, before: GameState, number: number, followed: boolean): Play {
  let state = before;
  let cause: string | undefined;
  const entries = group.items.map((item) => {
    // What came after an entry that no longer fits cannot be trusted either, even where the rules would take it.
    cause = (item.value.resumes ? undefined : cause) ?? changedSince(item.value, state);
    if (cause) return entryOf(item, [], cause);
    const outcome = applyAll(state, item.value.events);
    if (outcome.ok) state = outcome.state;
    else cause = cite(outcome.reason, outcome.rules);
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

function groupsOf(items: readonly Item<Stored>[]): Group[] {
  const groups = new Map<number, Group>();
  let last: Group | undefined;
  for (const item of items) {
    const { value } = item;
    // An entry with no heading is one whose heading was on a damaged line.
    if (value.kind === 'play' || (value.kind === 'entry' && !last)) {
      last = { id: item.id, items: [] };
      groups.set(item.id, last);
    }
    if (value.kind === 'entry') last?.items.push(item as EntryItem);
  }
  for (const { value } of items) {
    const group = 'play' in value ? groups.get(value.play) : undefined;
    if (group && value.kind === 'footage') group.footage = value.footage;
    if (group && value.kind === 'clip') group.clip = value.clip ?? undefined;
    if (group && value.kind === 'cast') group.cast = value.cast;
  }
  return [...groups.values()];
}

export const isBlank = (play: Play): boolean => play.entries.length === 0 && !play.footage;

export interface Count {
  readonly start: GameState;
  readonly items: readonly Item<Stored>[];
  /** Every play, with those that undo has emptied. */
  readonly plays: readonly Play[];
}

/** While a log is only added to, the plays before the latest stand as they were counted. */
function settledPlays(known: Count | undefined, start: GameState, items: Count['items']): Play[] {
  if (known?.start !== start || known.items.some((item, place) => item !== items[place])) return [];
  const latest = known.plays.findLastIndex(({ entries }) => entries.length > 0);
  const settled = known.plays.slice(0, Math.max(0, latest));
  const namesSettled = ({ value }: Item<Stored>): boolean =>
    'play' in value && settled.some(({ id }) => id === value.play);
  return items.slice(known.items.length).some(namesSettled) ? [] : settled;
}

/** `known` is the last result, to save work. */
export function recount(start: GameState, items: Count['items'], known?: Count): Count {
  const plays = settledPlays(known, start, items);
  const resumeAt = plays.length > 0 ? items.findLastIndex(({ id }) => id === known?.plays[plays.length]?.id) : 0;
  const groups = groupsOf(items.slice(resumeAt));
  const latest = groups.findLastIndex((group) => group.items.length > 0);
  for (const [place, group] of groups.entries()) {
    const number = (plays.findLast((play) => play.number && !isBlank(play))?.number ?? 0) + 1;
    plays.push(count(group, plays.at(-1)?.after ?? start, number, place < latest));
  }
  return { start, items, plays };
}
