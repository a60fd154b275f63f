// Each player's figures, from the plays whose events name jersey numbers.
import { opponent, type Team } from '../../rules/index.ts';
import { type Player, plainJersey } from '../teams.ts';
import { type Fact, factOf, type Snap } from './snaps.ts';

export const NO_FIGURES = {
  passes: 0,
  completions: 0,
  passingYards: 0,
  rushes: 0,
  rushingYards: 0,
  catches: 0,
  receivingYards: 0,
  returnYards: 0,
  touchdowns: 0,
  fieldGoals: 0,
  tackles: 0,
  interceptions: 0,
  fieldGoalsTried: 0,
  kickedTries: 0,
  kickoffs: 0,
  punts: 0,
  puntYards: 0,
};

export type Figures = typeof NO_FIGURES;

/** `name` is empty for a number that is not on the roster. */
export type PlayerLine = Pick<Player, 'number' | 'name'> & Readonly<Figures>;

type Credit = (team: Team | undefined, jersey: string | undefined, figure: keyof Figures, amount?: number) => void;

/** The jersey of the figure that a throw or a kick was settled by. */
function jerseyHit({ event }: Fact): string | undefined {
  if (event.type !== 'throw' && event.type !== 'kick') return undefined;
  const hit = event.path.find(({ hit }) => hit === 'skill' || hit === 'opponent');
  return hit && 'jersey' in hit ? hit.jersey : undefined;
}

/** One kick for a down, however many attempts it took. */
function creditKicker(snap: Snap, credit: Credit): void {
  const kicks = snap.facts.flatMap(({ event }) => (event.type === 'kick' ? [event] : []));
  const [{ kind } = { kind: undefined }] = kicks;
  const add = (figure: keyof Figures, amount?: number): void =>
    credit(snap.before.possession, kicks.findLast(({ kicker }) => kicker)?.kicker, figure, amount);
  const punt = factOf(snap, 'punt');
  if (kind === 'kickoff') add('kickoffs');
  if (punt) add('punts');
  if (punt) add('puntYards', punt.yards);
  if (kind === 'field-goal' && snap.before.next === 'down') add('fieldGoalsTried');
  if (kind === 'field-goal' && factOf(snap, 'try-good')) add('kickedTries');
}

function creditSnap(snap: Snap, credit: Credit): void {
  const offense = snap.before.possession;
  const passer = snap.facts.map(({ event }) => (event.type === 'throw' ? event.passer : undefined)).findLast(Boolean);
  credit(offense, passer, 'passes');
  if (factOf(snap, 'complete')) credit(offense, passer, 'completions');

  let holder: string | undefined;
  for (const fact of snap.facts) {
    const { kind, team, event, yards = 0 } = fact;
    if (kind === 'complete' || kind === 'interception' || kind === 'punt') holder = jerseyHit(fact);
    if (event.type === 'run' || event.type === 'fumble') holder = event.carrier ?? holder;
    if (kind === 'complete') credit(team, holder, 'catches');
    if (kind === 'interception') credit(team, holder, 'interceptions');
    if (kind === 'run') credit(team, holder, 'rushes');
    if (kind === 'run') credit(team, holder, 'rushingYards', yards);
    if (kind === 'reception') credit(team, holder, 'receivingYards', yards);
    if (kind === 'reception') credit(team, passer, 'passingYards', yards);
    if (kind === 'return') credit(team, holder, 'returnYards', yards);
    // Nobody in particular recovers a loose ball: it is tossed for.
    if (kind === 'touchdown' && event.type !== 'toss') credit(team, holder, 'touchdowns');
    if (kind === 'field-goal' && event.type === 'kick') credit(team, event.kicker, 'fieldGoals');
    const carried = kind === 'run' || kind === 'sack' || kind === 'reception' || kind === 'return';
    if (carried && team && event.type === 'run') credit(opponent(team), event.tackler, 'tackles');
  }
}

export function playerLines(snaps: readonly Snap[], team: Team, roster: readonly Player[]): PlayerLine[] {
  const lines = new Map<string, Figures>();
  const credit: Credit = (whose, jersey, figure, amount = 1) => {
    if (whose !== team || jersey === undefined) return;
    const number = plainJersey(jersey);
    const line = lines.get(number) ?? { ...NO_FIGURES };
    line[figure] += amount;
    lines.set(number, line);
  };
  for (const snap of snaps) {
    creditKicker(snap, credit);
    if (snap.before.next !== 'try') creditSnap(snap, credit);
  }
  return [...lines]
    .map(([number, line]) => ({ number, name: roster.find((player) => player.number === number)?.name ?? '', ...line }))
    .sort((a, b) => Number(a.number) - Number(b.number));
}
