// What a correction does to the plays after it: they are counted again, or they stand behind seams.
import type { Change, Item } from '../../journal/history.ts';
import { hasTouchdown } from '../count/fit.ts';
import { type Group, groupsOf } from '../count/groups.ts';
import { type Count, type Counter, countOn } from '../count/recount.ts';
import { atLineUp, isSamePosition, positionOf } from '../count/seam.ts';
import type { Stored, StoredSeam } from '../log-format.ts';
import { isBlank, type Play } from '../play.ts';

/**
 * `stand` keeps every later play where it was played. `recount` counts them all again from the corrected play. With
 * neither, they are counted again if that loses no play and leaves a finished game finished, and otherwise stand.
 */
export const LATER = ['stand', 'recount'] as const;
export type Later = (typeof LATER)[number];

type Items = readonly Item<Stored>[];

/** A correction, as the log before it and the groups after it. */
class Comparison {
  readonly old: Count;
  readonly groups: readonly Group[];
  /** The place in `groups` of the first that is changed, or that follows a removed one. */
  readonly first: number;
  /** The plays whose entries are as they were, as they were counted. */
  readonly #untouched = new Map<number, Play>();
  /** The last play that was played. Timeouts and the like after it are simply counted again. */
  readonly #lastPlayed: number;

  constructor(old: Count, items: Items) {
    const oldGroups = groupsOf(old.items);
    const isSame = (a: Group, b?: Group): boolean =>
      a.id === b?.id &&
      a.seam === b.seam &&
      a.items.length === b.items.length &&
      a.items.every((item, at) => item === b.items[at]);
    this.old = old;
    this.groups = groupsOf(items);
    const byId = new Map(this.groups.map((group) => [group.id, group]));
    for (const [place, group] of oldGroups.entries())
      if (isSame(group, byId.get(group.id))) this.#untouched.set(group.id, old.plays[place]!);
    const first = this.groups.findIndex((group, place) => !isSame(group, oldGroups[place]));
    this.first = first < 0 ? this.groups.length : first;
    this.#lastPlayed = old.plays.findLastIndex(
      ({ number, entries, seam }) => seam || (entries.length > 0 && (number || old.state.next === 'final')),
    );
  }

  isUntouched(id: number): boolean {
    return this.#untouched.has(id);
  }

  /** Whether a play comes straight after the correction. `earlier` is the new count up to it. */
  followsChange(id: number, earlier: readonly Play[]): boolean {
    const lastIn = (plays: readonly Play[]) => plays.findLast(({ entries }) => entries.length > 0)?.id;
    const [previous, { plays }] = [lastIn(earlier), this.old];
    const isSame =
      previous ===
      lastIn(
        plays.slice(
          0,
          plays.findIndex((play) => play.id === id),
        ),
      );
    return !isSame || (previous !== undefined && !this.isUntouched(previous));
  }

  /** A later play as it was counted, if it is one that has to stand. */
  toKeep(id: number, earlier: readonly Play[]): Play | undefined {
    const was = this.#untouched.get(id);
    const place = was ? this.old.plays.indexOf(was) : -1;
    const hasEntries = was !== undefined && was.entries.length > 0;
    return hasEntries && place <= this.#lastPlayed && !this.#goesWithTouchdown(place, earlier) ? was : undefined;
  }

  /** A try, and a timeout before it, stand only while their touchdown does. */
  #goesWithTouchdown(place: number, earlier: readonly Play[]): boolean {
    const { plays } = this.old;
    const next = plays.slice(place).find((play) => play.number && !isBlank(play));
    if (next?.entries.some(({ lapsed }) => lapsed) && next.rulings.length === 0) return true;
    const { before } = plays[place]!;
    if (before.next !== 'try' || before.quarter > 4) return false;
    const scored = plays.slice(0, place).findLast((play) => play.before.next !== 'try');
    const now = earlier.find(({ id }) => id === scored?.id);
    return hasTouchdown(scored, before.possession) && !hasTouchdown(now, before.possession);
  }

  count(counter: Counter): Play[] {
    const settled = this.old.plays.slice(0, Math.max(0, this.first - 1));
    const from = new Set(this.groups.slice(this.first).map(({ id }) => id));
    return countOn(this.old.opening.start, settled, this.groups.slice(settled.length), (group, count, earlier) =>
      from.has(group.id) ? counter(group, count, earlier) : count(group),
    );
  }
}

const losesPart = (was: Play, now: Play): boolean =>
  now.entries.some(({ setAside }, place) => setAside && !was.entries[place]?.setAside) ||
  (now.assumedEnd !== undefined && was.assumedEnd === undefined);

/** The plays in their new count, and the seam that each is to have where that changes. */
interface Plan {
  readonly plays: readonly Play[];
  readonly seams: ReadonlyMap<number, StoredSeam | undefined>;
}

const standsAs = (was: Play, now: Play): boolean =>
  isSamePosition(atLineUp(now), atLineUp(was)) && !losesPart(was, now);

/** Counts again without the later seams. If `keepsOthers`, those that other corrections left stay while they are needed. */
function recounting(comparison: Comparison, keepsOthers: boolean): Plan {
  const seams = new Map<number, undefined>();
  const plays = comparison.count((group, count, earlier) => {
    const play = count(group);
    if (!group.seam || !comparison.isUntouched(group.id)) return play;
    const free = count({ ...group, seam: undefined });
    if (keepsOthers && !comparison.followsChange(group.id, earlier) && !standsAs(play, free)) return play;
    seams.set(group.id, undefined);
    return free;
  });
  return { plays, seams };
}

const seamAt = (play: number, { before, seam }: Pick<Play, 'before' | 'seam'>): StoredSeam => ({
  kind: 'seam',
  play,
  position: positionOf(before),
  score: seam?.score ?? before.score,
});

function standing(comparison: Comparison): Plan {
  const seams = new Map<number, StoredSeam | undefined>();
  const plays = comparison.count((group, count, earlier) => {
    if (!comparison.isUntouched(group.id)) return count(group);
    const was = comparison.toKeep(group.id, earlier);
    const free = count({ ...group, seam: undefined });
    const seam = !was || standsAs(was, free) ? undefined : (group.seam ?? seamAt(group.id, was));
    if (seam !== group.seam) seams.set(group.id, seam);
    return seam ? count({ ...group, seam }) : free;
  });
  return { plays, seams };
}

/** An unfinished play is given an end only while something follows it, so it cannot end a game by itself. */
const reopens = ({ old }: Comparison, { plays }: Plan): boolean =>
  old.state.next === 'final' &&
  (plays.at(-1)?.after.next !== 'final' || plays.findLast((play) => !isBlank(play))?.assumedEnd !== undefined);

const isLoss = (comparison: Comparison, plan: Plan): boolean =>
  reopens(comparison, plan) ||
  plan.plays.some((now, place) => {
    const was = place >= comparison.first && comparison.toKeep(now.id, plan.plays);
    return was && losesPart(was, now);
  });

/** Whether counting `items` as they are loses a play that `old` had, or its end. */
export function losesPlays(old: Count, items: Items): boolean {
  const comparison = new Comparison(old, items);
  return isLoss(comparison, { plays: comparison.count((group, count) => count(group)), seams: new Map() });
}

function planFor(comparison: Comparison, later: Later | undefined): Plan {
  if (later === 'stand') return standing(comparison);
  const plan = recounting(comparison, later !== 'recount');
  return later === 'recount' || !isLoss(comparison, plan) ? plan : standing(comparison);
}

/** The seams to add and take out, along with a correction that turns the `old` log into `items`. */
export function seamChanges(old: Count, items: Items, nextId: number, later?: Later): Change<Stored>[] {
  const comparison = new Comparison(old, items);
  const plan = planFor(comparison, later);
  const changes: Change<Stored>[] = items.flatMap(({ id, value }) =>
    value.kind === 'seam' && plan.seams.has(value.play) ? [{ remove: id }] : [],
  );
  // The end of a game stands as a play with nothing in it but its seam.
  if (later !== 'recount' && reopens(comparison, plan))
    changes.push({ add: { kind: 'play' } }, { add: seamAt(nextId, { before: old.state }) });
  for (const seam of plan.seams.values()) if (seam) changes.push({ add: seam });
  return changes;
}
