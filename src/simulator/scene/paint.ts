import type { Field } from '../../calibration/table.ts';
import type { Point } from '../../calibration/units.ts';
import type { Random } from '../../maths/random.ts';
import { offsetFrom } from '../../observations/base.ts';
import { anyColour, type Colour, green, near, scaled, white } from './colour.ts';
import type { PaintMark } from './writing.ts';
import { written } from './writing.ts';

export interface Paint {
  readonly turf: Colour;
  /** What the board stands on. */
  readonly surround: Colour;
  /** Later marks cover earlier ones. */
  readonly marks: readonly PaintMark[];
}

export function randomField(random: Random): Field {
  const lengthMm = random.between(450, 1200);
  const widthMm = lengthMm * random.between(0.5, 0.65);
  const endZoneMm = lengthMm / 10;
  const [end, side] = [endZoneMm + random.between(12, 40), widthMm / 2 + random.between(12, 40)];
  return {
    lengthMm,
    widthMm,
    stripeMm: random.between(1.5, 4),
    endZoneMm,
    walls: { left: -end, right: lengthMm + end, top: -side, bottom: side, errorMm: 0.3 },
    goal: { widthMm: 100, crossbarMm: 48, behindGoalLineMm: endZoneMm },
  };
}

/** Whatever of a board's paint is not left to chance. */
export interface Scheme {
  readonly turf?: Colour;
  readonly margin?: Colour;
  readonly surround?: Colour;
  /** The left end zone and the right, each with a name in it. */
  readonly ends?: readonly { readonly colour: Colour; readonly name: string }[];
  /** The yard lines have true numbers. */
  readonly numbered?: boolean;
}

const anyTurf = (random: Random): Colour => (random.chance(0.92) ? green(random) : anyColour(random));

export function randomPaint(random: Random, field: Field, scheme: Scheme = {}): Paint {
  const { turf = anyTurf(random) } = scheme;
  const { lengthMm, widthMm, stripeMm, endZoneMm, walls } = field;
  const yard = lengthMm / 100;
  const chalk = white(random);
  const marks: PaintMark[] = [];
  const box = (x: number, y: number, length: number, width: number, colour: Colour): void => {
    marks.push({ centre: { x, y }, heading: 0, lengthMm: length, widthMm: width, cornerMm: 0, colour });
  };

  const margin = scheme.margin ?? (random.chance(0.6) ? near(random, turf, 0.3) : anyColour(random));
  box(
    (walls.left + walls.right) / 2,
    (walls.top + walls.bottom) / 2,
    walls.right - walls.left,
    walls.bottom - walls.top,
    margin,
  );
  const border = random.between(2, 9);
  box(lengthMm / 2, 0, lengthMm + 2 * (endZoneMm + border), widthMm + 2 * border, chalk);
  box(lengthMm / 2, 0, lengthMm, widthMm, turf);
  const mown = scaled(turf, random.chance(0.35) ? random.between(0.65, 0.9) : 1);
  for (let x = 2.5; x < 100; x += 10) box(x * yard, 0, 5 * yard, widthMm, mown);
  for (const x of [-endZoneMm / 2, lengthMm + endZoneMm / 2]) {
    const end = scheme.ends?.[Number(x > 0)];
    box(x, 0, endZoneMm, widthMm, end?.colour ?? (random.chance(0.3) ? turf : anyColour(random)));
    if (end) marks.push(...written(end.name, { x, y: 0 }, (Math.sign(x) * Math.PI) / 2, endZoneMm * 0.5, chalk));
    else marks.push(...lettering(random, { x, y: 0 }, Math.PI / 2, 6, endZoneMm * 0.55, anyColour(random)));
  }
  const line = Math.min(stripeMm, random.between(1, 2.6));
  const hash = widthMm * random.between(0.06, 0.2);
  for (let x = 0; x <= 100; x++) {
    if (x % 5 === 0) box(x * yard, 0, x % 100 === 0 ? stripeMm : line, widthMm, chalk);
    else
      for (const y of [-hash, hash, yard - widthMm / 2, widthMm / 2 - yard]) box(x * yard, y, line * 0.8, yard, chalk);
    if (x % 10 !== 0 || x % 100 === 0) continue;
    for (const y of [-0.33, 0.33]) {
      const at = { x: x * yard, y: y * widthMm };
      if (scheme.numbered) marks.push(...written(`${Math.min(x, 100 - x)}`, at, y < 0 ? Math.PI : 0, 3 * yard, chalk));
      else marks.push(...lettering(random, at, 0, 2, 3 * yard, chalk));
    }
  }
  return { turf, surround: scheme.surround ?? anyColour(random), marks };
}

/** Rings of colour with a letter on top. */
export function randomLogo(random: Random, centre: Point): PaintMark[] {
  const heading = random.angle();
  const [length, aspect, round] = [random.between(20, 140), random.between(0.5, 1), random.between(0.1, 0.5)];
  const rings = [1, random.between(0.85, 0.95), random.between(0.5, 0.8)].map((share) => {
    const widthMm = length * share * aspect;
    return { centre, heading, lengthMm: length * share, widthMm, cornerMm: widthMm * round, colour: anyColour(random) };
  });
  return [...rings, ...lettering(random, centre, heading, random.whole(0, 2), length * 0.35, anyColour(random))];
}

/** Strokes that look like writing from a distance, which is all that a network needs of it. */
function lettering(
  random: Random,
  centre: Point,
  heading: number,
  count: number,
  sizeMm: number,
  colour: Colour,
): PaintMark[] {
  const widthMm = sizeMm * random.between(0.12, 0.22);
  return Array.from({ length: count * 4 }, (_, stroke) => {
    const upright = stroke % 2 === 0;
    const slot = random.whole(-1, 1) * sizeMm;
    const ahead = ((stroke >> 2) - (count - 1) / 2) * sizeMm + (upright ? slot * 0.25 : 0);
    return {
      centre: offsetFrom({ centre, heading }, ahead, upright ? 0 : slot * 0.42),
      heading: heading + (upright ? Math.PI / 2 : 0) + (random.chance(0.25) ? random.normal(0.4) : 0),
      lengthMm: sizeMm * (upright ? 1 : 0.65),
      widthMm,
      cornerMm: widthMm * 0.4,
      colour,
    };
  });
}
