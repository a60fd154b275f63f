import { distance } from '../../calibration/units.ts';
import { median } from '../../maths/statistics.ts';
import { cornerOf, type Outline } from '../../observations/base.ts';
import { type Look, looksApart } from '../../observations/look.ts';
import type { Piece } from '../../observations/observation.ts';
import { CLEAR_ERROR_MM, type Found, type Gauged, PLAIN_BODY } from '../bases/detector.ts';
import { lookOf } from '../bases/look.ts';
import type { BoardRegion } from '../bases/regions.ts';
import { isOnBoard, type Sight } from './sight.ts';

export type BaseSize = Pick<Outline, 'lengthMm' | 'widthMm' | 'cornerMm'>;

/** A figure on his base, at the size that he alone was measured to be. */
export type StandingFigure = Gauged & Pick<Piece, 'kind' | 'look'> & Pick<Found, 'strength'>;

/** A base within this of the usual size is taken to be of that size, since the many measure it better than the one. */
const SAME_MOULD_MM = 3.5;
/** The passer's base covers this many times the area of a player's: less will do when the figure looks like him. */
const PASSER_AREA = { alone: 1.35, withLooks: 1.15 };
/** So many of the figures who look most like one are his teammates, even when a team is short. */
const TEAMMATES = 9;

/**
 * The figures in some regions of a still board, found with no help from where they were. `others` are the sizes of
 * the bases elsewhere. What is `lying` is a toppled figure, or a prop that looks like one.
 */
export function survey(
  { detector, view, field }: Sight,
  regions: readonly BoardRegion[],
  wanted: (found: Found) => boolean,
  others: readonly BaseSize[],
): { standing: StandingFigure[]; lying: Found[] } {
  const found = detector.find(view, regions, 2).filter((figure) => isOnBoard(figure.centre, field) && wanted(figure));
  const isBody = ({ kind, strength }: Found): boolean => kind === 'toppled' && strength >= PLAIN_BODY;
  const upright = found.filter((figure) => !isBody(figure));
  // The usual size is learned first, since a guess of the right size fits a faint base far better.
  const sized = detector.gauge(view, detector.gauge(view, upright), 'unknown');
  const rough = detector.orient(
    view,
    upright.map((figure, i) => ({ ...figure, ...mouldOf(sized[i]!, [...sized, ...others]) })),
  );
  const measured = detector.gauge(view, rough, 'unknown');
  const usualArea = median([...measured, ...others].map(({ lengthMm, widthMm }) => lengthMm * widthMm));
  const figures = measured.flatMap((base, i): StandingFigure[] => {
    const kind = kindOf(upright[i]!, base, usualArea);
    return kind ? [{ ...base, kind, strength: upright[i]!.strength, look: lookOf(view, base) }] : [];
  });
  const standing = figures.filter(
    (base, i) => !figures.slice(0, i).some(({ centre }) => distance(centre, base.centre) < 0.7 * base.widthMm),
  );
  return { standing, lying: found.filter(isBody) };
}

function kindOf({ kind, strength }: Found, base: Gauged, usualArea: number): Piece['kind'] | undefined {
  const { presence, errorMm } = base;
  // A jersey the colour of the paint can make a figure seem faintly toppled, though his base is flat and clear.
  if (kind === 'toppled') return presence > 0.95 && errorMm < CLEAR_ERROR_MM ? 'player' : undefined;
  const bulk = (base.lengthMm * base.widthMm) / usualArea;
  const isThere = Math.min(1, strength) + presence > 1.1;
  if (kind === 'passer' && (bulk > PASSER_AREA.withLooks || presence < 0.5))
    return isThere || strength > PLAIN_BODY ? 'passer' : undefined;
  if (!isThere) return undefined;
  return bulk > PASSER_AREA.alone ? 'passer' : 'player';
}

/** The size to give a base: that of the `others`, unless it is plainly of another make. */
function mouldOf(base: BaseSize, others: readonly BaseSize[]): BaseSize {
  const lengthMm = median(others.map(({ lengthMm }) => lengthMm));
  const widthMm = median(others.map(({ widthMm }) => widthMm));
  return Math.hypot(base.lengthMm - lengthMm, base.widthMm - widthMm) < SAME_MOULD_MM
    ? { lengthMm, widthMm, cornerMm: median(others.map(cornerOf)) }
    : { lengthMm: base.lengthMm, widthMm: base.widthMm, cornerMm: base.cornerMm };
}

/** The size of the bases of those who look like him, since the two teams' bases may be of different makes. */
export function teamMould<Sized extends BaseSize & { readonly look: Look }>(
  figure: Sized,
  all: readonly Sized[],
): BaseSize {
  const alike = all
    .map((other) => ({ other, apart: looksApart(figure.look, other.look) }))
    .sort((a, b) => a.apart - b.apart)
    .slice(0, TEAMMATES);
  return mouldOf(
    figure,
    alike.map(({ other }) => other),
  );
}
