// One fixed table in the simulator's studio, for tests that pose a few figures by hand.
import type { Camera } from '../../src/calibration/camera.ts';
import type { Field, Table } from '../../src/calibration/table.ts';
import { Random } from '../../src/maths/random.ts';
import { Studio as Renderer } from '../../src/simulator/film/studio.ts';
import { type Colour, hsv } from '../../src/simulator/scene/colour.ts';
import type { Lighting } from '../../src/simulator/scene/light.ts';
import { randomPaint } from '../../src/simulator/scene/paint.ts';
import { type Kit, mouldPlayer, type Placing, passerKit, place } from '../../src/simulator/scene/player.ts';
import { hand, walls } from '../../src/simulator/scene/props.ts';
import { direction, type Solid } from '../../src/simulator/scene/solid.ts';
import { lookAt } from '../../src/simulator/scene/viewpoint.ts';
import type { Arm } from '../../src/simulator/timeline.ts';
import type { Picture } from '../../src/video/frame.ts';

export interface Actor extends Placing {
  /** The same id always has the same stance. */
  readonly id: number;
  readonly kit: 'home' | 'away' | 'passer';
}

export interface Shot {
  readonly actors: readonly Actor[];
  readonly hand?: Arm;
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
  readonly #renderer = new Renderer({
    camera: CAMERA,
    paint: randomPaint(new Random(12), FIELD),
    lighting: LIGHTING,
    sensor: SENSOR,
    furniture: walls(FIELD, 14, 10, hsv(220, 0.5, 0.4)),
  });
  readonly table: Table = { field: FIELD, camera: CAMERA, emptyBoard: this.#renderer.emptyBoard };
  /** The renderer draws again only the groups that it has not just been given. */
  readonly #groups = new Map<string, readonly Solid[]>();

  film({ actors, hand: arm, props = [] }: Shot): Picture {
    const groups = [
      ...actors.map((actor) => place(mouldPlayer(new Random(actor.id), KITS[actor.kit]), actor)),
      arm ? hand(new Random(2), arm.tips, arm.bearing) : [],
      props,
    ].map((solids) => {
      const key = JSON.stringify(solids);
      return this.#groups.get(key) ?? this.#groups.set(key, solids).get(key)!;
    });
    return this.#renderer.draw(groups);
  }
}
