// Legible words and numbers on a board, painted in straight strokes.
import { distance, type Point } from '../../calibration/units.ts';
import type { Outline } from '../../observations/base.ts';
import { offsetFrom } from '../../observations/base.ts';
import type { Colour } from './colour.ts';

/** Each glyph is lines through the keys of a telephone: 1 is the top left, and 9 the bottom right. */
const GLYPHS: Record<string, string> = {
  0: '13971',
  1: '28',
  2: '136479',
  3: '1397 46',
  4: '146 39',
  5: '314697',
  A: '7139 46',
  B: '5217964 17',
  H: '17 46 39',
  I: '13 28 79',
  K: '17 349',
  N: '7193',
  O: '13971',
  S: '314697',
  W: '17593',
};

export function written(text: string, centre: Point, heading: number, sizeMm: number, colour: Colour): PaintMark[] {
  const widthMm = 0.15 * sizeMm;
  return [...text].flatMap((glyph, place) => {
    const pointOf = (key: string): Point => {
      const [column, row] = [((Number(key) - 1) % 3) - 1, Math.floor((Number(key) - 1) / 3) - 1];
      return offsetFrom(
        { centre, heading },
        (place - (text.length - 1) / 2 + 0.24 * column) * sizeMm,
        0.43 * row * sizeMm,
      );
    };
    return GLYPHS[glyph]!.split(' ').flatMap((line) =>
      [...line.slice(1)].map((key, i) => {
        const [from, to] = [pointOf(line[i]!), pointOf(key)];
        return {
          centre: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 },
          heading: Math.atan2(to.y - from.y, to.x - from.x),
          lengthMm: distance(from, to) + widthMm,
          widthMm,
          cornerMm: widthMm / 2,
          colour,
        };
      }),
    );
  });
}

/** Every shape on the surface is a rounded rectangle: a line, a zone, a disc, or one stroke of a letter. */
export interface PaintMark extends Outline {
  readonly cornerMm: number;
  readonly colour: Colour;
}
