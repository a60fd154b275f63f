// A seeded table, with its camera, light, teams and ball. Whatever the options leave open is drawn from the seed.
import { type Camera, toPixel } from '../calibration/camera.ts';
import type { Field, Rig } from '../calibration/table.ts';
import { Random } from '../maths/random.ts';
import { randomCast, type Strips, type Thing } from './cast.ts';
import type { Ball } from './physics/ball.ts';
import { anyColour, type Colour, green, hsv, white } from './scene/colour.ts';
import type { Lighting } from './scene/light.ts';
import { type Paint, randomLogo, randomPaint, type Scheme } from './scene/paint.ts';
import { direction } from './scene/solid.ts';
import { lookAt } from './scene/viewpoint.ts';

export interface TableOptions {
  /** Between the goal lines. */
  readonly lengthMm?: number;
  /** How far the camera is from straight overhead, toward the bottom of the picture. */
  readonly tiltDegrees?: number;
  /** How far the board is turned in the picture. */
  readonly rollDegrees?: number;
  readonly fps?: number;
  /** The picture's height in pixels. It is 16 by 9. */
  readonly rows?: number;
  readonly ball?: 'white' | 'brown';
  /** The away team stands on clear bases. */
  readonly clearBases?: boolean;
  /** One lamp casts most of the light; otherwise it is too even for shadows. */
  readonly lamp?: boolean;
  /** The colours of the board and the teams. */
  readonly livery?: Livery;
}

export interface Livery extends Scheme {
  readonly wall?: Colour;
  readonly logo?: boolean;
  readonly strips?: Strips;
}

export interface Shutter {
  readonly fps: number;
  /** As shares of a frame's period: how long a row is exposed, and how much later the last row is than the first. */
  readonly exposure: number;
  readonly readout: number;
}

export interface Venue extends Rig {
  readonly seed: number;
  readonly shutter: Shutter;
  readonly paint: Paint;
  readonly lighting: Lighting;
  readonly wall: { readonly heightMm: number; readonly thickMm: number; readonly colour: Colour };
  readonly ball: Ball & { readonly lengthMm: number; readonly colour: Colour };
  readonly cast: readonly Thing[];
}

export function randomVenue(seed: number, options: TableOptions = {}): Venue {
  const random = new Random(seed ^ 0x5eed);
  const drawn: Required<TableOptions> = {
    lengthMm: random.between(600, 950),
    tiltDegrees: random.chance(0.3) ? random.between(20, 40) : random.between(0, 8),
    rollDegrees: random.normal(1.5),
    fps: 60,
    rows: 720,
    ball: random.chance(0.3) ? 'brown' : 'white',
    clearBases: random.chance(0.2),
    lamp: random.chance(0.85),
    livery: {},
  };
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const chosen: Required<TableOptions> = { ...drawn, ...Object.fromEntries(given) };
  const field = fieldOf(random, chosen.lengthMm);
  const { livery } = chosen;
  const surround = hsv(random.between(15, 45), random.between(0.1, 0.6), random.between(0.2, 0.65));
  const paint = randomPaint(random, field, { turf: green(random), surround, numbered: true, ...livery });
  const logo = (livery.logo ?? random.chance(0.6)) ? randomLogo(random, { x: field.lengthMm / 2, y: 0 }) : [];
  const lengthMm = random.between(7.5, 10);
  const [pale, brown] = [white(random), hsv(random.between(20, 30), 0.65, random.between(0.45, 0.6))];
  return {
    seed,
    field,
    camera: cameraOn(random, field, chosen),
    shutter: {
      fps: chosen.fps,
      exposure: Math.min(0.9, random.between(0.003, 0.008) * chosen.fps),
      readout: random.between(0.3, 0.8),
    },
    paint: { ...paint, marks: [...paint.marks, ...logo] },
    lighting: lightingOf(random, chosen.lamp),
    wall: {
      heightMm: random.between(11, 18),
      thickMm: random.between(8, 16),
      colour: livery.wall ?? anyColour(random),
    },
    ball: {
      lengthMm,
      colour: chosen.ball === 'white' ? pale : brown,
      radiusMm: 0.3 * lengthMm,
      dragPerMm: random.between(0.00015, 0.0006),
      bounciness: random.between(0.2, 0.4),
      slip: random.between(0.5, 0.7),
    },
    cast: randomCast(random, field, paint.turf, chosen.clearBases, livery.strips),
  };
}

function fieldOf(random: Random, length: number): Field {
  const lengthMm = Math.round(length);
  const widthMm = Math.round(Math.max(370, lengthMm * random.between(0.54, 0.64)));
  const endZoneMm = lengthMm / 10;
  const [end, side] = [endZoneMm + random.between(22, 40), widthMm / 2 + random.between(22, 36)];
  return {
    lengthMm,
    widthMm,
    stripeMm: random.between(2, 3.5),
    endZoneMm,
    walls: { left: -end, right: lengthMm + end, top: -side, bottom: side, errorMm: 0.5 },
    goal: { widthMm: random.whole(80, 110), crossbarMm: random.whole(40, 55), behindGoalLineMm: endZoneMm },
  };
}

/** The share of the picture that the walls span. */
const FILLS = 0.92;

function cameraOn(random: Random, field: Field, { tiltDegrees, rollDegrees, rows }: Required<TableOptions>): Camera {
  const [tilt, roll] = [(tiltDegrees * Math.PI) / 180, (rollDegrees * Math.PI) / 180];
  const middle = { x: field.lengthMm / 2, y: 0 };
  const range = field.lengthMm * random.between(1.3, 1.6);
  const position = { x: middle.x + random.normal(20), y: range * Math.sin(tilt), z: range * Math.cos(tilt) };
  const [width, height] = [2 * Math.round((rows * 8) / 9), rows];
  const centre = { u: (width - 1) / 2, v: (height - 1) / 2 };
  const rotation = lookAt(position, { ...middle, y: 0.06 * position.y }, roll);
  const unit = { width, height, centre, focal: 1, k1: random.between(-0.08, 0), k2: 0, position, rotation };
  const { left, right, top, bottom } = field.walls;
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => toPixel(unit, { x, y })));
  const reach = corners.flatMap(({ u, v }) => [Math.abs(u / centre.u - 1), Math.abs(v / centre.v - 1)]);
  return { ...unit, focal: FILLS / Math.max(...reach) };
}

function lightingOf(random: Random, lamp: boolean): Lighting {
  const share = random.between(0.4, 0.65);
  const toward = direction(random.angle(), random.between(0.85, 1.2));
  const [softMm, level, warmth] = [random.between(0.6, 2), random.between(0.75, 0.95), random.between(-0.05, 0.2)];
  return {
    lamps: lamp ? [{ toward, share, softMm }] : [],
    ambient: lamp ? 1 - share : 1,
    exposure: [level * (1 + warmth / 2), level, level * (1 - warmth)],
    glare: 0,
    gloss: random.between(0.1, 0.4),
  };
}
