// What the reviewer draws: the ruler and the marks.
import { toBoard, toPixel } from '../../calibration/camera.ts';
import { distance, mmPerYard, type Pixel, pixelsApart } from '../../calibration/units.ts';
import { outlineOf } from '../../evidence/plan-view.ts';
import { circle, INK, line, shape } from '../../evidence/svg.ts';
import { DRAWN_BASE_MM } from '../../observations/base.ts';
import type { Call } from '../../officiating/call.ts';
import { caption, onPaper, type Scene } from '../../review/overlays.ts';
import type { Mark } from '../../review/ruling/marks.ts';

export type Ruler = readonly [Pixel, Pixel];

/** The length on the surface. Without a calibration there are only pixels. */
export function rulerText([from, to]: Ruler, scene: Scene | undefined): string {
  if (!scene) return `${pixelsApart(from, to).toFixed(1)} px`;
  const mm = distance(toBoard(scene.camera, from), toBoard(scene.camera, to));
  return `${mm.toFixed(1)} mm · ${(mm / mmPerYard(scene.field)).toFixed(2)} yd`;
}

export function rulerDrawing(ruler: Ruler, scene: Scene | undefined, unit: number): string {
  const ends = ruler.map(onPaper);
  const above = { u: (ends[0]!.u + ends[1]!.u) / 2, v: Math.min(ends[0]!.v, ends[1]!.v) - 14 * unit };
  return [
    line(ends, { stroke: INK.night, 'stroke-width': 4 * unit }),
    line(ends, { stroke: INK.chalk, 'stroke-width': 1.5 * unit }),
    ...ends.map((end) => circle(end, 5 * unit, { stroke: INK.chalk, 'stroke-width': 1.5 * unit })),
    caption(rulerText(ruler, scene), above, 1.3 * unit),
  ].join('');
}

const MARK_INK = '#ff5df0';

/** The marks of this frame in full, and those of other frames as dots. A base is drawn whole, to be laid on the real one. */
export function marksDrawing(
  marks: readonly Mark[],
  frame: number,
  { camera }: Scene,
  call: Call,
  unit: number,
): string {
  const pen = { stroke: MARK_INK, 'stroke-width': 2 * unit };
  const draw = (mark: Mark): string => {
    if (mark.frame !== frame) return circle(onPaper(mark.pixel), 2.5 * unit, { fill: MARK_INK });
    const figure = call.evidence.figures.find(({ id }) => id === mark.figure);
    if (!figure) return circle(onPaper(mark.pixel), 4 + 4 * unit, pen);
    const outline = outlineOf({ ...figure, centre: toBoard(camera, mark.pixel, DRAWN_BASE_MM) });
    return shape(
      outline.map((point) => onPaper(toPixel(camera, point, DRAWN_BASE_MM))),
      pen,
    );
  };
  return marks.map(draw).join('');
}
