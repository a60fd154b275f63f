// What a rig can be trusted with, from its readings and its test throws.
import type { Grade, Reading, RigMeasures } from './readings.ts';

/** `ask` includes a throw in doubt, which is ruled incomplete for the players to overrule. */
export type Outlook = 'call' | 'ask' | 'blind' | 'untested';

export interface Finding {
  readonly subject: string;
  readonly outlook: Outlook;
  readonly why: string;
}

/** Counts of test throws. Only the thrower knows how many were `made`: one that was not found leaves no trace. */
export interface Tally {
  readonly made: number;
  readonly found: number;
  /** Of those found: those that may have hit a figure, those sure of whom, and those also sure of no bounce. */
  readonly atFigures: number;
  readonly catches: number;
  readonly interceptions: number;
}

export interface Measured {
  readonly readings: readonly Reading[];
  readonly areWallsVague: boolean;
  readonly throws?: Tally;
}

export interface Verdict {
  readonly findings: readonly Finding[];
  /** The one change that would help most, unless nothing measured wants one. */
  readonly change?: string;
}

/** With more than a quarter of throws in doubt, players would soon stop trusting the call. */
const ENOUGH = 0.75;
/** Fewer throws than this say too little. */
const LEAST_THROWS = 3;
const FOR_BASES: readonly (keyof RigMeasures)[] = ['blurMm', 'white', 'glare'];

type Judged = Omit<Finding, 'subject'>;

const graded = (
  readings: readonly Reading[],
  wanted: Grade,
  names?: readonly (keyof RigMeasures)[],
): Reading | undefined => readings.find(({ grade, of }) => grade === wanted && (names?.includes(of) ?? true));

const because = ({ name, value }: Reading): string => `${name}: ${value}.`;

function bases({ readings }: Measured): Judged {
  const [poor, soft] = [graded(readings, 'poor', FOR_BASES), graded(readings, 'fair', ['blurMm'])];
  if (poor) return { outlook: 'blind', why: because(poor) };
  if (soft) return { outlook: 'ask', why: `Only the close ones. ${because(soft)}` };
  return { outlook: 'call', why: 'The lines are sharp and well lit.' };
}

function flights({ readings, throws }: Measured): Judged {
  const poor = graded(readings, 'poor');
  if (throws && throws.found < throws.made)
    return { outlook: 'blind', why: `${throws.made - throws.found} of ${throws.made} test throws went unseen.` };
  if (poor) return { outlook: 'blind', why: because(poor) };
  if (!throws || throws.found < LEAST_THROWS)
    return { outlook: 'untested', why: `It takes ${LEAST_THROWS} test throws to tell.` };
  return { outlook: 'call', why: `The ball was followed in all ${throws.found} test throws.` };
}

function hits(measured: Measured, kind: 'catches' | 'interceptions'): Judged {
  const [followed, { throws }] = [flights(measured), measured];
  if (followed.outlook !== 'call' || !throws) return followed;
  if (throws.atFigures < LEAST_THROWS)
    return { outlook: 'untested', why: `It takes ${LEAST_THROWS} test throws that hit a figure to tell.` };
  const why = `${throws[kind]} of ${throws.atFigures} test throws were clear enough.`;
  return { outlook: throws[kind] >= ENOUGH * throws.atFigures ? 'call' : 'ask', why };
}

function bestChange(measured: Measured): string | undefined {
  const { readings, throws, areWallsVague } = measured;
  const isUnseen = throws && throws.found < throws.made;
  const isDoubtful = (kind: 'catches' | 'interceptions'): boolean => hits(measured, kind).outlook === 'ask';
  return [
    graded(readings, 'poor')?.advice,
    !isUnseen &&
      !isDoubtful('catches') &&
      isDoubtful('interceptions') &&
      'Put one bright lamp off to the side. The ball’s shadow tells its height.',
    graded(readings, 'fair')?.advice,
    isUnseen && 'Use a ball that stands out from the field, and add light.',
    isDoubtful('catches') && 'Use a camera with more frames a second, and add light.',
    areWallsVague && 'Light the walls, and keep all four in the picture.',
  ].find((change) => typeof change === 'string');
}

export function verdictOn(measured: Measured): Verdict {
  const seen = bases(measured);
  const walls: Judged =
    measured.areWallsVague && seen.outlook !== 'blind'
      ? { outlook: 'ask', why: 'The foot of the walls is hard to place.' }
      : seen;
  return {
    findings: [
      { subject: 'Tackles and spots', ...seen },
      { subject: 'Out of bounds', ...walls },
      { subject: 'Throws and kicks', ...flights(measured) },
      { subject: 'Catches', ...hits(measured, 'catches') },
      { subject: 'Interceptions', ...hits(measured, 'interceptions') },
    ],
    change: bestChange(measured),
  };
}
