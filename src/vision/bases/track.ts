import { distance, type Point } from '../../calibration/units.ts';
import { clamp } from '../../maths/statistics.ts';
import { type Outline, relativeTo } from '../../observations/base.ts';
import type { Figure, Role, Side } from '../../officiating/figure.ts';
import { axisTurn, type Gauged, type Pose } from './detector.ts';

/** The finder places a base about this well. */
const FINDER_ERROR_MM = 1.2;
/** Velocity is averaged over about this long: a few steps, yet short enough to follow a collision. */
const VELOCITY_SECONDS = 0.07;
/** An unseen figure is carried on at his last speed for no longer than this. */
const COAST_SECONDS = 0.2;
/** Unseen for this long on a running board, he is reported hidden. */
const HIDDEN_SECONDS = 0.15;
/** The most evidence that is kept for which end is his front, in log odds. */
const FACING_LIMIT = 12;

/** His footing is averaged over this long, in which a figure that only rocks comes back down. */
const FOOTING_SECONDS = 0.1;
/** Standing bases score near 1 even in a crowd. */
const FALLEN = { alone: 0.35, withBody: 0.65 };
/** Three or four clear sights of his own team's look. */
const CLEARED = 0.55;

/** One figure's state between frames. */
export class Track {
  readonly id: number;
  readonly lengthMm: number;
  readonly widthMm: number;
  readonly cornerMm: number | undefined;
  side: Side;
  role: Role;
  centre: Point;
  heading: number;
  errorMm: number;
  /** When he was last seen, and when the gauge last measured him. */
  seen: number;
  gauged: number;
  /** Seconds that the board has run since he was last seen. */
  missed = 0;
  toppled = false;
  /** A hand has been at him since he was last seen, or has taken him off the board. */
  handled = false;
  covered = false;
  gone = false;
  /** He may have changed places with an opponent. His look can clear him of that. */
  crossed: boolean;
  /** He may be a lineman and not be called one, or the reverse. */
  miscast: boolean;
  /** The running mean of how far his look agrees with his side, from -1 to 1. */
  agreement = 0.5;
  /** A person has said who he is. */
  vouched = false;
  #velocity: Point = { x: 0, y: 0 };
  /** The finder last saw what may be a body lying beside him. */
  bodyBeside = false;
  #footing = 1;
  #footed = -Infinity;
  #facing = FACING_LIMIT / 2;

  constructor(figure: Figure, time: number) {
    this.id = figure.id;
    this.side = figure.side;
    this.role = figure.role;
    this.centre = figure.centre;
    this.heading = figure.heading;
    this.lengthMm = figure.lengthMm;
    this.widthMm = figure.widthMm;
    this.cornerMm = figure.cornerMm;
    this.errorMm = figure.errorMm;
    this.crossed = !figure.sure && !figure.sureOfSide;
    this.miscast = !figure.sure && figure.side === 'offense';
    this.seen = this.gauged = time;
  }

  /** 1 for the offense and -1 for the defense, as looks lean. */
  get sign(): number {
    return this.side === 'offense' ? 1 : -1;
  }

  get sureOfSide(): boolean {
    return !this.crossed && (this.vouched || this.agreement > -0.1);
  }

  /** Takes in one more sight of his look: see `Strips.leaning`. */
  recognise(leaning: number): void {
    this.agreement += 0.3 * (this.sign * leaning - this.agreement);
    if (this.agreement > CLEARED) this.crossed = false;
  }

  /** He may have changed places with `other`. */
  confuseWith(other: Track): void {
    if (other.side !== this.side) {
      this.crossed = true;
      this.agreement = Math.min(this.agreement, 0);
    } else {
      this.miscast ||= other.miscast || (other.role === 'lineman') !== (this.role === 'lineman');
    }
  }

  figure(): Figure {
    const { id, side, role, centre, heading, lengthMm, widthMm, cornerMm, errorMm } = this;
    const sure = this.sureOfSide && !this.miscast;
    const hidden = this.covered || this.missed > HIDDEN_SECONDS;
    const figure = { id, side, role, centre, heading, lengthMm, widthMm, cornerMm, errorMm, sure, hidden };
    return { ...figure, ...(!sure && this.sureOfSide && { sureOfSide: true }), ...(this.toppled && { toppled: true }) };
  }

  predict(time: number): Outline {
    const ahead = Math.min(COAST_SECONDS, time - this.seen);
    const { x, y } = this.centre;
    const { heading, lengthMm, widthMm, cornerMm } = this;
    return {
      centre: { x: x + this.#velocity.x * ahead, y: y + this.#velocity.y * ahead },
      heading,
      lengthMm,
      widthMm,
      cornerMm,
    };
  }

  /** The finder saw him running. It judges heading only roughly, and a base turns slowly. */
  move({ centre, heading }: Pose, time: number): void {
    this.#run({ centre, heading: this.heading + axisTurn(this.heading, heading) / 2 }, time, FINDER_ERROR_MM);
  }

  #run(pose: Pose, time: number, errorMm: number): void {
    const elapsed = time - this.seen;
    if (elapsed > 0) {
      const weight = 1 - Math.exp(-elapsed / VELOCITY_SECONDS);
      const { x, y } = this.#velocity;
      this.#velocity = {
        x: x + weight * ((pose.centre.x - this.centre.x) / elapsed - x),
        y: y + weight * ((pose.centre.y - this.centre.y) / elapsed - y),
      };
      // A free base goes forward, about a unit of evidence for each 5 mm; being pushed back is slower.
      this.#face(relativeTo(this, pose.centre).ahead / 5);
    }
    this.#stand(pose, time, errorMm);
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

  /** He was measured standing still, perhaps somewhere else and facing another way. */
  settle(gauged: Gauged, time: number): void {
    const turned = Math.abs(axisTurn(this.heading, gauged.heading)) > 0.35 || distance(this.centre, gauged.centre) > 4;
    if (this.handled) this.#facing = turned ? 0 : Math.min(this.#facing, 2);
    this.#stand(gauged, time, gauged.errorMm);
    this.#face(gauged.forward * Math.sign(Math.cos(gauged.heading - this.heading)));
    this.gauged = time;
    this.#footing = 1;
    this.halt(time);
  }

  /** The board has stopped, or is about to start at `time`. */
  halt(time: number): void {
    this.#velocity = { x: 0, y: 0 };
    this.seen = time;
  }

  fall(lying: Pose, time: number): void {
    this.#stand(lying, time, 4 * FINDER_ERROR_MM);
    this.halt(time);
    this.toppled = true;
  }

  #stand({ centre, heading }: Pose, time: number, errorMm: number): void {
    this.centre = centre;
    this.heading += axisTurn(this.heading, heading);
    this.errorMm = errorMm;
    this.seen = time;
    this.missed = 0;
    this.toppled = this.handled = this.covered = this.gone = false;
  }

  #face(evidence: number): void {
    this.#facing = clamp(this.#facing + evidence, -FACING_LIMIT, FACING_LIMIT);
    if (this.#facing >= 0) return;
    this.heading += this.heading > 0 ? -Math.PI : Math.PI;
    this.#facing = -this.#facing;
  }
}
