// Films a whole generated table with the training renderer. Only the tiles in which something changed are drawn again.
import { type Camera, toPixel } from '../../src/calibration/camera.ts';
import type { Field, Table } from '../../src/calibration/table.ts';
import type { Point3 } from '../../src/calibration/units.ts';
import { Random } from '../../src/maths/random.ts';
import { type Colour, hsv } from '../../src/simulator/scene/colour.ts';
import type { Lighting } from '../../src/simulator/scene/light.ts';
import { randomPaint } from '../../src/simulator/scene/paint.ts';
import { type Kit, mouldPlayer, type Placing, passerKit, place } from '../../src/simulator/scene/player.ts';
import { ball, hand, walls } from '../../src/simulator/scene/props.ts';
import { develop } from '../../src/simulator/scene/sensor.ts';
import { direction, hullOf, moved, type Solid } from '../../src/simulator/scene/solid.ts';
import { Stage } from '../../src/simulator/scene/stage.ts';
import { lookAt } from '../../src/simulator/scene/viewpoint.ts';
import type { Picture } from '../../src/video/frame.ts';

export interface Actor extends Placing {
  /** The same id always has the same stance. */
  readonly id: number;
  readonly kit: 'home' | 'away' | 'passer';
}

export interface Shot {
  readonly actors: readonly Actor[];
  /** Fingertips, and the bearing that the arm comes in from. */
  readonly hand?: { readonly tips: Point3; readonly bearing: number };
  /** `travel` is how far it goes while the shutter is open. */
  readonly ball?: { readonly at: Point3; readonly travel?: Point3 };
  readonly props?: readonly Solid[];
}

export const FIELD: Field = {
  lengthMm: 650,
  widthMm: 400,
  stripeMm: 3,
  endZoneMm: 65,
  walls: { left: -85, right: 735, top: -225, bottom: 225, errorMm: 0.3 },
  goal: { widthMm: 100, crossbarMm: 48, behindGoalLineMm: 65 },
};

export const BASE = { lengthMm: 27, widthMm: 19, cornerMm: 3 };

const POSITION = { x: 340, y: 30, z: 900 };

export const CAMERA: Camera = {
  width: 1024,
  height: 576,
  focal: 1050,
  centre: { u: 511.5, v: 287.5 },
  k1: -0.03,
  k2: 0,
  position: POSITION,
  rotation: lookAt(POSITION, { x: 325, y: 0 }, 0.01),
};

const LIGHTING: Lighting = {
  lamps: [{ toward: direction(-2.2, 1.1), share: 0.6, softMm: 1 }],
  ambient: 0.4,
  exposure: [0.9, 0.9, 0.9],
  glare: 0,
  gloss: 0.2,
};
const SENSOR = { blurPx: 0.4, sharpening: 0, noiseLevels: 0.8, quantum: 0 };
const TILE = 64;
/** Each tile is drawn with this border, so that blur and shadows run on into the next. */
const BORDER = 4;

const kit = (jersey: Colour, helmet: Colour, base: Colour): Kit => ({
  jersey,
  helmet,
  trousers: hsv(0, 0, 0.7),
  painted: true,
  heightMm: 31,
  build: 1.1,
  base: { ...BASE, colour: base, opacity: 1, lipMm: 0, heightMm: 5, corners: [BASE.cornerMm, BASE.cornerMm] },
  plate: { colour: hsv(130, 0.7, 0.4), length: 0.7, width: 0.65, thickMm: 1.2 },
});

const KITS = {
  home: kit(hsv(25, 0.9, 0.95), hsv(0, 0, 0.9), hsv(0, 0, 0.15)),
  away: kit(hsv(200, 0.7, 0.9), hsv(50, 0.9, 0.9), hsv(0, 0, 0.15)),
  passer: passerKit(new Random(4)),
};

export class Studio {
  readonly table: Table;
  readonly #random = new Random(1);
  readonly #rim = walls(FIELD, 14, 10, hsv(220, 0.5, 0.4));
  readonly #tiles: { left: number; top: number; stage: Stage; shows?: string }[] = [];
  readonly #picture: Picture;

  constructor() {
    const { width, height, centre } = CAMERA;
    const paint = randomPaint(new Random(12), FIELD);
    for (let top = 0; top < height; top += TILE) {
      for (let left = 0; left < width; left += TILE) {
        const size = TILE + 2 * BORDER;
        const camera = {
          ...CAMERA,
          width: size,
          height: size,
          centre: { u: centre.u - left + BORDER, v: centre.v - top + BORDER },
        };
        this.#tiles.push({ left, top, stage: new Stage(camera, paint) });
      }
    }
    const plane = (share: number) => new Uint8Array(width * height * share);
    this.#picture = { width, height, y: plane(1), u: plane(1 / 4), v: plane(1 / 4) };
    this.table = { field: FIELD, camera: CAMERA, emptyBoard: this.film({ actors: [] }) };
  }

  film(shot: Shot): Picture {
    const solids = [
      ...shot.actors.flatMap((actor) => place(mouldPlayer(new Random(actor.id), KITS[actor.kit]), actor)),
      ...(shot.hand ? hand(new Random(2), shot.hand.tips, shot.hand.bearing) : []),
      ...(shot.ball ? ball(shot.ball.at, 9, hsv(0, 0, 0.95), shot.ball.travel) : []),
      ...(shot.props ?? []),
    ].map((solid) => ({ solid, key: JSON.stringify(solid), ...footprint(solid) }));
    for (const tile of this.#tiles) {
      const { left, top, stage } = tile;
      const near = solids.filter(({ u, v }) => u[1] > left && u[0] < left + TILE && v[1] > top && v[0] < top + TILE);
      const shows = near.map(({ key }) => key).join();
      if (shows === tile.shows) continue;
      tile.shows = shows;
      const light = stage.draw([...this.#rim, ...near.map(({ solid }) => solid)], LIGHTING);
      this.#paste(develop(light, stage.camera.width, stage.camera.height, SENSOR, this.#random), left, top);
    }
    const { y, u, v } = this.#picture;
    return { ...this.#picture, y: y.slice(), u: u.slice(), v: v.slice() };
  }

  #paste(tile: Picture, left: number, top: number): void {
    for (const [name, shrink] of [
      ['y', 1],
      ['u', 2],
      ['v', 2],
    ] as const) {
      for (let row = 0; row < TILE / shrink; row++) {
        const from = ((row + BORDER / shrink) * tile.width + BORDER) / shrink;
        this.#picture[name].set(
          tile[name].subarray(from, from + TILE / shrink),
          ((top / shrink + row) * CAMERA.width + left) / shrink,
        );
      }
    }
  }
}

/** The pixels that a solid or its shadow may touch. */
function footprint(solid: Solid): { u: [number, number]; v: [number, number] } {
  const { points, radius } = hullOf(solid);
  const { toward } = LIGHTING.lamps[0]!;
  const pixels = points.flatMap((point) => [
    toPixel(CAMERA, point, point.z),
    toPixel(CAMERA, moved(point, toward, -point.z / toward.z)),
  ]);
  const span = (values: number[]): [number, number] => [
    Math.min(...values) - 2 * radius - 3,
    Math.max(...values) + 2 * radius + 3,
  ];
  return { u: span(pixels.map(({ u }) => u)), v: span(pixels.map(({ v }) => v)) };
}
