import { opponent, type Team } from '../../rules/index.ts';
import type { GameRecord } from '../play.ts';
import { drivesOf } from './drives.ts';
import { type PlayerLine, playerLines } from './players.ts';
import { type Fact, factOf, fumbleLost, type Snap, snapsOf, wasPlayed } from './snaps.ts';

const NOTHING_YET = {
  firstDowns: 0,
  rushes: 0,
  rushingYards: 0,
  /** Pass plays: one for a down, however many of its three throws were used. */
  passes: 0,
  completions: 0,
  throws: 0,
  passingYards: 0,
  interceptionsThrown: 0,
  sacked: 0,
  sackYards: 0,
  thirdDowns: 0,
  thirdDownsMade: 0,
  fourthDowns: 0,
  fourthDownsMade: 0,
  fumbles: 0,
  fumblesLost: 0,
  penalties: 0,
  penaltyYards: 0,
  punts: 0,
  puntYards: 0,
  returns: 0,
  returnYards: 0,
  fieldGoalsTried: 0,
  fieldGoals: 0,
  tries: 0,
  triesGood: 0,
  touchdowns: 0,
  /** Seconds, or counts in a play-count game. */
  possession: 0,
};

type Totals = typeof NOTHING_YET;

export interface TeamBox extends Readonly<Totals> {
  readonly points: number;
  /** Points in each quarter reached, with overtime as the fifth. Any that the table set are in `points` only. */
  readonly byQuarter: readonly number[];
  readonly players: readonly PlayerLine[];
}

export type BoxScore = Readonly<Record<Team, TeamBox>>;

function countFact(totals: Totals, fact: Fact, snap: Snap): void {
  const yards = fact.yards ?? 0;
  const add = (count: keyof Totals, distance?: keyof Totals): void => {
    totals[count]++;
    if (distance) totals[distance] += yards;
  };
  if (fact.kind === 'penalty') add('penalties', 'penaltyYards');
  // As in ordinary football, a try adds nothing to the yards.
  if (snap.before.next === 'try') return;
  if (fact.kind === 'first-down') add('firstDowns');
  if (fact.kind === 'run') add('rushes', 'rushingYards');
  if (fact.kind === 'complete') add('completions');
  if (fact.kind === 'reception') totals.passingYards += yards;
  if (fact.kind === 'sack') add('sacked', 'sackYards');
  if (fact.kind === 'punt') add('punts', 'puntYards');
  if (fact.kind === 'return') add('returns', 'returnYards');
  if (fact.kind === 'field-goal') add('fieldGoals');
  if (fact.kind === 'touchdown') add('touchdowns');
  if (fact.kind === 'fumble') add('fumbles');
  if (fact.kind === 'fumble' && fumbleLost(snap, fact)) add('fumblesLost');
}

function countDown(offense: Totals, snap: Snap): void {
  const { before, after, facts } = snap;
  const events = [...new Set(facts.map(({ event }) => event))];
  const throws = events.filter(({ type }) => type === 'throw').length;
  const kick = events.find((event) => event.type === 'kick');
  offense.throws += throws;
  if (throws > 0) offense.passes++;
  if (factOf(snap, 'interception')) offense.interceptionsThrown++;
  if (kick?.kind === 'field-goal') offense.fieldGoalsTried++;

  const made = factOf(snap, 'first-down', 'touchdown')?.team === before.possession && !factOf(snap, 'interception');
  const repeated = after.next === 'down' && after.possession === before.possession && after.down === before.down;
  if (kick || repeated || !wasPlayed(snap) || before.down < 3) return;
  offense[before.down === 3 ? 'thirdDowns' : 'fourthDowns']++;
  if (made) offense[before.down === 3 ? 'thirdDownsMade' : 'fourthDownsMade']++;
}

export function boxScore(game: GameRecord, snaps = snapsOf(game)): BoxScore {
  const totals = { home: { ...NOTHING_YET }, away: { ...NOTHING_YET } };
  const quarters = (): number[] => Array.from({ length: Math.max(4, game.state.quarter) }, () => 0);
  const points = { home: quarters(), away: quarters() };
  for (const snap of snaps) {
    const { next, possession, quarter } = snap.before;
    if (next === 'down') countDown(totals[possession], snap);
    const tried = factOf(snap, 'try-good', 'try-failed');
    if (tried) totals[possession].tries++;
    if (tried?.kind === 'try-good' && tried.team !== opponent(possession)) totals[possession].triesGood++;
    for (const fact of snap.facts) {
      if (!fact.team) continue;
      countFact(totals[fact.team], fact, snap);
      if (fact.points) points[fact.team][quarter - 1] = (points[fact.team][quarter - 1] ?? 0) + fact.points;
    }
  }
  for (const { team, clock } of drivesOf(game, snaps)) totals[team].possession += clock;
  const box = (team: Team): TeamBox => ({
    points: game.state.score[team],
    byQuarter: points[team],
    ...totals[team],
    players: playerLines(snaps, team, game.setup.teams[team].roster),
  });
  return { home: box('home'), away: box('away') };
}
