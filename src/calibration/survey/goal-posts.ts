// A crossbar is a thin bar of known height and length behind an end zone: a ridge in the profile taken along it at
// that height, which a profile taken just past its ends lacks. Painted lines and the wall's edges show in both.
import { maxBy, mean, steps } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';
import type { Camera } from '../camera.ts';
import type { Field } from '../table.ts';
import { mmPerYard } from '../units.ts';
import { behindGoalLine, depthBehind } from './borders.ts';
import { colourProfile, difference } from './colour.ts';
import type { Extent } from './marks.ts';

/** Crossbars are up to 5 mm thick, so this far from the middle is clear of one. */
const FLANK_MM = 3.5;
/** In levels of `Colour`. */
const LEAST_CONTRAST = 15;
/** The two ends must agree this well, or one of them is lettering. */
const AGREE_MM = 4;

/** From a goal line to the plane of the uprights. Undefined unless both crossbars are seen. */
export function findGoalPlane(
  picture: Picture,
  camera: Camera,
  field: Extent & Pick<Field, 'endZoneMm'>,
  goal: Omit<Field['goal'], 'behindGoalLineMm'>,
): number | undefined {
  const yard = mmPerYard(field);
  const depths = [-1, 1].flatMap((end) => {
    const cut = {
      ...behindGoalLine(field, end, field.endZoneMm - 3 * yard, field.endZoneMm + 8 * yard),
      z: goal.crossbarMm,
      samples: 15,
    };
    const over = (from: number, to: number) =>
      colourProfile(picture, camera, { ...cut, span: [from * goal.widthMm, to * goal.widthMm] });
    const [bar, past] = [over(-0.45, 0.45), over(0.7, 1.1)];
    const ridge = ({ colours, mmAt }: typeof bar, mm: number): number => {
      const step = mmAt(1) - mmAt(0);
      const [i, flank] = [Math.round((mm - mmAt(0)) / step), Math.round(FLANK_MM / Math.abs(step))];
      const [before, here, after] = [colours[i - flank], colours[i], colours[i + flank]];
      if (!before || !here || !after) return 0;
      return Math.min(Math.hypot(...difference(here, before)), Math.hypot(...difference(here, after)));
    };
    const contrast = (mm: number): number =>
      ridge(bar, mm) - 2 * Math.max(...[-1, 0, 1].map((off) => ridge(past, mm + off)));
    const places = steps(0, bar.colours.length - 1).map(bar.mmAt);
    const best = maxBy(places, contrast);
    if (best === undefined || contrast(best) < LEAST_CONTRAST) return [];
    return depthBehind(
      field,
      mean(places.filter((mm) => Math.abs(mm - best) < FLANK_MM && contrast(mm) > contrast(best) / 2)),
    );
  });
  return depths.length === 2 && Math.abs(depths[0]! - depths[1]!) < AGREE_MM ? mean(depths) : undefined;
}
