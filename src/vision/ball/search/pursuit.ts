import { angleOf, moved, sizeOf, stepBetween, within } from '../../../calibration/pixels.ts';
import { type Pixel, pixelsApart } from '../../../calibration/units.ts';
import type { Exposure } from '../../../observations/sighting.ts';
import { exposureOf } from '../ball-track.ts';
import { type BallLook, type Detection, learnLook } from '../streak/look.ts';
import { type StudiedFrame, shotsAround, shotsUpTo } from './history.ts';
import { markBetween, nextMark, type Prediction } from './next-mark.ts';
import { type Seed, SPEED } from './seed.ts';

/** How long the ball may go unseen, in seconds: behind a figure or an arm, or above the camera's view. */
const PATIENCE = { unproven: 0.1, backward: 0.09, hidden: 0.35, outOfView: 0.6 };
/** A ball that stays within this many of its lengths for this many seconds has stopped. */
const STILL = { balls: 0.12, seconds: 0.15 };
/** A ball this slow has a few lengths left to roll. Sooner after the launch, it has only been checked by a hit. */
const SLOWED = { ballsPerSecond: 25, seconds: 0.4 };
/** No flight and roll lasts longer, in seconds. */
const LONGEST = 6;
/** A throw goes at least this many ball lengths. */
const SHORTEST_BALLS = 4;
/** In flight, one step differs from the last by less than this share of it. */
const STEADY = 0.5;
/** A streak longer than any ball shows its own heading, to about this. */
const IN_LINE = { balls: 1.6, radians: 0.25 };
/** Frames kept from before the launch, beyond those that may already show it. */
const LEAD_IN = 4;
/** A ball that is missed at less than this speed was never far from where it was looked for. */
const OUTRUNS_BALLS_PER_S = 100;
/** Cameras repeat a frame in place of up to this many that they dropped. */
const MOST_REPEATS = 2;

const velocityBetween = (from: Detection, to: Detection): Pixel =>
  stepBetween(from.centre, to.centre, to.time - from.time);

/** Which frames of a flight are kept as pictures: the first `least`, and up to `most` in all of those that are wanted. */
export interface Kept {
  readonly least: number;
  readonly most: number;
  isWanted(seconds: number, ballsPerSecond: number): boolean;
}

/** Follows one ball from a seed: back to its launch at once, then forward frame by frame until it stops or is lost. */
export class Pursuit {
  readonly marks: Detection[];
  /** Those that are kept, from just before the launch on. */
  readonly shots: StudiedFrame[];
  readonly exposures: Exposure[];
  /** The scene before the launch. */
  readonly plate: readonly StudiedFrame[];
  /** The shots in which the ball has lain still. */
  still: StudiedFrame[] = [];
  look: BallLook;
  over = false;
  private repeats = 0;
  private readonly kept: Kept;

  constructor(seed: Seed, history: readonly StudiedFrame[], at: number, gap: number, kept: Kept) {
    this.kept = kept;
    this.marks = tracedBack(seed, history, at, gap);
    this.look = learnLook(seed.look, this.marks);
    const before = history.findIndex(({ frame }) => frame.index === this.marks[0]!.frame) - 2 * gap;
    this.plate = before > 0 ? shotsUpTo(history, before) : [];
    this.shots = history.slice(Math.max(0, before - LEAD_IN), at + 1);
    this.exposures = this.shots.map(({ frame }) => exposureOf(frame));
  }

  /** It has gone too far, too fast and too steadily to be anything but a ball. */
  get flew(): boolean {
    const { marks, look } = this;
    const steps = marks.slice(1).map((mark, i) => velocityBetween(marks[i]!, mark));
    const steady = (step: Pixel, i: number): boolean =>
      sizeOf(step) > SPEED.least * look.ballPx && pixelsApart(step, steps[i]!) < STEADY * sizeOf(steps[i]!);
    const sustained = (from: Detection, to: Detection): boolean =>
      pixelsApart(from.centre, to.centre) > Math.max(SHORTEST_BALLS, SPEED.least * (to.time - from.time)) * look.ballPx;
    const wentFast = (from: Detection, i: number): boolean => marks.slice(i + 1).some((to) => sustained(from, to));
    // Two long streaks that point along the step between them show as much as a third mark would.
    const inLine = (step: Pixel, i: number): boolean =>
      marks
        .slice(i, i + 2)
        .every(
          (mark) =>
            mark.lengthPx > IN_LINE.balls * look.ballPx &&
            Math.abs(Math.sin(mark.angle - angleOf(step))) < IN_LINE.radians,
        );
    return (steps.slice(1).some(steady) || (marks.length > 2 && steps.some(inLine))) && marks.some(wentFast);
  }

  /** When it first changed course sharply, as it does at a hit. */
  get turnedAt(): number | undefined {
    const { marks } = this;
    const steps = marks.slice(1).map((mark, i) => velocityBetween(marks[i]!, mark));
    return marks.find(
      (_, i) => steps[i] && i > 0 && pixelsApart(steps[i], steps[i - 1]!) > STEADY * sizeOf(steps[i - 1]!),
    )?.time;
  }

  /** It has been going for some time, and has little speed left. */
  get hasSlowed(): boolean {
    const { marks, look } = this;
    return marks.some(
      (mark, i) =>
        i >= 2 &&
        mark.time - marks[0]!.time > SLOWED.seconds &&
        sizeOf(velocityBetween(marks[i - 2]!, mark)) < SLOWED.ballsPerSecond * look.ballPx,
    );
  }

  /** A ball that was lying still when the video ended, or when a hand covered it, had stopped too. */
  get stopped(): boolean {
    return this.still.length > 2 && this.stillSeconds > STILL.seconds / 2;
  }

  /** A pass that hits someone within two frames never shows a steady flight, but it leaves a ball lying there. */
  get proven(): boolean {
    return this.flew || (this.wentFar && this.stopped);
  }

  private get wentFar(): boolean {
    return this.marks.some(
      ({ centre }) => pixelsApart(centre, this.marks[0]!.centre) > SHORTEST_BALLS * this.look.ballPx,
    );
  }

  private get stillSeconds(): number {
    return this.still.at(-1)!.frame.time - this.still[0]!.frame.time;
  }

  /** Whether `mark` is of the thing it is following. */
  holds({ frame, centre }: Detection): boolean {
    return this.marks.some((own) => own.frame === frame && pixelsApart(own.centre, centre) < this.look.ballPx);
  }

  follow(history: readonly StudiedFrame[], at: number, gap: number): void {
    const shot = history[at]!;
    const { time } = shot.frame;
    const { ballPx } = this.look;
    this.exposures.push(exposureOf(shot.frame));
    const course = courseOf(this.look, this.marks);
    const fast = sizeOf(course.velocity) * gap * (time - history[at - 1]!.frame.time) > ballPx;
    const plate = this.plate.length > 0 ? this.plate : undefined;
    const mark = nextMark(shot, { passing: fast || !plate ? shotsAround(history, at, gap) : undefined, plate }, course);
    this.keep(shot, mark ? sizeOf(velocityBetween(course.last, mark)) / ballPx : Infinity);
    const repeated = fast && mark && pixelsApart(mark.centre, course.last.centre) < STILL.balls * ballPx;
    this.repeats = repeated ? this.repeats + 1 : 0;
    if (repeated && this.repeats <= MOST_REPEATS) return;
    if (mark) {
      this.marks.push(...missedBetween(course.last, mark, this.look, history, gap));
      this.add(mark, shot);
    } else this.over = time - course.last.time > this.patience(shot, course);
    this.over ||= time - this.marks[0]!.time > LONGEST;
  }

  private keep(shot: StudiedFrame, ballsPerSecond: number): void {
    const { shots, kept } = this;
    const isWanted = kept.isWanted(shot.frame.time - this.marks[0]!.time, ballsPerSecond);
    if (shots.length < (isWanted ? kept.most : kept.least)) shots.push(shot);
  }

  private add(mark: Detection, shot: StudiedFrame): void {
    const since = this.marks.find(({ frame }) => frame === this.still[0]?.frame.index);
    if (!since || pixelsApart(since.centre, mark.centre) > STILL.balls * this.look.ballPx) this.still = [];
    this.still.push(shot);
    this.marks.push(mark);
    this.look = learnLook(this.look, this.marks);
    this.over = this.stopped && this.stillSeconds >= STILL.seconds;
  }

  private patience({ frame }: StudiedFrame, { last, velocity }: Prediction): number {
    if (!this.flew) return PATIENCE.unproven;
    const picture = { left: 0, top: 0, right: frame.width, bottom: frame.height };
    return within(moved(last.centre, velocity, PATIENCE.backward), picture) ? PATIENCE.hidden : PATIENCE.outOfView;
  }
}

/** `marks` are two or more, in the order they were found, which may be backward in time. */
function courseOf(look: BallLook, marks: readonly Detection[]): Prediction {
  const recent = marks.slice(-4);
  const velocities = recent.slice(1).map((mark, i) => velocityBetween(recent[i]!, mark));
  const topSpeed = 1.25 * Math.max(...velocities.map(sizeOf), SPEED.least * look.ballPx);
  return { look, last: marks.at(-1)!, velocity: velocities.at(-1)!, topSpeed };
}

/** Before a hit, the ball may have been going this many times faster. */
const FASTER_BEFORE = 4;

function tracedBack(
  { look, marks: [first, second] }: Seed,
  history: readonly StudiedFrame[],
  at: number,
  gap: number,
): Detection[] {
  const marks = [second];
  for (let index = at - 1; index >= 0; index--) {
    const shot = history[index]!;
    const last = marks.at(-1)!;
    if (shot.frame.time < first.time && last.time - shot.frame.time > PATIENCE.backward) break;
    const course = courseOf(look, marks.length > 1 ? marks : [first, second]);
    const backdrops = { passing: shotsAround(history, index, gap), plate: undefined };
    const faster = { ...course, topSpeed: Math.min(FASTER_BEFORE * course.topSpeed, SPEED.most * look.ballPx) };
    const mark = shot.frame.index === first.frame ? first : nextMark(shot, backdrops, faster);
    if (mark) marks.push(...missedBetween(mark, last, look, history, gap).reverse(), mark);
  }
  return marks.reverse();
}

/** A fast ball that has just turned is looked for in the wrong place, until a later mark shows its course. */
function missedBetween(
  from: Detection,
  to: Detection,
  look: BallLook,
  history: readonly StudiedFrame[],
  gap: number,
): Detection[] {
  if (sizeOf(velocityBetween(from, to)) < OUTRUNS_BALLS_PER_S * look.ballPx) return [];
  return history.flatMap((shot, at) => {
    const isBetween = shot.frame.time > from.time && shot.frame.time < to.time;
    return (isBetween && markBetween({ shot, under: shotsAround(history, at, gap) }, look, from, to)) || [];
  });
}
