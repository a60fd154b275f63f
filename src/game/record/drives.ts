import type { Team } from '../../rules/index.ts';
import type { GameRecord } from '../play.ts';
import { factOf, fumbleLost, type Snap, snapsOf, wasPlayed } from './snaps.ts';

export type DriveResult =
  | 'Touchdown'
  | 'Field goal'
  | 'Missed field goal'
  | 'Punt'
  | 'Blocked kick'
  | 'Interception'
  | 'Fumble'
  | 'Downs'
  | 'Safety'
  | 'End of half'
  | 'End of game'
  /** The table set another state in mid-drive. */
  | 'Broken off'
  | 'In progress';

/** One team's unbroken run of downs. Spots are yards from its own goal line. */
export interface Drive {
  readonly team: Team;
  readonly quarter: number;
  /** Where each down was snapped. */
  readonly spots: readonly number[];
  readonly from: number;
  readonly to: number;
  readonly plays: number;
  /** Seconds off the clock, or counts in a play-count game. */
  readonly clock: number;
  readonly result: DriveResult;
  readonly firstPlay: number | null;
}

function resultOf(snap: Snap): DriveResult | undefined {
  const { before, after } = snap;
  if (factOf(snap, 'interception')) return 'Interception';
  if (factOf(snap, 'blocked')) return 'Blocked kick';
  if (factOf(snap, 'punt')) return 'Punt';
  if (snap.facts.some((fact) => fact.kind === 'fumble' && fumbleLost(snap, fact))) return 'Fumble';
  if (factOf(snap, 'touchdown')) return 'Touchdown';
  if (factOf(snap, 'field-goal')) return 'Field goal';
  if (factOf(snap, 'field-goal-missed')) return 'Missed field goal';
  if (factOf(snap, 'safety')) return 'Safety';
  if (factOf(snap, 'turnover-on-downs')) return 'Downs';
  if (after.next === 'final') return 'End of game';
  return after.next === 'down' ? undefined : before.quarter === 4 ? 'End of game' : 'End of half';
}

function endOf(snap: Snap, result: DriveResult | undefined): number {
  if (result === undefined) return snap.after.ballOn;
  if (result === 'Touchdown') return 100;
  if (result === 'Safety') return 0;
  return snap.before.ballOn + (factOf(snap, 'run', 'sack', 'reception')?.yards ?? 0);
}

/** A drive can also end between downs, when a running clock expires or the table steps in. */
function endedBetweenDowns(last: Snap, next: Snap['before']): DriveResult | undefined {
  const half = (quarter: number): number => Math.ceil(quarter / 2);
  if (next.next === 'final' || next.quarter > 4) return 'End of game';
  if (half(next.quarter) !== half(last.before.quarter)) return 'End of half';
  return next.next === 'down' && next.possession === last.before.possession ? undefined : 'Broken off';
}

function clockUsed(snaps: readonly Snap[]): number {
  const moments = snaps.flatMap(({ before, after }) => [before, after]);
  return moments.slice(1).reduce((used, { quarter, clock }, place) => {
    const earlier = moments[place]!;
    return used + Math.max(0, earlier.clock - (quarter === earlier.quarter ? clock : 0));
  }, 0);
}

export function drivesOf(game: GameRecord, snaps = snapsOf(game)): Drive[] {
  const drives: Drive[] = [];
  let downs: Snap[] = [];
  for (const [place, snap] of snaps.entries()) {
    if (snap.before.next !== 'down') continue;
    downs.push(snap);
    const ended = resultOf(snap);
    const next = snaps[place + 1];
    const result = ended ?? endedBetweenDowns(snap, next?.before ?? game.state) ?? (next ? undefined : 'In progress');
    if (!result) continue;
    const { before, play } = downs[0]!;
    drives.push({
      team: before.possession,
      quarter: before.quarter,
      spots: downs.map((down) => down.before.ballOn),
      from: before.ballOn,
      to: endOf(snap, ended),
      plays: downs.filter(wasPlayed).length,
      clock: clockUsed(downs),
      result,
      firstPlay: play.number,
    });
    downs = [];
  }
  return drives;
}
