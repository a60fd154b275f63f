// What the painted lines tell about a rig's lens and light.

import { pixelsPerMm } from '../../calibration/camera.ts';
import { USUAL_EQUIPMENT } from '../../calibration/equipment.ts';
import { lumaOf } from '../../calibration/plane.ts';
import { reader } from '../../calibration/survey/marks.ts';
import { profileOf } from '../../calibration/survey/profile.ts';
import { cornersOf, type Table } from '../../calibration/table.ts';
import { mmPerYard } from '../../calibration/units.ts';
import { median, quantile, steps } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';

export interface Optics {
  /** The length of a ball in the corner where it is smallest. */
  readonly ballPx: number;
  /** How far a sharp edge is smeared: its height over its steepest slope. */
  readonly blurMm: number;
  /** The share of the lines' contrast that is washed out where the glare is worst. */
  readonly glare: number;
  /** The level of the white paint, from 0 for black to 1 where the camera clips. */
  readonly white: number;
}

/** One look across a yard line, in grey levels. */
interface Crossing {
  readonly paint: number;
  readonly turf: number;
  readonly blurMm: number;
}

const [BLACK, WHITE] = [16, 235];
/** A crossing with less of the usual contrast than this is a logo or a figure, and has no line to judge by. */
const LEAST_CONTRAST = 0.25;
/** Glare worth mending covers at least this share of the field. */
const GLARE_PATCH = 0.03;

/** `table` must be registered to `picture`. */
export function measureOptics({ field, camera }: Table, picture: Picture): Optics {
  const yard = mmPerYard(field);
  const read = reader(lumaOf(picture));
  const crossings = steps(5, 95, 5).flatMap((yards) =>
    steps(-0.42, 0.42, 0.07).flatMap((share): Crossing[] => {
      const [x, y] = [yards * yard, share * field.widthMm];
      const cut = { from: x - 0.8 * yard, to: x + 0.8 * yard, span: [y - 2 * yard, y + 2 * yard] as const, samples: 7 };
      const { levels, mmAt } = profileOf(camera, read, { axis: 'x', ...cut });
      const [before, after, paint] = [levels[0]!, levels.at(-1)!, Math.max(...levels)];
      const steepest = Math.max(...levels.slice(1).map((level, i) => Math.abs(level - levels[i]!)));
      const turf = (before + after) / 2;
      const isBare = Math.abs(before - after) < (paint - turf) / 2;
      return isBare ? [{ paint, turf, blurMm: ((paint - turf) / steepest) * (mmAt(1) - mmAt(0)) }] : [];
    }),
  );
  const contrast = median(crossings.map(({ paint, turf }) => paint - turf));
  const lines = crossings.filter(({ paint, turf }) => paint - turf > LEAST_CONTRAST * contrast);
  // Uneven light scales turf and paint alike. Glare adds to both, and so raises their ratio.
  const veils = lines.map(({ paint, turf }) => (turf - BLACK) / (paint - BLACK));
  const clear = quantile(veils, 0.25);
  return {
    ballPx: USUAL_EQUIPMENT.ballLength.mm * Math.min(...cornersOf(field).map((corner) => pixelsPerMm(camera, corner))),
    blurMm: median(lines.map(({ blurMm }) => blurMm)),
    glare: (quantile(veils, 1 - GLARE_PATCH) - clear) / (1 - clear),
    white: (median(lines.map(({ paint }) => paint)) - BLACK) / (WHITE - BLACK),
  };
}
