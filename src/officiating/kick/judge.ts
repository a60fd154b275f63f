import { toBoard } from '../../calibration/camera.ts';
import type { Rig } from '../../calibration/table.ts';
import { pixelsApart, toYards } from '../../calibration/units.ts';
import { fitFlights } from '../../flight/flight.ts';
import { maxBy, sum } from '../../maths/statistics.ts';
import { middleOfStreak, type Sighting } from '../../observations/sighting.ts';
import { apply, awaited, type GameEvent, type GameState } from '../../rules/index.ts';
import type { Answer, Call } from '../call.ts';
import type { Figure } from '../figure.ts';
import { equipmentEvidence, flightEvidence } from '../flight-evidence.ts';
import { doubtText } from '../seen-text.ts';
import { courseOf } from './course.ts';
import { agree, doubtAbout, type KickAccount } from './doubts.ts';
import { readFieldGoal } from './field-goal.ts';
import { type Ground, groundOf } from './ground.ts';
import { readKickoff } from './kickoff.ts';
import { branches, DOUBTS, marginEvidence } from './margins.ts';
import { readOnside } from './onside.ts';
import { readPunt } from './punt.ts';
import type { KickReading } from './reading.ts';

const READERS = { kickoff: readKickoff, onside: readOnside, punt: readPunt, 'field-goal': readFieldGoal };
export type KickKind = keyof typeof READERS;

export interface KickSetting {
  readonly table: Rig;
  /** As they stood when the ball was kicked. */
  readonly figures: readonly Figure[];
  readonly state: GameState;
  /** Left out, it is the kick that the state awaits or has had declared. */
  readonly kind?: KickKind;
}

/** Explanations less likely than this cannot add up to a doubt. */
const LEAST_CHANCE = 1e-3;
const MOST_ANSWERS = 4;

/** Rules on one kick. What was not a kick, such as a ball tossed back to the kicker, gets no call. */
export function judgeKick(
  sighting: Sighting,
  { table, figures, state, kind = kindAwaited(state) }: KickSetting,
): Call | undefined {
  const ground = groundOf(table, state);
  if (!kind || !leftTheTee(sighting, ground)) return undefined;
  const eventOf = ({ path, end, seconds }: KickReading): GameEvent => ({
    type: 'kick',
    kind: kind === 'onside' ? 'kickoff' : kind,
    path,
    ...(end && { end }),
    ...(seconds !== undefined && { seconds: Math.max(seconds, 0) }),
  });
  const outcomeOf = (reading: KickReading): string | undefined => {
    const outcome = apply(state, eventOf(reading));
    return outcome.ok ? JSON.stringify(outcome.state) : undefined;
  };
  const accounts = fitFlights(untilStill(sighting), { table, figures, launch: 'kick' })
    .filter(({ chance }) => chance > LEAST_CHANCE)
    .flatMap((flight) => {
      const course = courseOf(flight, sighting, { ground, figures, rest: sighting.rest });
      const read = branches((isPast) => READERS[kind](course, isPast));
      return read.map(
        (branch): KickAccount => ({
          ...branch,
          chance: branch.chance * flight.chance,
          flight,
          outcome: outcomeOf(branch.value),
        }),
      );
    });
  const rulings = rulingsOf(accounts);
  if (!rulings[0]) return undefined;
  const best = rulings[0].account;
  const { value: reading, flight } = best;
  const { doubt, margin } = doubtAbout(best, accounts, sighting, figures);
  const { ball, contacts } = flightEvidence(flight, sighting, table.camera);
  const rulingOf = ({ call, time, at, figure, end, seen }: KickReading): NonNullable<Answer['ruling']> => ({
    call,
    time,
    frame: maxBy(sighting.streaks, (streak) => -Math.abs(streak.time - time))!.frame,
    ...(at && { at: toYards(table.field, at) }),
    straddle: !figure && end?.at.zone === 'stripe',
    seen,
  });
  const involved = reading.figure ?? reading.blocker;
  return {
    play: kind,
    ...rulingOf(reading),
    doubt,
    seen: doubt ? doubtText(DOUBTS[doubt], reading.seen) : reading.seen,
    events: doubt ? [] : [eventOf(reading)],
    answers: rulings
      .slice(0, doubt ? MOST_ANSWERS : 0)
      .map(({ account: { value } }) => ({ label: value.label, events: [eventOf(value)], ruling: rulingOf(value) })),
    evidence: {
      figures,
      involved: involved ? [involved.id] : [],
      ball,
      contacts,
      ...equipmentEvidence(table, doubt ? undefined : flight),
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

/** A kick is first seen within this many yards of the line, even if the kicker's arm hides its start. */
const FIRST_SEEN_YARDS = { behind: 25, past: 30 };

function leftTheTee({ launch, streaks }: Sighting, ground: Ground): boolean {
  const pixels = [...(launch ? [launch] : []), ...streaks.slice(0, 3).map(middleOfStreak)];
  const [start, ...onward] = pixels.map((pixel) => ground.downfield(toBoard(ground.camera, pixel)) / ground.yardMm);
  const past = start! - ground.line;
  return past > -FIRST_SEEN_YARDS.behind && past < FIRST_SEEN_YARDS.past && onward.some((yards) => yards > start!);
}

/** The flight is fitted to the moving ball. Its resting place is measured apart. */
function untilStill(sighting: Sighting): Sighting {
  const { streaks, rest } = sighting;
  if (!rest) return sighting;
  const moving = streaks.findLastIndex(
    (streak) => pixelsApart(middleOfStreak(streak), rest.pixel) > streak.widthPx / 2,
  );
  return { ...sighting, streaks: streaks.slice(0, moving + 2) };
}

/** Each different ruling, likeliest first, with the likeliest account that gives it. */
function rulingsOf(accounts: readonly KickAccount[]): { account: KickAccount; chance: number }[] {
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
