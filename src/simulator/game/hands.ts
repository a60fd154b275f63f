// The four hands of two players, one at each long side. Each hand keeps its own time, so that they work at once.
import { distance, type Point, type Point3 } from '../../calibration/units.ts';
import { maxBy } from '../../maths/statistics.ts';
import type { Placing } from '../scene/player.ts';
import { direction, moved } from '../scene/solid.ts';
import { ARMS, type Arm, between, type Timeline } from '../timeline.ts';
import type { Venue } from '../venue.ts';

const MM_PER_SECOND = 1300;
const LEAST_SECONDS = 0.2;
const GRIP_SECONDS = 0.08;
/** How far above the straight way a hand swings. */
const ARC_MM = 35;
/** A hand is out of the picture this far beyond the wall. */
const AWAY_MM = 260;
/** A ball in the fingers is this far below their tips' centres. */
const PINCH_MM = 8;

type Carry = (from: number, seconds: number, tipsAt: (seconds: number) => Point3) => void;

const eased = (share: number): number => (1 - Math.cos(Math.PI * share)) / 2;

export class Hands {
  readonly #venue: Venue;
  readonly #timeline: Timeline;
  /** When each hand has done all that it was asked to. */
  readonly #free: number[] = Array(ARMS).fill(0);

  constructor(venue: Venue, timeline: Timeline) {
    this.#venue = venue;
    this.#timeline = timeline;
  }

  /** The hand at the side `y` (negative for the top) whose shoulder is toward the end `x` (negative for the left). */
  static from({ x, y }: Point): number {
    return (y < 0 ? 0 : 2) + (x < 0 ? 0 : 1);
  }

  reach(hand: number, to: Point3, carry?: Carry): void {
    const track = this.#timeline.arms[hand]!;
    const from = track.last?.tips ?? this.#awayFrom(hand, to);
    const start = Math.max(this.#free[hand]!, this.#timeline.time);
    const far = distance(from, to);
    const seconds = LEAST_SECONDS + far / MM_PER_SECOND;
    const tipsAt = (elapsed: number): Point3 => {
      const share = eased(elapsed / seconds);
      const { x, y, z } = moved(from, moved(to, from, -1), share);
      return { x, y, z: z + Math.min(ARC_MM, far / 2) * Math.sin(Math.PI * share) };
    };
    track.move(start, seconds, (elapsed) => this.armAt(hand, tipsAt(elapsed)));
    carry?.(start, seconds, tipsAt);
    this.#free[hand] = start + seconds + GRIP_SECONDS;
  }

  /** Lifts a thing and stands it somewhere else, or turns it where it is. */
  carry(id: number, to: Placing, hand = this.#soonest()): void {
    const track = this.#timeline.things[id]!;
    const from = track.last;
    const z = this.#venue.cast[id]!.heightMm + 4;
    this.reach(hand, { ...from.centre, z });
    this.reach(hand, { ...to.centre, z }, (start, seconds, tipsAt) => {
      const at = (elapsed: number): Placing => ({
        ...between(from, to, eased(elapsed / seconds)),
        liftMm: tipsAt(elapsed).z - z,
      });
      track.move(start, seconds, at, to);
    });
  }

  carryBall(to: Point3, hand = this.#soonest()): void {
    const { ball } = this.#timeline;
    const raised = (point: Point3, mm: number): Point3 => ({ ...point, z: point.z + mm });
    this.reach(hand, raised(ball.last, PINCH_MM));
    this.reach(hand, raised(to, PINCH_MM), (start, seconds, tipsAt) =>
      ball.move(start, seconds, (elapsed) => raised(tipsAt(elapsed), -PINCH_MM), to),
    );
  }

  withdraw(hand: number): void {
    const track = this.#timeline.arms[hand]!;
    if (!track.last) return;
    this.reach(hand, this.#awayFrom(hand, track.last.tips));
    track.move(this.#free[hand]! - GRIP_SECONDS, 0, () => undefined);
  }

  /** Lets time pass until the hands have done all that they were asked to. */
  finish(): void {
    this.#timeline.time = Math.max(this.#timeline.time, ...this.#free);
  }

  leave(): void {
    for (let hand = 0; hand < ARMS; hand++) this.withdraw(hand);
    this.finish();
  }

  #soonest(): number {
    return maxBy(this.#free.keys(), (hand) => -Math.max(this.#free[hand]!, this.#timeline.time))!;
  }

  armAt(hand: number, tips: Point3): Arm {
    const lean = (hand % 2 === 0 ? -0.5 : 0.5) - 0.5 * (tips.x / this.#venue.field.lengthMm - 0.5);
    return { tips, bearing: (hand < 2 ? -1 : 1) * (Math.PI / 2 - lean) };
  }

  #awayFrom(hand: number, tips: Point3): Point3 {
    const way = direction(this.armAt(hand, tips).bearing);
    const y = Math.sign(way.y) * (this.#venue.field.walls.bottom + AWAY_MM);
    return { ...moved(tips, way, Math.max(0, (y - tips.y) / way.y)), z: 70 };
  }
}
