import type { Field, Table } from '../../calibration/table.ts';
import type { Point, Point3 } from '../../calibration/units.ts';
import { Random } from '../../maths/random.ts';
import { type Colour, hsv } from '../../simulator/scene/colour.ts';
import { type Lighting, randomLighting } from '../../simulator/scene/light.ts';
import { randomPaint } from '../../simulator/scene/paint.ts';
import {
  type Kit,
  mouldPlayer,
  type Placing,
  passerKit,
  place,
  randomBase,
  randomKit,
} from '../../simulator/scene/player.ts';
import { ball, hand, walls } from '../../simulator/scene/props.ts';
import { develop, type Sensor } from '../../simulator/scene/sensor.ts';
import type { Solid } from '../../simulator/scene/solid.ts';
import { Stage } from '../../simulator/scene/stage.ts';
import { lookAt } from '../../simulator/scene/viewpoint.ts';
import type { Picture } from '../../video/frame.ts';

/** Everything on the table at one instant. The first eleven figures are the offense. */
export interface Tableau {
  readonly figures: readonly (Placing | undefined)[];
  readonly passer?: Placing;
  readonly hand?: { readonly tips: Point3; readonly bearing: number };
  /** `travel` is how far it goes while the shutter is open. */
  readonly ball?: { readonly at: Point3; readonly travel?: Point3 };
}

/** A small board, so that a small picture shows it in the usual detail. */
export const FIELD: Field = {
  lengthMm: 600,
  widthMm: 350,
  stripeMm: 2.5,
  endZoneMm: 60,
  walls: { left: -78, right: 678, top: -198, bottom: 198, errorMm: 0.5 },
  goal: { widthMm: 100, crossbarMm: 48, behindGoalLineMm: 80 },
};
export const BASE = { lengthMm: 28, widthMm: 19 };
export const BALL_MM = 8;

const SIZE = { width: 960, height: 540 };
const CAMERA: Point3 = { x: 310, y: 25, z: 850 };
const MIDFIELD: Point = { x: 300, y: 0 };
const SENSOR: Sensor = { blurPx: 0.5, sharpening: 0, noiseLevels: 1, quantum: 0 };
const FELT: Colour = [0.85, 0.82, 0.75];

/** A seeded table with two teams, which draws any tableau. */
export class Studio {
  readonly table: Table;
  readonly #random: Random;
  readonly #stage: Stage;
  readonly #lighting: Lighting;
  readonly #walls: Solid[];
  readonly #moulds: Solid[][];
  readonly #passer: Solid[];
  readonly #seed: number;

  constructor(seed: number) {
    const random = new Random(seed);
    const centre = { u: (SIZE.width - 1) / 2, v: (SIZE.height - 1) / 2 };
    const lens = { ...SIZE, centre, focal: 1010, k1: -0.04, k2: 0 };
    const camera = { ...lens, position: CAMERA, rotation: lookAt(CAMERA, MIDFIELD, 0.01) };
    const paint = randomPaint(random, FIELD);
    const kit = (jersey: Colour): Kit => ({
      ...randomKit(random, { ...randomBase(random, paint.turf), ...BASE }),
      jersey,
    });
    const kits = [kit(hsv(215, 0.85, 0.8)), kit(hsv(40, 0.85, 0.95))];
    this.#seed = seed;
    this.#random = random;
    this.#stage = new Stage(camera, paint);
    this.#lighting = { ...randomLighting(random), exposure: [0.85, 0.85, 0.8] };
    this.#walls = walls(FIELD, 14, 10, hsv(0, 0.7, 0.5));
    this.#moulds = kits.flatMap((each) => Array.from({ length: 11 }, () => mouldPlayer(random, each)));
    this.#passer = mouldPlayer(random, passerKit(random));
    this.table = { field: FIELD, camera, emptyBoard: this.draw({ figures: [] }) };
  }

  draw(tableau: Tableau): Picture {
    const solids = [
      ...this.#walls,
      ...tableau.figures.flatMap((placing, i) => (placing ? place(this.#moulds[i]!, placing) : [])),
      ...(tableau.passer ? place(this.#passer, tableau.passer) : []),
      ...(tableau.hand ? hand(new Random(this.#seed), tableau.hand.tips, tableau.hand.bearing) : []),
      ...(tableau.ball ? ball(tableau.ball.at, BALL_MM, FELT, tableau.ball.travel) : []),
    ];
    return develop(this.#stage.draw(solids, this.#lighting), SIZE.width, SIZE.height, SENSOR, this.#random);
  }
}
