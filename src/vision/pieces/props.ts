import { distance, type Point } from '../../calibration/units.ts';
import { mean } from '../../maths/statistics.ts';
import type { Piece, Prop } from '../../observations/observation.ts';
import type { Foreground } from '../scene/background.ts';
import { CELL_MM, type Grid } from '../scene/grid.ts';

/** A figure covers the board this far from the line between his base and where the camera sees his head. */
const FIGURE_MM = 26;
/** A marker or a stake is bigger than any ball, and smaller than a hand or a sheet of paper. */
const AREA_MM2 = { least: 80, most: 2500 };

/** The things on a still board that are no part of any piece, whose `heads` are as the camera sees them. */
export function propsIn(grid: Grid, { things }: Foreground, pieces: readonly Piece[], heads: readonly Point[]): Prop[] {
  const taken = [...pieces.map(({ centre }) => centre), ...heads];
  const left = new Set<number>();
  things.forEach((isThing, cell) => {
    const place = isThing ? grid.centreOf(cell) : undefined;
    if (place && taken.every((point) => distance(point, place) > FIGURE_MM)) left.add(cell);
  });
  const steps = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * grid.columns + across));
  const props: Prop[] = [];
  for (const first of left) {
    const cells = [first];
    left.delete(first);
    for (const cell of cells) cells.push(...steps.map((step) => cell + step).filter((next) => left.delete(next)));
    const area = cells.length * CELL_MM ** 2;
    if (area < AREA_MM2.least || area > AREA_MM2.most) continue;
    const places = cells.map((cell) => grid.centreOf(cell));
    const centre = { x: mean(places.map(({ x }) => x)), y: mean(places.map(({ y }) => y)) };
    props.push({ centre, radiusMm: Math.max(...places.map((place) => distance(place, centre))) + CELL_MM / 2 });
  }
  return props;
}
