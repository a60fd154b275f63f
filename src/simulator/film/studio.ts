// Draws one scene after another through the same camera, tracing again only the parts of the picture that changed.
import { type Camera, toBoard, toPixel } from '../../calibration/camera.ts';
import { Random } from '../../maths/random.ts';
import type { Picture } from '../../video/frame.ts';
import type { Bounds, Lighting } from '../scene/light.ts';
import type { Paint } from '../scene/paint.ts';
import { develop, type Sensor } from '../scene/sensor.ts';
import { hullOf, moved, type Solid } from '../scene/solid.ts';
import { Stage } from '../scene/stage.ts';

/** The solids of one thing. It has not moved for as long as it is the same array. */
export type Group = readonly Solid[];

export interface FilmSet {
  readonly camera: Camera;
  readonly paint: Paint;
  readonly lighting: Lighting;
  readonly sensor: Sensor;
  /** What is there even when the board is empty. */
  readonly furniture: readonly Solid[];
}

/** Each part is traced with this many pixels round it, so that the lens's blur runs on across its edge. */
const BORDER = 4;
/** Solids are shaded by each other up to this height. */
const SHADED_MM = 45;

export class Studio {
  readonly emptyBoard: Picture;
  readonly #set: FilmSet;
  readonly #stage: Stage;
  readonly #random = new Random(1);
  readonly #furniture: Group[];
  readonly #reaches = new WeakMap<Group, Bounds>();
  readonly #picture: Picture;
  #shown: readonly Group[] = [];
  #fast: { whole: Group; instants: readonly Group[] } = { whole: [], instants: [] };

  constructor(set: FilmSet) {
    const { width, height } = set.camera;
    const plane = (share: number): Uint8Array => new Uint8Array(width * height * share);
    this.#set = set;
    this.#stage = new Stage(set.camera, set.paint);
    this.#furniture = set.furniture.map((solid) => [solid]);
    this.#picture = { width, height, y: plane(1), u: plane(1 / 4), v: plane(1 / 4) };
    this.#trace({ left: 0, top: 0, right: width, bottom: height });
    this.emptyBoard = this.draw([]);
  }

  /** `fast` is one more thing, at several instants of the exposure. */
  draw(still: readonly Group[], fast: readonly Group[] = []): Picture {
    this.#fast = { whole: fast.flat(), instants: fast };
    const groups = fast.length > 0 ? [...still, this.#fast.whole] : still;
    const changed = [
      ...groups.filter((group) => !this.#shown.includes(group)),
      ...this.#shown.filter((group) => !groups.includes(group)),
    ];
    this.#shown = groups;
    const parts = changed.map((group) => this.#reachOf(group));
    for (const part of merged(parts.filter((each) => areaOf(each) > 0))) this.#trace(part);
    const { y, u, v } = this.#picture;
    return { ...this.#picture, y: y.slice(), u: u.slice(), v: v.slice() };
  }

  #trace(part: Bounds): void {
    const { lighting, sensor } = this.#set;
    const traced = this.#grown(part, BORDER);
    const near = [...this.#furniture, ...this.#shown].filter((group) => overlap(this.#reachOf(group), traced));
    const still = near.filter((group) => group !== this.#fast.whole).flat();
    const instants = near.includes(this.#fast.whole) ? this.#fast.instants : [[]];
    const [light, ...others] = instants.map((instant) =>
      this.#stage.drawPart([...still, ...instant], lighting, traced, this.#surfaceOf(traced)),
    ) as [Float32Array, ...Float32Array[]];
    for (const [n, other] of others.entries())
      for (let i = 0; i < light.length; i++) light[i]! += (other[i]! - light[i]!) / (n + 2);
    const drawn = develop(light, traced.right - traced.left, traced.bottom - traced.top, sensor, this.#random);
    for (const name of ['y', 'u', 'v'] as const) {
      const shrink = name === 'y' ? 1 : 2;
      for (let row = part.top; row < part.bottom; row += shrink) {
        const from = (((row - traced.top) / shrink) * drawn.width + part.left - traced.left) / shrink;
        const line = drawn[name].subarray(from, from + (part.right - part.left) / shrink);
        this.#picture[name].set(line, ((row / shrink) * this.#picture.width + part.left) / shrink);
      }
    }
  }

  /** The pixels that a group or its shadows may touch. */
  #reachOf(group: Group): Bounds {
    const { camera, lighting } = this.#set;
    const known = this.#reaches.get(group);
    if (known) return known;
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (const { points, radius } of group.map(hullOf)) {
      for (const point of points) {
        const scale = camera.focal / (camera.position.z - point.z);
        for (const lamp of [undefined, ...lighting.lamps]) {
          const at = lamp ? moved(point, lamp.toward, -point.z / lamp.toward.z) : point;
          const { u, v } = toPixel(camera, at, at.z);
          const pad = 2 + scale * (lamp ? radius / lamp.toward.z + 3 * lamp.softMm : 1.2 * radius);
          box.left = Math.min(box.left, u - pad);
          box.right = Math.max(box.right, u + pad);
          box.top = Math.min(box.top, v - pad);
          box.bottom = Math.max(box.bottom, v + pad);
        }
      }
    }
    const reach = this.#grown(box, 0);
    this.#reaches.set(group, reach);
    return reach;
  }

  /** Grown to even edges, as the colour planes need, and kept inside the picture. */
  #grown({ left, top, right, bottom }: Bounds, by: number): Bounds {
    const { width, height } = this.#picture;
    return {
      left: Math.max(0, 2 * Math.floor((left - by) / 2)),
      top: Math.max(0, 2 * Math.floor((top - by) / 2)),
      right: Math.min(width, 2 * Math.ceil((right + by) / 2)),
      bottom: Math.min(height, 2 * Math.ceil((bottom + by) / 2)),
    };
  }

  /** Where the shadows fall that can darken anything in a part. Whole millimetres keep every part on one grid. */
  #surfaceOf({ left, top, right, bottom }: Bounds): Bounds {
    const { camera, lighting } = this.#set;
    const pixels = [left, (left + right) / 2, right].flatMap((u) => [top, bottom].map((v) => ({ u, v })));
    const points = pixels.flatMap((pixel) => {
      const raised = { ...toBoard(camera, pixel, SHADED_MM), z: SHADED_MM };
      return [
        toBoard(camera, pixel),
        ...lighting.lamps.map(({ toward }) => moved(raised, toward, -SHADED_MM / toward.z)),
      ];
    });
    const pad = 3 + 3 * Math.max(0, ...lighting.lamps.map(({ softMm }) => softMm));
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    return {
      left: Math.floor(Math.min(...xs) - pad),
      top: Math.floor(Math.min(...ys) - pad),
      right: Math.max(...xs) + pad,
      bottom: Math.max(...ys) + pad,
    };
  }
}

const areaOf = ({ left, top, right, bottom }: Bounds): number => Math.max(0, right - left) * Math.max(0, bottom - top);

const overlap = (a: Bounds, b: Bounds): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const around = (a: Bounds, b: Bounds): Bounds => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** Tracing a part costs about as much as this many more pixels of one. */
const OVERHEAD = 2500;

/** Joins parts wherever tracing them together is less work. */
function merged(parts: readonly Bounds[]): Bounds[] {
  const done: Bounds[] = [];
  const waiting = [...parts];
  for (let part = waiting.pop(); part; part = waiting.pop()) {
    const own = part;
    const mate = done.findIndex((other) => areaOf(around(own, other)) < areaOf(own) + areaOf(other) + OVERHEAD);
    if (mate < 0) done.push(part);
    else waiting.push(around(part, done.splice(mate, 1)[0]!));
  }
  return done;
}
