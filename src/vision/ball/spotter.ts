import { pixelsPerMm, toBoard, toPixel } from '../../calibration/camera.ts';
import { equipmentOf } from '../../calibration/equipment.ts';
import { around } from '../../calibration/pixels.ts';
import type { Rig } from '../../calibration/table.ts';
import type { Pixel } from '../../calibration/units.ts';
import type { ObservationOf } from '../../observations/observation.ts';
import type { Frame } from '../../video/frame.ts';
import type { Hands, Scene } from '../scene/scene.ts';
import type { BallTrack } from './ball-track.ts';
import { BallWatch } from './ball-watch.ts';
import { mayShowShadow } from './shadow/shadow.ts';

/** The hand is judged over this long on either side of the launch. It may be snatched away later. */
const LAUNCH_SECONDS = 0.1;
/** The coarse look at the table notices motion about this long after it starts. */
const LAG_SECONDS = 0.05;
/** A ball held up by a passer at the wall is seen this far beyond it. */
const OVER_WALL_MM = 15;
/** Longer than any ball stays in motion. */
const HISTORY_SECONDS = 6;
/** The costly search starts this far back, so that it knows the scene from before the launch. */
const LEAD_SECONDS = 0.2;
/** It goes on this long after the last sign that a ball may be launched. */
const LINGER_SECONDS = 0.3;
/** A hand that has been steady for this long may be aiming. */
const AIM_SECONDS = 0.2;

export interface Spotted {
  readonly track: BallTrack;
  readonly hand: ObservationOf<'ball'>['hand'];
  /** As they were at the launch. */
  readonly hands: Hands | undefined;
}

type HandsAt = Pick<Scene, 'hands'> & { readonly time: number };

/** Finds balls in motion on a still board. It searches only while one could be launched: most frames cost nothing. */
export class BallSpotter {
  readonly #rig: Rig;
  readonly #watch: BallWatch;
  #history: HandsAt[] = [];
  /** Frames that have not been searched, in case they turn out to lead up to a launch. */
  #skipped: Frame[] = [];
  #searchUntil = -Infinity;
  #searching = false;

  constructor(rig: Rig) {
    this.#rig = rig;
    const ballMm = equipmentOf(rig).ballLength.mm;
    const ballPx = ballMm * pixelsPerMm(rig.camera, { x: rig.field.lengthMm / 2, y: 0 });
    const { camera, field } = rig;
    const { left, right, top, bottom } = field.walls;
    const corners = [left, right].flatMap((x) => [top, bottom].map((y) => toPixel(camera, { x, y })));
    const isOnBoard = (pixel: Pixel): boolean => {
      const { x, y } = toBoard(camera, pixel);
      return x > left && x < right && Math.abs(y) < field.widthMm / 2;
    };
    // Past its launch, a flight's pictures are needed only for its shadow.
    const isWanted = (seconds: number, ballsPerSecond: number): boolean =>
      mayShowShadow(1000 * seconds, (ballsPerSecond * ballMm) / 1000);
    this.#watch = new BallWatch({ ballPx, region: around(corners, ballPx), isOnBoard, isWanted });
  }

  get inFlight(): boolean {
    return this.#watch.inFlight;
  }

  get isSearching(): boolean {
    return this.#searching;
  }

  /** Those that it may look at again. */
  get frames(): Frame[] {
    return [...this.#skipped, ...this.#watch.frames];
  }

  /** Takes every frame, with the coarse look at it when there was one. */
  see(frame: Frame, scene: Scene | undefined): Spotted[] {
    const { time } = frame;
    if (scene) {
      this.#history = [
        ...this.#history.filter((old) => time - old.time < HISTORY_SECONDS),
        { time, hands: scene.hands },
      ];
      if (this.#mayLaunch(scene)) this.#searchUntil = time + LINGER_SECONDS;
    }
    if (time > this.#searchUntil && !this.inFlight) {
      const last = this.#searching ? this.finish() : [];
      this.#skipped = [...this.#skipped.filter((old) => time - old.time < LEAD_SECONDS), frame];
      return last;
    }
    this.#searching = true;
    return [...this.#skipped.splice(0), frame].flatMap((each) => this.#spotted(this.#watch.see(each)));
  }

  /** A ball that is still in motion, when enough may have been seen of it to rule on. */
  early(): Spotted[] {
    return this.#spotted(this.#watch.early()).filter(({ hand }) => hand !== 'sweeping');
  }

  /** The picture ends here, or the board has started. */
  finish(): Spotted[] {
    this.#searching = false;
    this.#skipped = [];
    return this.#spotted(this.#watch.finish());
  }

  /** A hand is aiming, or something small is moving with no hand near: the hand may be out of view. */
  #mayLaunch({ frame, hands, stirring, glints }: Scene): boolean {
    const handsWereHere = this.#history.some((seen) => seen.hands?.sweeping && frame.time - seen.time < LINGER_SECONDS);
    if (!hands) return !handsWereHere && (stirring.length > 0 || glints > 0);
    const lately = this.#history.filter(({ time }) => frame.time - time <= AIM_SECONDS);
    return lately.every((seen) => seen.hands && !seen.hands.sweeping);
  }

  #spotted(track: BallTrack | undefined): Spotted[] {
    const first = track?.streaks[0];
    if (!first) return [];
    const { x, y } = toBoard(this.#rig.camera, first.from);
    const { left, right, top, bottom } = this.#rig.field.walls;
    if (Math.max(left - x, x - right, top - y, y - bottom) > OVER_WALL_MM) return [];
    const about = this.#history.filter(({ time }) => Math.abs(time - first.time - LAG_SECONDS) <= LAUNCH_SECONDS);
    const most = (holds: (seen: HandsAt) => unknown): boolean => about.filter(holds).length >= about.length / 2;
    const hand = most(({ hands }) => !hands) ? 'none' : most(({ hands }) => hands?.sweeping) ? 'sweeping' : 'steady';
    return [{ track, hand, hands: this.#history.findLast(({ time }) => time < first.time)?.hands }];
  }
}
