// From a log's items to its plays and its state.
import type { Item } from '../../journal/history.ts';
import { type GameState, newGame } from '../../rules/index.ts';
import { type Setup, type Stored, setupSchema } from '../log-format.ts';
import type { Play } from '../play.ts';
import { countPlay } from './count-play.ts';
import { type Group, groupsOf } from './groups.ts';

type Items = readonly Item<Stored>[];

interface Opening {
  readonly stored: Stored | undefined;
  readonly setup: Setup;
  readonly start: GameState;
}

export interface Count {
  readonly items: Items;
  readonly opening: Opening;
  /** Every play, with those that undo has emptied. */
  readonly plays: readonly Play[];
  readonly state: GameState;
}

function openingOf(items: Items, known?: Opening): Opening {
  const stored = items.findLast(({ value }) => value.kind === 'setup')?.value;
  if (known && known.stored === stored) return known;
  const setup = setupSchema.parse(stored ?? { lost: true });
  return {
    stored,
    setup,
    start: newGame(setup.settings, { home: setup.teams.home.name, away: setup.teams.away.name }),
  };
}

/** While a log is only added to, the plays before the latest stand as they were counted. */
function settledPlays(known: Count | undefined, opening: Opening, items: Items): Play[] {
  if (known?.opening !== opening || known.items.some((item, place) => item !== items[place])) return [];
  const latest = known.plays.findLastIndex(({ entries }) => entries.length > 0);
  const settled = known.plays.slice(0, Math.max(0, latest));
  const namesSettled = ({ value }: Item<Stored>): boolean =>
    'play' in value && settled.some(({ id }) => id === value.play);
  return items.slice(known.items.length).some(namesSettled) ? [] : settled;
}

/** Counts one group, in whichever way it likes: `count` may be tried on it with and without a seam. */
export type Counter = (group: Group, count: (group: Group) => Play, earlier: readonly Play[]) => Play;

/** Counts the groups that follow the `settled` plays, and returns all the plays. */
export function countOn(
  start: GameState,
  settled: readonly Play[],
  groups: readonly Group[],
  counter: Counter = (group, count) => count(group),
): Play[] {
  const plays = [...settled];
  const latest = groups.findLastIndex(({ items, seam }) => items.length > 0 || seam);
  for (const [place, group] of groups.entries()) {
    const led = plays.at(-1)?.after ?? start;
    plays.push(counter(group, (tried) => countPlay(tried, led, plays, place < latest), plays));
  }
  return plays;
}

/** `known` is an earlier result, to save work. */
export function recount(items: Items, known?: Count): Count {
  if (known?.items === items) return known;
  const opening = openingOf(items, known?.opening);
  const settled = settledPlays(known, opening, items);
  const resumeAt = settled.length > 0 ? items.findLastIndex(({ id }) => id === known?.plays[settled.length]?.id) : 0;
  const plays = countOn(opening.start, settled, groupsOf(items.slice(resumeAt)));
  return { items, opening, plays, state: plays.at(-1)?.after ?? opening.start };
}
