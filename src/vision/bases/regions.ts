// The finder's cost goes with the area it scans, so it is shown only the parts of the board that hold something.
import { toPixel } from '../../calibration/camera.ts';
import type { Field, Table } from '../../calibration/table.ts';
import type { Point } from '../../calibration/units.ts';
import { clamp, median, steps } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';
import type { View } from './window.ts';

export interface Region {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Fine enough that no figure's shoulders fall between the probes. */
const PROBE_MM = 4;
const BLOCK_MM = 16;
/** Well above noise, and below the contrast of any jersey or its shadow. */
const CHANGED_LEVELS = 22;
const CHANGED_PROBES = 3;
/** What the finder must see round a changed block: a base lies beside its figure when the camera is off to one side. */
const CONTEXT_MM = 24;
/** Starting the finder once more costs as much as scanning this area. */
const START_UP_MM2 = 2500;

const BLACK = 16;

/** Pairs a picture with the empty board, allowing for the exposure having changed. */
export function viewOf({ camera, emptyBoard, field }: Table, picture: Picture): View {
  const ratios = steps(0.02, 1, 0.06).flatMap((along) =>
    steps(-0.45, 0.45, 0.1).map((across) => {
      const { u, v } = toPixel(camera, { x: along * field.lengthMm, y: across * field.widthMm });
      const i =
        clamp(Math.round(v), 0, picture.height - 1) * picture.width + clamp(Math.round(u), 0, picture.width - 1);
      return (picture.y[i]! - BLACK + 1) / Math.max(1, emptyBoard.y[i]! - BLACK + 1);
    }),
  );
  return { camera, picture, emptyBoard, gain: clamp(median(ratios), 0.4, 2.5) };
}

/** The parts of the board that differ from the empty board. */
export function occupied(view: View, { walls }: Field): Region[] {
  const regions: Region[] = [];
  for (let top = walls.top; top < walls.bottom; top += BLOCK_MM) {
    for (let left = walls.left; left < walls.right; left += BLOCK_MM) {
      if (changedProbes(view, left, top) < CHANGED_PROBES) continue;
      const block = around({ x: left + BLOCK_MM / 2, y: top + BLOCK_MM / 2 }, BLOCK_MM / 2 + CONTEXT_MM);
      const last = regions.at(-1);
      if (last?.top === block.top && last.right >= block.left) regions[regions.length - 1] = union(last, block);
      else regions.push(block);
    }
  }
  return merged(regions);
}

function changedProbes({ camera, picture, emptyBoard, gain }: View, left: number, top: number): number {
  const { width, height } = picture;
  let changed = 0;
  for (let y = top + PROBE_MM / 2; y < top + BLOCK_MM; y += PROBE_MM) {
    for (let x = left + PROBE_MM / 2; x < left + BLOCK_MM; x += PROBE_MM) {
      const pixel = toPixel(camera, { x, y });
      const u = Math.round(pixel.u);
      const v = Math.round(pixel.v);
      if (u < 0 || v < 0 || u >= width || v >= height) continue;
      const i = v * width + u;
      const c = (v >> 1) * ((width + 1) >> 1) + (u >> 1);
      const luma = Math.abs((picture.y[i]! - BLACK) / gain - emptyBoard.y[i]! + BLACK);
      if (
        luma + Math.abs(picture.u[c]! - emptyBoard.u[c]!) + Math.abs(picture.v[c]! - emptyBoard.v[c]!) >
        CHANGED_LEVELS
      )
        changed++;
    }
  }
  return changed;
}

export const around = ({ x, y }: Point, mm: number): Region => ({
  left: x - mm,
  top: y - mm,
  right: x + mm,
  bottom: y + mm,
});

const area = ({ left, top, right, bottom }: Region): number => (right - left) * (bottom - top);

const union = (a: Region, b: Region): Region => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** Joins regions for as long as that saves work, greatest saving first. */
export function merged(separate: readonly Region[]): Region[] {
  const regions = [...separate];
  for (;;) {
    let best = { saving: -START_UP_MM2, i: -1, j: -1 };
    for (let i = 0; i < regions.length; i++) {
      for (let j = 0; j < i; j++) {
        const saving = area(regions[i]!) + area(regions[j]!) - area(union(regions[i]!, regions[j]!));
        if (saving > best.saving) best = { saving, i, j };
      }
    }
    if (best.i < 0) return regions;
    regions[best.j] = union(regions[best.j]!, regions.splice(best.i, 1)[0]!);
  }
}
