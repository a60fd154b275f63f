import { toBoard, toPixel } from '../../calibration/camera.ts';
import type { Table } from '../../calibration/table.ts';
import { toYards } from '../../calibration/units.ts';
import { maxBy, median, sum } from '../../maths/statistics.ts';
import { awaited, type GameEvent, type GameState } from '../../rules/index.ts';
import { apart } from '../../vision/ball/pixels.ts';
import { middleOfStreak, type Sighting } from '../../vision/ball/sighting.ts';
import type { Figure } from '../../vision/bases/figure.ts';
import { type Flight, fitFlights } from '../../vision/flight/flight.ts';
import type { Call, Evidence } from '../call.ts';
import { flightEvidence } from '../flight-evidence.ts';
import { courseOf } from './course.ts';
import { readFieldGoal } from './field-goal.ts';
import { type Ground, groundOf } from './ground.ts';
import { readKickoff } from './kickoff.ts';
import { Lie } from './lie.ts';
import { type Branch, bandOf, branches, DOUBTS, type Doubt, isClose, type Margin } from './margins.ts';
import { readOnside } from './onside.ts';
import { readPunt } from './punt.ts';
import type { Reading } from './reading.ts';

const READERS = { kickoff: readKickoff, onside: readOnside, punt: readPunt, 'field-goal': readFieldGoal };
export type KickKind = keyof typeof READERS;

export interface KickSetting {
  readonly table: Table;
  /** As they stood when the ball was kicked. */
  readonly figures: readonly Figure[];
  readonly state: GameState;
  /** Left out, it is the kick that the state awaits or has had declared. */
  readonly kind?: KickKind;
}

type Account = Branch<Reading> & { readonly flight: Flight };

/** Explanations less likely than this cannot add up to a doubt. */
const LEAST_CHANCE = 1e-3;
/** The share of the belief that other rulings may hold, all together, for a call to be made. */
const MOST_DISSENT = 0.02;
const MOST_ANSWERS = 4;

/** Rules on one kick. What was not a kick, such as a ball tossed back to the kicker, gets no call. */
export function judgeKick(
  sighting: Sighting,
  { table, figures, state, kind = kindAwaited(state) }: KickSetting,
): Call | undefined {
  const ground = groundOf(table, state);
  if (!kind || !leftTheTee(sighting, ground)) return undefined;
  const lie = sighting.rest && new Lie(ground, sighting.background, sighting.rest, sighting.closeUp);
  const accounts = fitFlights(untilStill(sighting), { table, figures, launch: 'kick' })
    .filter(({ chance }) => chance > LEAST_CHANCE)
    .flatMap((flight) => {
      const course = courseOf(flight, sighting, { ground, figures, lie });
      const read = branches((isPast) => READERS[kind](course, isPast));
      return read.map((branch): Account => ({ ...branch, chance: branch.chance * flight.chance, flight }));
    });
  const rulings = rulingsOf(accounts);
  if (!rulings[0]) return undefined;
  const best = rulings[0].account;
  const { value: reading, flight } = best;
  const { doubt, margin } = doubtAbout(best, accounts, sighting);
  const { ball, contacts } = flightEvidence(flight, sighting, table.camera);
  const eventOf = ({ path, end, seconds }: Reading): GameEvent => ({
    type: 'kick',
    kind: kind === 'onside' ? 'kickoff' : kind,
    path,
    ...(end && { end }),
    ...(seconds !== undefined && { seconds: Math.max(seconds, 0) }),
  });
  const involved = reading.figure ?? reading.blocker;
  return {
    play: kind,
    call: reading.call,
    doubt,
    time: reading.time,
    frame: maxBy(sighting.streaks, ({ time }) => -Math.abs(time - reading.time))!.frame,
    ...(reading.at && { at: toYards(table.field, reading.at) }),
    straddle: !reading.figure && reading.end?.at.zone === 'stripe',
    seen: doubt
      ? `${DOUBTS[doubt]}. Likeliest: ${reading.seen[0]!.toLowerCase()}${reading.seen.slice(1)}`
      : reading.seen,
    events: doubt ? [] : [eventOf(reading)],
    answers: rulings
      .slice(0, doubt ? MOST_ANSWERS : 0)
      .map(({ account: { value } }) => ({ label: value.label, events: [eventOf(value)] })),
    evidence: {
      figures,
      involved: involved ? [involved.id] : [],
      ball,
      contacts,
      rivals: rulings
        .slice(0, MOST_ANSWERS)
        .map(({ account, chance }) => ({ explanation: account.value.seen, chance })),
      ...(margin && { margin: marginEvidence(margin, table) }),
    },
  };
}

function kindAwaited(state: GameState): KickKind | undefined {
  if (awaited(state) === 'another-field-goal') return 'field-goal';
  return state.declared ?? (awaited(state) === 'kickoff' ? 'kickoff' : undefined);
}

export const marginEvidence = (margin: Margin, { camera }: Table): NonNullable<Evidence['margin']> => ({
  of: margin.of,
  mm: margin.mm,
  bandMm: bandOf(margin),
  pixel: toPixel(camera, margin.at, margin.at.z),
});

/** A kick is first seen within this many yards of the line, even if the kicker's arm hides its start. */
const FIRST_SEEN_YARDS = { behind: 25, past: 30 };

function leftTheTee({ launch, streaks }: Sighting, ground: Ground): boolean {
  const pixels = [...(launch ? [launch] : []), ...streaks.slice(0, 3).map(middleOfStreak)];
  const [start, ...onward] = pixels.map((pixel) => ground.downfield(toBoard(ground.camera, pixel)) / ground.yardMm);
  const past = start! - ground.line;
  return past > -FIRST_SEEN_YARDS.behind && past < FIRST_SEEN_YARDS.past && onward.some((yards) => yards > start!);
}

/** The flight is fitted to the moving ball. Its lie is measured apart. */
function untilStill(sighting: Sighting): Sighting {
  const { streaks, rest } = sighting;
  if (!rest) return sighting;
  const moving = streaks.findLastIndex((streak) => apart(middleOfStreak(streak), rest) > streak.widthPx / 2);
  return { ...sighting, streaks: streaks.slice(0, moving + 2) };
}

const agree = (a: Account, b: Account): boolean => a.value.label === b.value.label && a.value.figure === b.value.figure;

/** Each different ruling, likeliest first, with the likeliest account that gives it. */
function rulingsOf(accounts: readonly Account[]): { account: Account; chance: number }[] {
  const total = sum(accounts.map(({ chance }) => chance));
  return accounts
    .toSorted((a, b) => b.chance - a.chance)
    .filter((account, i, all) => all.findIndex((other) => agree(other, account)) === i)
    .map((account) => ({
      account,
      chance: sum(accounts.filter((other) => agree(other, account)).map(({ chance }) => chance)) / total,
    }))
    .sort((a, b) => b.chance - a.chance);
}

/** The share of its streaks up to the deciding moment that a flight may fail to pass through. */
const MOST_UNEXPLAINED = 0.25;
/** A gap of more frames than this could hide a touch or a bounce. */
const LONGEST_GAP = 3.5;

/** BASE-31. With no doubt, the margin is the one that came nearest to raising one. */
function doubtAbout(
  best: Account,
  accounts: readonly Account[],
  sighting: Sighting,
): { doubt: Doubt | null; margin?: Margin } {
  const { value: reading, flight, asked } = best;
  const dissent = accounts.filter((other) => !agree(other, best)).sort((a, b) => b.chance - a.chance);
  const frames = sighting.frames.filter(({ time }) => time > flight.from);
  const gaps = frames.slice(1).map(({ time }, i) => time - frames[i]!.time);
  const missing = frames.some(
    (frame, i) =>
      (frames[i - 1]?.time ?? 0) <= reading.time && (frame.afterLoss || gaps[i - 1]! > LONGEST_GAP * median(gaps)),
  );
  if (missing) return { doubt: 'frames-missing' };
  if (reading.guessed) return { doubt: 'ball-lost' };

  const twin = dissent.find((other) => other.flight === flight);
  const split = twin && asked.find(({ past }, i) => past !== twin.asked[i]?.past)?.margin;
  if (split) return { doubt: split.doubt, margin: split };
  const margin = maxBy(asked, (one) => -Math.abs(one.margin.mm) / one.margin.errorMm)?.margin;
  if (sum(dissent.map(({ chance }) => chance)) > MOST_DISSENT) {
    const figures = [best, dissent[0]!].filter(({ value }) => value.figure ?? value.blocker).length;
    return { doubt: figures === 2 ? 'which-figure' : figures === 1 ? 'contact-unclear' : 'path-unclear' };
  }
  const touched = reading.figure ?? reading.blocker;
  if (touched && (touched.hidden || !touched.sure)) return { doubt: 'figure-unsure' };
  const early = (time: number): boolean => time <= reading.time;
  const streaks = sighting.streaks.filter(({ time }) => early(time));
  if (flight.unexplained.filter(early).length > MOST_UNEXPLAINED * streaks.length) return { doubt: 'path-unclear' };
  return { doubt: null, margin: margin && isClose(margin) ? undefined : margin };
}
