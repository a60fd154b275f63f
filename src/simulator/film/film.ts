// A timeline as video.
import { toPixel } from '../../calibration/camera.ts';
import type { Table } from '../../calibration/table.ts';
import { distance } from '../../calibration/units.ts';
import { steps } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';
import { solidsOfArm } from '../arm.ts';
import { type Placing, place } from '../scene/player.ts';
import { ball, goalPost, walls } from '../scene/props.ts';
import type { Timeline } from '../timeline.ts';
import type { Venue } from '../venue.ts';
import { type Limb, layArms } from './arms.ts';
import { Camcorder } from './camcorder.ts';
import { type Faults, USUAL_CAMERA } from './faults.ts';
import { recorded, type Timed } from './recorder.ts';
import { type Group, Studio } from './studio.ts';

const LENS = { blurPx: 0.5, sharpening: 0, noiseLevels: 0, quantum: 0 };
/** A figure that has moved less than this is left as it was drawn. */
const UNMOVED = { mm: 0.04, radians: 0.003 };
const [MOST_INSTANTS, INSTANTS_APART_MM] = [10, 2];
/** The ball turns through a radian as it goes this far. */
const TUMBLES_MM = 25;
const SLEEVE = { leastRadiusMm: 27, stripeMm: 22 };

export interface Shoot {
  /** In seconds. Frames are timed from `from`, or from the frame just after it. */
  readonly from?: number;
  readonly to?: number;
  readonly faults?: Faults;
}

/** The camera over a venue. */
export class Film {
  /** The table, as a perfect calibration would have it. */
  readonly table: Table;
  readonly #venue: Venue;
  readonly #studio: Studio;
  readonly #things: ({ placing: Placing; group: Group } | undefined)[] = [];
  readonly #balls = new WeakMap<object, Group>();

  constructor(venue: Venue) {
    const { field, camera, wall } = venue;
    const posts = [-1, 1].flatMap((end) => Object.values(goalPost(field, end)).flat());
    const furniture = [...walls(field, wall.heightMm, wall.thickMm, wall.colour), ...posts];
    this.#venue = venue;
    this.#studio = new Studio({ ...venue, sensor: LENS, furniture });
    this.table = { field, camera, emptyBoard: this.#studio.emptyBoard };
  }

  frames(timeline: Timeline, { from = 0, to = timeline.time, faults = USUAL_CAMERA }: Shoot = {}): Generator<Timed> {
    const isBoardOn = (time: number): boolean => timeline.runs.some(({ on, off }) => time >= on && time < off);
    return this.#shoot(from, to, faults, (time) => this.#scene(timeline, time), isBoardOn);
  }

  /** The bare board, for calibration. */
  emptyFrames(seconds: number, faults: Faults = USUAL_CAMERA): Generator<Timed> {
    const bare = (): Picture => this.#studio.draw([]);
    return this.#shoot(0, seconds, faults, bare, () => false);
  }

  #shoot(
    from: number,
    to: number,
    faults: Faults,
    sceneAt: (time: number) => Picture,
    isBoardOn: (time: number) => boolean,
  ): Generator<Timed> {
    const { shutter, seed } = this.#venue;
    const camcorder = new Camcorder(shutter, faults, this.table.emptyBoard, seed);
    const first = Math.ceil(from * shutter.fps - 1e-6);
    function* taken(): Generator<Timed> {
      for (let frame = first; frame <= to * shutter.fps; frame++) {
        const [time, elapsed] = [frame / shutter.fps, (frame - first) / shutter.fps];
        yield { ...camcorder.record(sceneAt(time), elapsed, isBoardOn(time)), time: elapsed };
      }
    }
    return recorded(taken(), shutter.fps, faults, seed);
  }

  #scene(timeline: Timeline, time: number): Picture {
    const { camera, lighting } = this.#venue;
    const things = timeline.things.map((_, id) => this.#thing(timeline, id, time));
    const instants = this.#ball(timeline, time);
    const picture =
      instants.length > 1 ? this.#studio.draw(things, instants) : this.#studio.draw([...things, ...instants]);
    layArms(picture, this.#limbs(timeline, time), camera, lighting);
    return picture;
  }

  /** When the shutter opens and closes on the row in which something is seen. */
  #exposure(time: number, row: number): [number, number] {
    const { shutter, camera } = this.#venue;
    const middle = time + ((row / camera.height - 0.5) * shutter.readout) / shutter.fps;
    return [middle - shutter.exposure / 2 / shutter.fps, middle + shutter.exposure / 2 / shutter.fps];
  }

  #thing({ things }: Timeline, id: number, time: number): Group {
    const track = things[id]!;
    const [opens, closes] = this.#exposure(time, toPixel(this.#venue.camera, track.at(time).centre).v);
    const [before, now, after] = [track.at(opens), track.at((opens + closes) / 2), track.at(closes)];
    const smear = { x: after.centre.x - before.centre.x, y: after.centre.y - before.centre.y };
    const placing = Math.hypot(smear.x, smear.y) > 0.3 ? { ...now, smear } : now;
    const drawn = this.#things[id];
    if (drawn && isAsDrawn(drawn.placing, placing)) return drawn.group;
    this.#things[id] = { placing, group: place(this.#venue.cast[id]!.mould, placing) };
    return this.#things[id].group;
  }

  /** The ball at enough instants of the exposure to blur it smoothly. */
  #ball({ ball: track }: Timeline, time: number): Group[] {
    const { camera, ball: kind } = this.#venue;
    const rowAt = (when: number): number => toPixel(camera, track.at(when), track.at(when).z).v;
    const [opens, closes] = [0, 1].map(
      (end) => this.#exposure(time, rowAt(this.#exposure(time, rowAt(time))[end]!))[end]!,
    );
    const count = Math.min(
      MOST_INSTANTS,
      1 + Math.floor(distance(track.at(opens!), track.at(closes!)) / INSTANTS_APART_MM),
    );
    return steps(0.5, count).map((instant) => {
      const at = track.at(opens! + ((closes! - opens!) * instant) / count);
      const group = this.#balls.get(at) ?? ball(at, kind.lengthMm, kind.colour, (at.x + at.y) / TUMBLES_MM);
      this.#balls.set(at, group);
      return group;
    });
  }

  #limbs({ arms }: Timeline, time: number): Limb[] {
    const { seed, shutter } = this.#venue;
    return arms.flatMap((track, index) => {
      const arm = track.at(time);
      if (!arm) return [];
      const blurMm = distance(arm.tips, track.at(time + shutter.exposure / shutter.fps)?.tips ?? arm.tips);
      const isStriped = (seed + (index >> 1)) % 3 === 0;
      return solidsOfArm(seed, index, arm).map((limb) => ({
        ...limb,
        blurMm,
        stripeMm: isStriped && limb.radius > SLEEVE.leastRadiusMm ? SLEEVE.stripeMm : undefined,
      }));
    });
  }
}

const isAsDrawn = (drawn: Placing, placing: Placing): boolean =>
  distance(drawn.centre, placing.centre) + Math.abs((drawn.liftMm ?? 0) - (placing.liftMm ?? 0)) < UNMOVED.mm &&
  Math.abs(drawn.heading - placing.heading) < UNMOVED.radians &&
  drawn.tilt === placing.tilt &&
  !drawn.smear === !placing.smear;
