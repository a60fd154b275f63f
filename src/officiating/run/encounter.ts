// Whether the carrier touched something that he came near. There are two witnesses: the gap between the outlines, and
// the jolt, which is how much faster the two drew apart, across the gap, just after its closing than just before.
import type { Point } from '../../calibration/units.ts';
import { maxBy, mean, median, sum } from '../../maths/statistics.ts';
import type { Figure } from '../figure.ts';
import type { Clearance } from './clearance.ts';
import type { RunMoment } from './moment.ts';

export interface GapReading {
  readonly moment: RunMoment;
  readonly carrier: Figure;
  /** Left out for the wall. */
  readonly opponent?: Figure;
  readonly clearance: Clearance;
}

export interface Encounter {
  readonly outcome: 'touched' | 'doubtful' | 'clear';
  /** When they met, or came nearest. */
  readonly at: GapReading;
  /** The narrowest gap, with the noise of single frames taken out. */
  readonly gapMm: number;
  readonly bandMm: number;
  /** Whether more frames could still change the outcome. */
  readonly open: boolean;
}

const SMOOTHING_SECONDS = 0.036;
/** Speeds are fitted over this long on each side of the meeting: long enough to average out the board's shaking. */
const SPEED_SECONDS = 0.2;
const LEAST_SPEED_SECONDS = 0.08;
/** A free figure's own wandering changes his speed by less than this. */
const JOLT_MM_PER_S = 22;
const STRIKE_MM_PER_S = 60;
/** Bases that only pass each other do not stay in the lower part of the band for this long. */
const PRESSED_SECONDS = 0.12;
const LOWER_SHARE = 0.4;
/** The gap has closed once it is this near its narrowest. */
const CLOSED_MM = 0.5;

/** Bases that seem to sink this far into each other as they meet have been mismeasured. */
const IMPOSSIBLE_OVERLAP_MM = 4;
/** With a wider band than this a base is partly hidden. Its readings jump about, and can feign a jolt. */
const WIDEST_BAND_MM = 2;
/** A jolt within this many bands of touching sets one witness against the other. */
const JOLTED_BANDS = 1.5;

/** Weighs the readings of one approach, in order of time. `hasStopped`: the board is off, and there will be no more. */
export function weigh(readings: readonly GapReading[], hasStopped = false): Encounter {
  const timeOf = (i: number): number => readings[i]!.moment.time;
  const gaps = readings.map((_, i) =>
    median(
      readings
        .filter(({ moment }) => Math.abs(moment.time - timeOf(i)) <= SMOOTHING_SECONDS)
        .map(({ clearance }) => clearance.mm),
    ),
  );
  const last = readings.length - 1;
  const gapMm = Math.min(...gaps);
  const bandMm = median(readings.filter((_, i) => gaps[i]! < gapMm + 2).map(({ clearance }) => clearance.bandMm));
  const closed = gaps.findIndex((gap) => gap <= Math.max(0, gapMm) + CLOSED_MM);
  const open = gaps[last]! < Math.max(bandMm, gapMm + 1);
  const found = (outcome: Encounter['outcome'], i: number): Encounter => ({
    outcome,
    at: readings[i]!,
    gapMm,
    bandMm,
    open,
  });
  if (gapMm > bandMm) {
    const isJolted = gapMm < JOLTED_BANDS * bandMm && (joltAt(readings, closed) ?? 0) > JOLT_MM_PER_S;
    return found(isJolted ? 'doubtful' : 'clear', closed);
  }

  const meeting = gaps.filter((_, i) => i >= closed && timeOf(i) - timeOf(closed) <= LEAST_SPEED_SECONDS);
  const nearBands = readings.filter((_, i) => gaps[i]! <= bandMm).map(({ clearance }) => clearance.bandMm);
  const isMismeasured = Math.min(...meeting) < -IMPOSSIBLE_OVERLAP_MM || median(nearBands) > WIDEST_BAND_MM;
  if (isMismeasured) return found('doubtful', closed);

  const struck = readings.findIndex((_, i) => isStrike(readings.slice(i, i + 3)));
  if (struck >= 0 && gapMm <= LOWER_SHARE * bandMm) return found('touched', Math.min(struck + 1, closed));

  const jolts = gaps.map((gap, i) => ({ i, jolt: gap <= bandMm ? joltAt(readings, i) : undefined }));
  const first = jolts.find(({ jolt }) => jolt !== undefined && jolt > JOLT_MM_PER_S);
  if (first) {
    const peak = maxBy(
      jolts.filter(({ i }) => i >= first.i && timeOf(i) - timeOf(first.i) < SPEED_SECONDS),
      ({ jolt }) => jolt ?? 0,
    )!;
    // A jolt is seen coming before it happens, so wait for its peak to pass, unless the gap has plainly closed.
    const passed = timeOf(last) - timeOf(peak.i) > 1.3 * LEAST_SPEED_SECONDS;
    if (passed || !open) return found('touched', Math.min(peak.i, closed));
  }
  const pressed = gaps.flatMap((gap, i) => (gap <= LOWER_SHARE * bandMm ? [timeOf(i)] : []));
  if (pressed.length > 2 && pressed.at(-1)! - pressed[0]! >= PRESSED_SECONDS) return found('touched', closed);
  // Bases that have not parted may have met at any time from the gap's closing to its narrowest.
  // If the board stopped and left them together, they did.
  const areLeftTogether = hasStopped && pressed.length > 2 && pressed.at(-1) === timeOf(last);
  if (open) return found(areLeftTogether ? 'touched' : 'doubtful', (closed + gaps.indexOf(gapMm)) >> 1);
  // One base can brush along another's side with no jolt at all.
  return found('doubtful', closed);
}

/** Whether the gap closed at speed and stayed shut. Bases that only pass each other close ever more slowly. */
function isStrike([before, at, next]: readonly GapReading[]): boolean {
  if (!before || !at || !next || at.clearance.mm > 0 || next.clearance.mm > 0) return false;
  const seconds = at.moment.time - before.moment.time;
  return (
    seconds < SMOOTHING_SECONDS &&
    before.clearance.mm > before.clearance.bandMm &&
    before.clearance.mm / seconds > STRIKE_MM_PER_S
  );
}

/** In mm/s; undefined when too little was seen on either side. */
function joltAt(readings: readonly GapReading[], index: number): number | undefined {
  const { moment, clearance } = readings[index]!;
  const across = ({ x, y }: Point): number => x * Math.cos(clearance.bearing) + y * Math.sin(clearance.bearing);
  const apart = readings.map(({ moment: { time }, carrier, opponent }) => ({
    time: time - moment.time,
    mm: (opponent ? across(opponent.centre) : 0) - across(carrier.centre),
  }));
  const before = slope(apart.filter(({ time }) => time <= 0 && time >= -SPEED_SECONDS));
  const after = slope(apart.filter(({ time }) => time >= 0 && time <= SPEED_SECONDS));
  return before === undefined || after === undefined ? undefined : after - before;
}

function slope(points: readonly { time: number; mm: number }[]): number | undefined {
  if (points.length < 3 || points.at(-1)!.time - points[0]!.time < LEAST_SPEED_SECONDS) return undefined;
  const middle = mean(points.map(({ time }) => time));
  return sum(points.map(({ time, mm }) => (time - middle) * mm)) / sum(points.map(({ time }) => (time - middle) ** 2));
}
