// Whether a picture that is to be kept as the empty board has figures on it. The detector needs an empty board to
// compare with, so one is made up: a field's paint repeats every twenty yards, and its figures do not.
import { toBoard, toPixel } from '../../calibration/camera.ts';
import type { Table } from '../../calibration/table.ts';
import { mmPerYard, type Point } from '../../calibration/units.ts';
import { median } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';
import { CLEAR_ERROR_MM, Detector } from '../bases/detector.ts';
import { sightOf } from '../pieces/sight.ts';
import { survey } from '../pieces/survey.ts';
import { AS_CALIBRATED } from '../scene/light.ts';

const PERIOD_YARDS = 20;
const PERIODS = 5;
/** Numerals and logos do not repeat either, and can look faintly like figures. Only a plain one counts. */
const PLAIN = { strength: 0.9, presence: 0.95 };

/** `plane` with each sample of the field replaced by the median of those whole periods along from it. */
function repeatingPart({ field, camera }: Table, plane: Uint8Array, step: number): Uint8Array {
  const [width, height] = [Math.ceil(camera.width / step), Math.ceil(camera.height / step)];
  const period = PERIOD_YARDS * mmPerYard(field);
  return plane.map((own, at) => {
    const { x, y } = toBoard(camera, { u: step * (at % width), v: step * Math.floor(at / width) });
    if (x < 0 || x > field.lengthMm || Math.abs(y) > field.widthMm / 2) return own;
    const levels: number[] = [];
    for (let along = 0; along < PERIODS; along++) {
      const { u, v } = toPixel(camera, { x: (x % period) + along * period, y });
      const [column, row] = [Math.round(u / step), Math.round(v / step)];
      if (column >= 0 && row >= 0 && column < width && row < height) levels.push(plane[row * width + column]!);
    }
    return median(levels);
  });
}

/** Where figures stand between the goal lines in a table's picture of its empty board. */
export async function leftOnBoard(table: Table): Promise<Point[]> {
  const { emptyBoard: picture, field } = table;
  const [y, u, v] = [
    repeatingPart(table, picture.y, 1),
    repeatingPart(table, picture.u, 2),
    repeatingPart(table, picture.v, 2),
  ];
  const emptyBoard: Picture = { ...picture, y, u, v };
  const sight = sightOf(await Detector.load(), { ...table, emptyBoard }, picture, AS_CALIBRATED);
  const { standing } = survey(sight, [field.walls], () => true, []);
  return standing
    .filter(
      ({ strength, presence, errorMm }) =>
        strength > PLAIN.strength && presence > PLAIN.presence && errorMm < CLEAR_ERROR_MM,
    )
    .map(({ centre }) => centre);
}
