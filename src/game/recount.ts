// From a log's items to its plays and its state. A correction needs no code of its own: the plays are counted again.
import type { Item } from '../journal/history.ts';
import type { GameState } from '../rules/index.ts';
import { countPlay, type EntryItem, type Group } from './count-play.ts';
import type { Stored } from './log-format.ts';
import type { Play } from './play.ts';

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
    plays.push(countPlay(group, plays.at(-1)?.after ?? start, number, place < latest));
  }
  return { start, items, plays };
}
