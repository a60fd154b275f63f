// Training scenes: a patch of some board, under some camera and light, with a crowd on it.
import { type Camera, toBoard, toPixel } from '../calibration/camera.ts';
import type { Field } from '../calibration/table.ts';
import { distance, type Point } from '../calibration/units.ts';
import type { Random } from '../maths/random.ts';
import { clamp } from '../maths/statistics.ts';
import { gapBetween, type Outline, offsetFrom } from '../observations/base.ts';
import { anyColour, type Colour, near, scaled } from '../simulator/scene/colour.ts';
import { randomLighting } from '../simulator/scene/light.ts';
import { randomField, randomLogo, randomPaint } from '../simulator/scene/paint.ts';
import {
  type BaseMould,
  type Kit,
  mouldPlayer,
  type Placing,
  passerKit,
  place,
  randomBase,
  randomKit,
} from '../simulator/scene/player.ts';
import { hand, randomProp, walls } from '../simulator/scene/props.ts';
import { develop, randomSensor } from '../simulator/scene/sensor.ts';
import { direction, Ray, type Solid } from '../simulator/scene/solid.ts';
import { Stage } from '../simulator/scene/stage.ts';
import { lookAt } from '../simulator/scene/viewpoint.ts';
import type { View } from '../vision/bases/window.ts';

/** A figure as it was drawn. A toppled one is labelled at his waist, heading toward his head. */
export interface Label extends Outline {
  readonly kind: 'standing' | 'toppled' | 'passer';
  readonly corners: BaseMould['corners'];
  /** Under a hand: finding him is neither right nor wrong. */
  readonly covered: boolean;
}

export interface Patch {
  readonly view: View;
  readonly centre: Point;
  /** The direction of the picture's rows on the board. */
  readonly roll: number;
  readonly labels: readonly Label[];
}

export const PATCH_MM = 170;

/** Painting a board and its empty picture costs as much as a crowd, so each serves several. */
const CROWDS_PER_BOARD = 3;

export function* patches(random: Random): Generator<Patch, never> {
  for (;;) {
    const field = randomField(random);
    const { left, right, top, bottom } = field.walls;
    const centre = { x: random.between(left + 30, right - 30), y: random.between(top + 30, bottom - 30) };
    const roll = random.angle();
    const camera = cameraOver(random, centre, roll);
    const paint = randomPaint(random, field);
    const logos = random.chance(0.45) ? randomLogo(random, scatter(random, centre, 60)) : [];
    const stage = new Stage(camera, { ...paint, marks: [...paint.marks, ...logos] });
    const rim = walls(field, random.between(8, 25), random.between(5, 20), anyColour(random));
    const [lighting, sensor] = [randomLighting(random), randomSensor(random)];
    const { width, height } = camera;
    const empty = develop(stage.draw(rim, lighting), width, height, { ...sensor, noiseLevels: 0.5 }, random);
    for (let crowd = 0; crowd < CROWDS_PER_BOARD; crowd++) {
      const { solids, labels } = randomCrowd(random, field, centre, paint.turf, camera);
      // The light may have changed since the empty board was pictured, and registration is never perfect.
      const relit = random.chance(0.1) ? { ...lighting, lamps: randomLighting(random).lamps } : lighting;
      const exposure = scaled(near(random, scaled(lighting.exposure, 0.5), 0.04), 2 * Math.exp(random.normal(0.1)));
      const light = stage.draw([...rim, ...solids], { ...relit, exposure });
      if (random.chance(0.2)) shadeByArm(random, light, width);
      const picture = develop(light, width, height, sensor, random);
      const emptyBoard = shifted(empty, random.normal(0.35), random.normal(0.35));
      yield { view: { camera, picture, emptyBoard, gain: 1 }, centre, roll, labels };
    }
  }
}

/** The soft shadow of an arm or a head that is itself out of view: a band across the picture. */
function shadeByArm(random: Random, light: Float32Array, width: number): void {
  const { x: du, y: dv } = direction(random.angle());
  const middle = (width * (du + dv + random.between(-1, 1))) / 2;
  const [half, soft, depth] = [random.between(20, 120), random.between(3, 30), random.between(0.3, 0.8)];
  for (let i = 0; i < light.length; i++) {
    const pixel = (i / 3) | 0;
    const inside = (half - Math.abs((pixel % width) * du + ((pixel / width) | 0) * dv - middle)) / soft;
    light[i]! *= 1 - depth * clamp(0.5 + inside, 0, 1);
  }
}

function shifted(picture: View['picture'], du: number, dv: number): View['picture'] {
  const { width, y } = picture;
  const [across, down] = [Math.min(1, Math.abs(du)), Math.min(1, Math.abs(dv))];
  const [beside, below] = [Math.sign(du), Math.sign(dv) * width];
  const slid = y.slice();
  for (let i = width + 1; i < y.length - width - 1; i++) {
    const near = y[i]! + across * (y[i + beside]! - y[i]!);
    slid[i] = 0.5 + near + down * (y[i + below]! + across * (y[i + below + beside]! - y[i + below]!) - near);
  }
  return { ...picture, y: slid };
}

/** Sees the patch from straight above, from the corner of a wide lens, or from a tripod at the side. */
function cameraOver(random: Random, centre: Point, roll: number): Camera {
  const z = random.between(550, 1400);
  const position = { ...offsetFrom({ centre, heading: random.angle() }, z * 1.25 * random.next() ** 1.6, 0), z };
  const scale = random.between(0.92, 1.35) ** 2;
  const size = 4 * Math.ceil((PATCH_MM * scale) / 4);
  const isTripod = distance(position, centre) > z * random.between(0.3, 0.8);
  const rotation = lookAt(position, scatter(random, isTripod ? centre : position, z * 0.15), roll);
  const camera = {
    width: size,
    height: size,
    focal: scale * (isTripod ? Math.hypot(z, distance(position, centre)) : z),
    centre: { u: 0, v: 0 },
    k1: 0,
    k2: 0,
    position,
    rotation,
  };
  const { u, v } = toPixel(camera, centre);
  return { ...camera, centre: { u: size / 2 - u, v: size / 2 - v } };
}

const scatter = (random: Random, { x, y }: Point, mm: number): Point => ({
  x: x + random.between(-mm, mm),
  y: y + random.between(-mm, mm),
});

function randomCrowd(
  random: Random,
  field: Field,
  middle: Point,
  turf: Colour,
  camera: Camera,
): { solids: Solid[]; labels: Label[] } {
  const base = randomBase(random, turf);
  const other = random.pick([base, { ...base, colour: anyColour(random) }, randomBase(random, turf)]);
  const kits = [randomKit(random, base), randomKit(random, other)];
  const [axis, disorder, blurMm] = [random.angle(), random.pick([0.05, 0.25, 0.6, 3]), random.pick([0, 0, 1.5, 5])];
  const solids: Solid[] = [];
  const placed: Omit<Label, 'covered'>[] = [];
  const count = random.whole(7, 20);
  /** The chance that a figure stands shoulder to shoulder with the last, as linemen do. */
  const rows = random.pick([0, 0.3, 0.7]);
  let team = 0;
  for (let tries = 0; tries < 80 && placed.length < count; tries++) {
    const kind = random.chance(0.1) ? 'toppled' : random.chance(0.05) ? 'passer' : 'standing';
    if (!random.chance(rows)) team = random.whole(0, 1);
    const kit = kind === 'passer' ? passerKit(random) : kits[team]!;
    const size = kind === 'toppled' ? { lengthMm: kit.heightMm + 4, widthMm: 14 } : kit.base;
    const heading = axis + team * Math.PI + random.normal(kind === 'standing' ? disorder : 3);
    const loose = {
      centre: scatter(random, middle, PATCH_MM / 2 - 15),
      heading,
      lengthMm: size.lengthMm,
      widthMm: size.widthMm,
    };
    const beside = kind === 'standing' && placed.length > 0 && random.chance(rows) ? placed.at(-1) : undefined;
    const outline = beside
      ? abreastOf(random, loose, beside)
      : placed.length > 0 && random.chance(0.7)
        ? pushedUpTo(random, loose, random.pick(placed))
        : loose;
    // A fallen figure may lie across a neighbour's base.
    const overlaps = (label: (typeof placed)[number]): boolean =>
      gapBetween(label, outline).mm < (kind === 'toppled' || label.kind === 'toppled' ? -7 : -0.5) ||
      distance(label.centre, outline.centre) < 17;
    if (!isInside(outline, field, middle) || placed.some(overlaps)) continue;
    const smear = offsetFrom({ centre: { x: 0, y: 0 }, heading }, blurMm * random.next(), 0);
    const placing = kind === 'toppled' ? lying(random, outline, kit) : { ...outline, smear };
    solids.push(...place(mouldPlayer(random, kit), placing));
    placed.push({ ...outline, kind, corners: kit.base.corners });
  }
  while (random.chance(0.45)) {
    const centre = scatter(random, middle, PATCH_MM / 2);
    const prop = { centre, heading: 0, lengthMm: 12, widthMm: 12 };
    if (placed.every((label) => gapBetween(label, prop).mm > 0)) solids.push(...randomProp(random, centre));
  }
  const tips = { ...scatter(random, middle, PATCH_MM / 2), z: random.between(12, 70) };
  const arm = random.chance(0.18) ? hand(random, tips, random.angle()) : [];
  const labels = placed.map((label) => ({ ...label, covered: isCovered(camera, label.centre, arm) }));
  return { solids: [...solids, ...arm], labels };
}

const abreastOf = (random: Random, outline: Outline, neighbour: Outline): Outline => ({
  ...outline,
  heading: neighbour.heading + random.normal(0.05),
  centre: offsetFrom(neighbour, random.normal(1.5), (outline.widthMm + neighbour.widthMm) / 2 + random.between(0.5, 5)),
});

/** Brings an outline up to a neighbour, until it touches or nearly does. */
function pushedUpTo(random: Random, outline: Outline, neighbour: Outline): Outline {
  const bearing =
    neighbour.heading + (random.chance(0.5) ? random.angle() : random.whole(0, 3) * (Math.PI / 2) + random.normal(0.1));
  const gap = random.chance(0.5) ? 0 : random.between(0, 5);
  const at = (reach: number): Outline => ({
    ...outline,
    centre: offsetFrom({ ...neighbour, heading: bearing }, reach, 0),
  });
  let reach = 50;
  for (let step = 0; step < 4; step++) reach -= gapBetween(neighbour, at(reach)).mm - gap;
  return at(reach);
}

function isInside({ centre: { x, y }, widthMm }: Outline, { walls }: Field, middle: Point): boolean {
  const clear = Math.min(x - walls.left, walls.right - x, y - walls.top, walls.bottom - y);
  return clear > widthMm * 0.6 && Math.hypot(x - middle.x, y - middle.y) < PATCH_MM * 0.55;
}

/** Where to stand a figure so that, tipped over, he fills `outline`. */
function lying(random: Random, outline: Outline, { base }: Kit): Placing {
  const bearing = random.pick([0, 1, 1, 2, 3, 3]) * (Math.PI / 2);
  const edge = Math.abs(Math.cos(bearing)) > 0.5 ? base.lengthMm / 2 : base.widthMm / 2;
  const centre = offsetFrom(outline, -outline.lengthMm / 2 - edge, 0);
  return { centre, heading: outline.heading - bearing, tilt: { bearing, angle: random.between(1.15, 1.75) } };
}

function isCovered(camera: Camera, centre: Point, arm: readonly Solid[]): boolean {
  const { position } = camera;
  const { x, y } = toBoard(camera, toPixel(camera, centre, 10));
  const length = Math.hypot(x - position.x, y - position.y, position.z);
  const sight = { dx: (x - position.x) / length, dy: (y - position.y) / length, dz: -position.z / length };
  const ray = Object.assign(new Ray(), position, sight);
  return arm.some((solid) => ray.hit(solid) < Infinity);
}
