// From a log's items to its plays and its state. A correction needs no code of its own: the plays are counted again.
import type { Item } from '../journal/history.ts';
import { cite, type GameEvent, type GameState, type Ruling } from '../rules/index.ts';
import { applyAll, closeUnfinished } from '../rules/sequence.ts';
import type { Clip, Footage, Stored, StoredEntry } from './log-format.ts';
import type { Entry, Play } from './play.ts';

type EntryItem = Item<Stored> & { readonly value: StoredEntry };

interface Group {
  readonly id: number;
  readonly items: EntryItem[];
  footage?: Footage;
  clip?: Clip;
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
    ...{ id, by, at, events, rulings, note, setAside, moment: judged.moment, call: judged.call },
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
    return entryOf(item, outcome.ok ? outcome.rulings : [], cause);
  });
  const ending = followed ? closeUnfinished(state) : undefined;
  const interlude = !group.footage && entries.length > 0 && entries.every(({ events }) => isInterlude(events));
  return {
    ...{ id: group.id, entries, before, after: ending?.state ?? state, footage: group.footage, clip: group.clip },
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
  }
  return [...groups.values()];
}

/** What each play was counted from. A play whose inputs are the very same objects is not counted again. */
const inputs = new WeakMap<Play, readonly unknown[]>();

/** Every play, with those that undo has emptied. `known` is the last result, to save work. */
export function recount(start: GameState, items: readonly Item<Stored>[], known: readonly Play[] = []): Play[] {
  const groups = groupsOf(items);
  const lastPlayed = groups.findLastIndex((group) => group.items.length > 0);
  let state = start;
  let number = 1;
  return groups.map((group, place) => {
    const followed = place < lastPlayed;
    const from = [
      state,
      number,
      followed,
      group.id,
      group.footage,
      group.clip,
      ...group.items.map(({ value }) => value),
    ];
    const old = known[place] && inputs.get(known[place]);
    const same = old?.length === from.length && old.every((input, i) => input === from[i]);
    const play = same ? known[place]! : count(group, state, number, followed);
    inputs.set(play, from);
    state = play.after;
    if (play.number && !isBlank(play)) number++;
    return play;
  });
}

export const isBlank = (play: Play): boolean => play.entries.length === 0 && !play.footage;
