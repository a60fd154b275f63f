import type { Field } from '../../calibration/table.ts';
import { distance } from '../../calibration/units.ts';
import { median } from '../../maths/statistics.ts';
import { cornerOf, type Outline } from '../../observations/base.ts';
import { CLEAR_ERROR_MM, type Detector, type Found, type Gauged, PLAIN_BODY } from './detector.ts';
import type { Seen } from './formation.ts';
import { lookOf } from './look.ts';
import { occupied } from './regions.ts';
import type { View } from './window.ts';

export interface Standing extends Seen, Gauged {
  readonly strength: number;
}

/** A base within this of the usual size is taken to be of that size, since the many measure it better than the one. */
const SAME_MOULD_MM = 3.5;
/** The passer's base covers at least this many times the area of a player's. */
const PASSER_AREA = 1.35;

/** Everyone on a still board, found with no help from where they were. The passer figure is not a player. */
export function survey(detector: Detector, view: View, field: Field): { standing: Standing[]; toppled: Found[] } {
  const found = detector.find(view, occupied(view, field), 2).filter((figure) => isOnBoard(figure, field));
  const upright = found.filter(({ kind, strength }) => kind !== 'toppled' || strength < PLAIN_BODY);
  // The usual size is learned first, since a guess of the right size fits a faint base far better.
  const sized = detector.gauge(view, detector.gauge(view, upright), 'unknown');
  const rough = detector.orient(
    view,
    upright.map((figure, i) => ({ ...figure, ...mouldOf(sized[i]!, sized) })),
  );
  const measured = detector
    .gauge(view, rough, 'unknown')
    .map((base, i) => ({ ...base, strength: upright[i]!.strength, look: lookOf(view, base) }));
  const usualArea = median(measured.map(({ lengthMm, widthMm }) => lengthMm * widthMm));
  const players = measured.filter(({ presence, strength, errorMm, lengthMm, widthMm }, i) => {
    // A jersey the colour of the paint can make a figure seem faintly toppled, though his base is flat and clear.
    if (upright[i]!.kind === 'toppled') return presence > 0.95 && errorMm < CLEAR_ERROR_MM;
    const bulk = (lengthMm * widthMm) / usualArea;
    const isPasser = upright[i]!.kind === 'passer' ? bulk > 1.15 || presence < 0.5 : bulk > PASSER_AREA;
    return !isPasser && Math.min(1, strength) + presence > 1.1;
  });
  const standing = players.filter(
    (base, i) => !players.slice(0, i).some(({ centre }) => distance(centre, base.centre) < 0.7 * base.widthMm),
  );
  return { standing, toppled: found.filter(({ kind, strength }) => kind === 'toppled' && strength >= PLAIN_BODY) };
}

/** Spare figures often stand on the rim or on the table beside the board. */
export const isOnBoard = ({ centre: { x, y } }: Found, { walls }: Field): boolean =>
  x > walls.left && x < walls.right && y > walls.top && y < walls.bottom;

type Size = Pick<Outline, 'lengthMm' | 'widthMm' | 'cornerMm'>;

/** The size to give a base: its team's, unless it is plainly of another make. */
export function mouldOf(base: Size, team: readonly Size[]): Size {
  const lengthMm = median(team.map(({ lengthMm }) => lengthMm));
  const widthMm = median(team.map(({ widthMm }) => widthMm));
  return Math.hypot(base.lengthMm - lengthMm, base.widthMm - widthMm) < SAME_MOULD_MM
    ? { lengthMm, widthMm, cornerMm: median(team.map(cornerOf)) }
    : { lengthMm: base.lengthMm, widthMm: base.widthMm, cornerMm: base.cornerMm };
}
