import { maxBy } from '../../maths/statistics.ts';
import { Refusal } from '../../refusal.ts';
import type { Picture } from '../../video/frame.ts';
import { toPixel } from '../camera.ts';
import type { Priors } from '../camera-fit.ts';
import type { Measurements } from '../measurements.ts';
import { lumaOf, type Plane } from '../plane.ts';
import { cornersOf } from '../table.ts';
import type { Pixel } from '../units.ts';
import { guessCorners } from './corners.ts';
import { cornerOrders, type FieldFit, FREE_WIDTH, fitField } from './fit-field.ts';
import { type Extent, GAPS } from './marks.ts';

/** The picture may show a field, but it takes a person to say where. */
export class FieldNotFound extends Refusal {}

/** Width over length: boards run from 0.5 to 0.67. */
const USUAL_SHAPE = 0.6;
/** A tape reads a field's width to about this share of it. */
const TAPE_ERROR = 0.002;
/** Unaided, the goal lines must beat any others by this much: about the worth of one end line. */
const LEAST_MARGIN = 0.3;

/** Returns the fit, and the `paint` it was made on: the picture with its lines lighter than the turf. */
export function findField(
  picture: Picture,
  given: Measurements,
  corners?: readonly Pixel[],
): { paint: Plane; fit: FieldFit } {
  const extent = { lengthMm: given.lengthMm, widthMm: given.widthMm ?? USUAL_SHAPE * given.lengthMm };
  const priors = {
    heightMm: given.cameraHeightMm,
    widthError: given.widthMm === undefined ? FREE_WIDTH : TAPE_ERROR,
  };
  for (const paint of paints(picture)) {
    const fit = bestOf(corners ? fitsBetween(corners, paint, extent, priors) : fitsUnaided(paint, extent, priors));
    if (fit) return { paint, fit };
  }
  throw new FieldNotFound(
    corners
      ? 'No field lies between those corners; give the four places where the goal lines meet the inner edges of the sidelines.'
      : 'Cannot find a field in the picture; get the whole empty board in view, or give the four corners where the goal lines meet the sidelines.',
  );
}

/** As it is, and then as a negative, for a snow-white board. */
function* paints(picture: Picture): Generator<Plane> {
  yield lumaOf(picture);
  yield { ...lumaOf(picture), data: picture.y.map((level) => 255 - level) };
}

/** Stops at the first that has every yard line. */
function bestOf(fits: Iterable<FieldFit>): FieldFit | undefined {
  const partial: FieldFit[] = [];
  for (const fit of fits) {
    if (fit.linesFound >= GAPS - 1) return fit;
    partial.push(fit);
  }
  return maxBy(partial, ({ linesFound }) => linesFound);
}

function* fitsBetween(corners: readonly Pixel[], paint: Plane, extent: Extent, priors: Priors): Generator<FieldFit> {
  for (const order of cornerOrders(corners)) {
    const fit = fitField(paint, order, extent, priors);
    if (fit?.slip.arePainted) yield fit;
  }
}

function* fitsUnaided(paint: Plane, extent: Extent, priors: Priors): Generator<FieldFit> {
  for (const guess of guessCorners(paint)) {
    let fit = fitField(paint, cornerOrders(guess)[0]!, extent, priors);
    for (let tries = 0; fit && fit.slip.lines !== 0 && tries < 2; tries++) {
      const { camera, field, slip } = fit;
      const slipped = cornersOf(field).map(({ x, y }) =>
        toPixel(camera, { x: x + (slip.lines * field.lengthMm) / GAPS, y }),
      );
      fit = fitField(paint, slipped, extent, priors);
    }
    if (fit?.slip.lines === 0 && fit.slip.margin > LEAST_MARGIN && fit.slip.arePainted) yield fit;
  }
}
