import type { Pixel } from '../../calibration/units.ts';
import { type Look, learnLook, type Mark } from './look.ts';
import { type Course, nextMark } from './next-mark.ts';
import { apart, moved, sizeOf, stepBetween, within } from './pixels.ts';
import { type Shot, shotsAround, shotsUpTo } from './reel.ts';
import { type Seed, SPEED } from './seed.ts';

/** How long the ball may go unseen, in seconds: behind a figure or an arm, or above the camera's view. */
const PATIENCE = { unproven: 0.1, backward: 0.09, hidden: 0.35, outOfView: 0.6 };
/** A ball that stays within this many of its lengths for this many seconds has stopped. */
const STILL = { balls: 0.12, seconds: 0.15 };
/** No flight and roll lasts longer, in seconds. */
const LONGEST = 6;
/** A throw goes at least this many ball lengths. */
const SHORTEST_BALLS = 4;

/** Follows one ball from a seed: back to its launch at once, then forward frame by frame until it stops or is lost. */
export class Pursuit {
  readonly marks: Mark[];
  /** From just before the launch on, for as long as memory allows. */
  readonly shots: Shot[];
  /** The scene before the launch. */
  readonly plate: readonly Shot[];
  /** The shots in which the ball has lain still. */
  still: Shot[] = [];
  look: Look;
  outcome: 'following' | 'stopped' | 'lost' = 'following';
  private readonly mostShots: number;

  constructor(seed: Seed, reel: readonly Shot[], at: number, gap: number, mostShots: number) {
    this.look = seed.look;
    this.mostShots = mostShots;
    const [first, second] = seed.marks;
    const indexOf = (mark: Mark): number => reel.findIndex(({ frame }) => frame.index === mark.frame);
    const marks = [second];
    for (let index = at - 1; index >= 0; index--) {
      const shot = reel[index]!;
      const last = marks.at(-1)!;
      if (shot.frame.time < first.time && last.time - shot.frame.time > PATIENCE.backward) break;
      const course = this.courseOf(marks.length > 1 ? marks : [first, second]);
      const backdrops = { passing: shotsAround(reel, index, gap), plate: undefined };
      const mark =
        shot.frame.index === first.frame
          ? first
          : nextMark(shot, backdrops, { ...course, last, topSpeed: 2 * course.topSpeed });
      if (mark) marks.push(mark);
    }
    this.marks = marks.reverse();
    this.look = learnLook(this.look, this.marks);
    const launch = indexOf(this.marks[0]!);
    this.plate = launch > 2 * gap ? shotsUpTo(reel, launch - 2 * gap) : [];
    this.shots = reel.slice(Math.max(0, launch - 2 * gap - 4), at + 1);
  }

  /** True once it has gone too far and too smoothly to be anything but a ball. */
  get proven(): boolean {
    const { marks, look } = this;
    return (
      marks.length >= 3 && marks.some(({ centre }) => apart(centre, marks[0]!.centre) > SHORTEST_BALLS * look.ballPx)
    );
  }

  /** A ball that was lying still when the video ended, or when a hand covered it, had stopped too. */
  get stopped(): boolean {
    return this.still.length > 2 && this.still.at(-1)!.frame.time - this.still[0]!.frame.time > STILL.seconds / 2;
  }

  follow(reel: readonly Shot[], at: number, gap: number): void {
    const shot = reel[at]!;
    const { ballPx } = this.look;
    if (this.shots.length < this.mostShots) this.shots.push(shot);
    const course = this.courseOf(this.marks);
    const period = shot.frame.time - reel[at - 1]!.frame.time;
    const fast = sizeOf(course.velocity) * gap * period > ballPx;
    const plate = this.plate.length > 0 ? this.plate : undefined;
    const mark = nextMark(shot, { passing: fast || !plate ? shotsAround(reel, at, gap) : undefined, plate }, course);
    if (mark) {
      this.marks.push(mark);
      this.look = learnLook(this.look, this.marks);
      const since = this.marks.find(({ frame }) => frame === this.still[0]?.frame.index);
      if (since && apart(since.centre, mark.centre) < STILL.balls * ballPx) this.still.push(shot);
      else this.still = [shot];
      if (this.still.length > 2 && mark.time - this.still[0]!.frame.time >= STILL.seconds) this.outcome = 'stopped';
    } else if (shot.frame.time - course.last.time > this.patience(shot, course)) this.outcome = 'lost';
    if (shot.frame.time - this.marks[0]!.time > LONGEST) this.outcome = 'lost';
  }

  private patience({ frame }: Shot, { last, velocity }: Course): number {
    if (!this.proven) return PATIENCE.unproven;
    const picture = { left: 0, top: 0, right: frame.width, bottom: frame.height };
    return within(moved(last.centre, velocity, PATIENCE.backward), picture) ? PATIENCE.hidden : PATIENCE.outOfView;
  }

  /** `marks` are in the order they were found, which may be backward in time. */
  private courseOf(marks: readonly Mark[]): Course {
    const velocityTo = (index: number): Pixel => {
      const [from, to] = [marks.at(index - 1) ?? marks[0]!, marks.at(index)!];
      return from === to ? { u: 0, v: 0 } : stepBetween(from.centre, to.centre, to.time - from.time);
    };
    const recent = [-1, -2, -3].slice(0, marks.length - 1).map((index) => sizeOf(velocityTo(index)));
    const topSpeed = 1.25 * Math.max(...recent, SPEED.least * this.look.ballPx);
    return { look: this.look, last: marks.at(-1)!, velocity: velocityTo(-1), topSpeed };
  }
}
