import type { Point } from '../../calibration/units.ts';
import { clamp } from '../../maths/statistics.ts';
import { type Outline, relativeTo } from '../../observations/base.ts';
import type { Piece, Pose } from '../../observations/observation.ts';
import { axisTurn, type Gauged, type Placing } from '../bases/detector.ts';

/** The finder places a base about this well. */
const FINDER_ERROR_MM = 1.2;
/** Velocity is averaged over about this long: a few steps, yet short enough to follow a collision. */
const VELOCITY_SECONDS = 0.07;
/** An unseen figure is carried on at his last speed for no longer than this. */
const COAST_SECONDS = 0.2;
/** Unseen for this long, he is reported lost. */
const LOST_SECONDS = 0.15;
/** The most evidence that is kept for which end is his front, in log odds. */
const FACING_LIMIT = 12;

/** His footing is averaged over this long, in which a figure that only rocks comes back down. */
const FOOTING_SECONDS = 0.1;
/** Standing bases score near 1 even in a crowd. */
const FALLEN = { alone: 0.35, withBody: 0.65 };
/** Three or four clear sights of his own look. */
const CLEARED = 0.55;

/** One figure's state between frames, while the board is on. */
export class FigureTrack {
  readonly piece: Piece;
  /** 1 or -1 for the two kinds of look on the board, and 0 when his is of neither. */
  readonly sign: number;
  centre: Point;
  heading: number;
  errorMm: number;
  /** When he was last seen, and when the gauge last measured him. */
  seen: number;
  gauged = -Infinity;
  /** Seconds that the board has run since he was last seen. */
  missed = 0;
  toppled: boolean;
  /** The finder last saw what may be a body lying beside him. */
  bodyBeside = false;
  /** The running mean of how far what is followed looks like him, from -1 to 1. */
  agreement = 0.5;
  readonly #mayBe = new Set<FigureTrack>();
  #velocity: Point = { x: 0, y: 0 };
  #footing = 1;
  #footed = -Infinity;
  #facing = FACING_LIMIT / 2;

  constructor(piece: Piece, sign: number, time: number) {
    this.piece = piece;
    this.sign = sign;
    this.centre = piece.centre;
    this.heading = piece.heading;
    this.errorMm = piece.errorMm;
    this.toppled = piece.toppled === true;
    this.seen = time;
  }

  get isLost(): boolean {
    return this.missed > LOST_SECONDS;
  }

  /** He has not been mixed up with anyone who looks otherwise. */
  get isSure(): boolean {
    return [...this.#mayBe].every(({ sign }) => sign === this.sign);
  }

  get speedMmPerS(): number {
    return Math.hypot(this.#velocity.x, this.#velocity.y);
  }

  speedToward(bearing: number): number {
    return this.#velocity.x * Math.cos(bearing) + this.#velocity.y * Math.sin(bearing);
  }

  /** Takes in one more sight of his look. His look clears him of being one who looks otherwise, but not a teammate. */
  recognise(leaning: number): void {
    if (this.sign !== 0) this.agreement += 0.3 * (this.sign * leaning - this.agreement);
    if (this.agreement <= CLEARED) return;
    for (const other of this.#mayBe) if (other.sign === -this.sign) this.#mayBe.delete(other);
  }

  /** He may have changed places with `other`. */
  confuseWith(other: FigureTrack): void {
    for (const each of [other, ...other.#mayBe]) if (each !== this) this.#mayBe.add(each);
    if (other.sign !== this.sign) this.agreement = Math.min(this.agreement, 0);
  }

  pose(time: number): Pose {
    const { centre, heading, errorMm } = this;
    const standing = this.isLost ? 'lost' : this.gauged === time ? 'measured' : 'followed';
    const mayBe = [...this.#mayBe].map(({ piece }) => piece.id);
    const seen = this.toppled ? 'toppled' : standing;
    return { id: this.piece.id, centre, heading, errorMm, seen, ...(mayBe.length > 0 && { mayBe }) };
  }

  predict(time: number): Outline {
    const ahead = Math.min(COAST_SECONDS, time - this.seen);
    const { x, y } = this.centre;
    const { lengthMm, widthMm, cornerMm } = this.piece;
    const centre = { x: x + this.#velocity.x * ahead, y: y + this.#velocity.y * ahead };
    return { centre, heading: this.heading, lengthMm, widthMm, cornerMm };
  }

  /** Only the finder saw him. */
  move(placing: Placing, time: number): void {
    this.#run(placing, time, FINDER_ERROR_MM);
  }

  measure(gauged: Gauged, time: number): void {
    this.#run(gauged, time, gauged.errorMm);
    this.gauged = time;
  }

  /** Takes in the gauge's chance that his base lies flat. If it does not, yet the finder sees him, he is on his side. */
  checkFooting(presence: number, time: number): void {
    const weight = 1 - Math.exp(-Math.min(time - this.#footed, FOOTING_SECONDS / 2) / FOOTING_SECONDS);
    this.#footing += weight * (presence - this.#footing);
    this.#footed = time;
    if (this.missed === 0 && this.#footing < (this.bodyBeside ? FALLEN.withBody : FALLEN.alone)) this.toppled = true;
  }

  fall(lying: Placing, time: number): void {
    this.#stand(lying, time, 4 * FINDER_ERROR_MM);
    this.#velocity = { x: 0, y: 0 };
    this.toppled = true;
  }

  #run(placing: Placing, time: number, errorMm: number): void {
    const elapsed = time - this.seen;
    if (elapsed > 0) {
      const weight = 1 - Math.exp(-elapsed / VELOCITY_SECONDS);
      const { x, y } = this.#velocity;
      this.#velocity = {
        x: x + weight * ((placing.centre.x - this.centre.x) / elapsed - x),
        y: y + weight * ((placing.centre.y - this.centre.y) / elapsed - y),
      };
      // A free base goes forward, about a unit of evidence for each 5 mm; being pushed back is slower.
      this.#face(relativeTo(this, placing.centre).ahead / 5);
    }
    this.#stand(placing, time, errorMm);
  }

  #stand({ centre, heading }: Placing, time: number, errorMm: number): void {
    this.centre = centre;
    this.heading += axisTurn(this.heading, heading);
    this.errorMm = errorMm;
    this.seen = time;
    this.missed = 0;
    this.toppled = false;
  }

  #face(evidence: number): void {
    this.#facing = clamp(this.#facing + evidence, -FACING_LIMIT, FACING_LIMIT);
    if (this.#facing >= 0) return;
    this.heading += this.heading > 0 ? -Math.PI : Math.PI;
    this.#facing = -this.#facing;
  }
}
