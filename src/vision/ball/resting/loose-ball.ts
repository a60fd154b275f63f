import type { Region } from '../../../calibration/pixels.ts';
import { type Pixel, pixelsApart } from '../../../calibration/units.ts';
import { mean } from '../../../maths/statistics.ts';
import type { Picture } from '../../../video/frame.ts';
import { LightMeter } from '../lighting.ts';
import type { Lit } from '../search/history.ts';
import { type Colour, isShadow } from '../streak/colour.ts';
import { colourOf, crop, type Lattice, latticeOver, meanCrop } from '../streak/crop.ts';
import { type CloseUp, closeUpOf, outlineOf } from './outline.ts';

/** Changes from the empty board, in levels: one that uneven light cannot reach, and one that white on white can. */
const THRESHOLDS = [24, 10];
/** What can be seen of a ball, in square ball lengths: white paint may hide half of a white one. */
const AREA = { least: 0.12, most: 1.3 };
/** A ball is this long, as a share of what was expected. */
const LENGTH = { least: 0.65, most: 1.6 };
const LEAST_EXPLAINED = 0.6;
const MOST_STUDIED = 6;

export interface LooseSearch {
  /** Frames in which nothing moves. */
  readonly still: readonly Picture[];
  readonly emptyBoard: Picture;
  readonly ballPx: number;
  /** Things are studied in order of their distance from here. */
  readonly near: Pixel;
  readonly region: Region;
  /** Where a figure stands or leans. */
  readonly taken: (pixel: Pixel) => boolean;
}

/** Whatever lies on the board and looks like a ball, nearest first. It need not have been seen to move. */
export function looseBalls({ still, emptyBoard, ballPx, near, region, taken }: LooseSearch): CloseUp[] {
  const meter = new LightMeter();
  const [bare, ...shots] = [emptyBoard, ...still].map((frame): Lit => ({ frame, light: meter.read(frame) }));
  const lattice = latticeOver(region, 2 * Math.ceil(ballPx / 16), emptyBoard);
  const [seen, under] = [meanCrop(shots, lattice), crop(bare!, lattice)];
  const changed = new Map<number, number>();
  for (let sample = 0; sample < lattice.columns * lattice.rows; sample++) {
    const [now, was] = [colourOf(seen, sample), colourOf(under, sample)];
    const change: Colour = [now[0] - was[0], now[1] - was[1], now[2] - was[2]];
    const size = Math.hypot(...change);
    if (size > THRESHOLDS.at(-1)! && !isShadow(change, was) && !taken(pixelOf(lattice, sample)))
      changed.set(sample, size);
  }
  const over = (least: number): Set<number> =>
    new Set([...changed.keys()].filter((sample) => changed.get(sample)! > least));
  const sampleArea = (lattice.step / ballPx) ** 2;
  return THRESHOLDS.flatMap((least) => blobsOf(over(least), lattice))
    .filter(({ length }) => length * sampleArea > AREA.least && length * sampleArea < AREA.most)
    .map((blob): Pixel => ({ u: mean(blob.map(({ u }) => u)), v: mean(blob.map(({ v }) => v)) }))
    .sort((a, b) => pixelsApart(a, near) - pixelsApart(b, near))
    .filter((centre, i, all) => all.findIndex((other) => pixelsApart(other, centre) < ballPx / 2) === i)
    .slice(0, MOST_STUDIED)
    .flatMap((centre) => {
      const outline = outlineOf(closeUpOf(shots, [bare!], centre, ballPx));
      const length = outline.lengthPx / ballPx;
      const isBall = outline.explained > LEAST_EXPLAINED && length > LENGTH.least && length < LENGTH.most;
      return isBall && !taken(outline.centre) ? [closeUpOf(shots, [bare!], outline.centre, ballPx)] : [];
    })
    .filter((ball, i, all) => all.findIndex(({ centre }) => pixelsApart(centre, ball.centre) < ballPx / 2) === i);
}

const pixelOf = ({ left, top, step, columns }: Lattice, sample: number): Pixel => ({
  u: left + (sample % columns) * step,
  v: top + Math.floor(sample / columns) * step,
});

/** Empties `samples` into groups that touch. */
function blobsOf(samples: Set<number>, lattice: Lattice): Pixel[][] {
  const neighbours = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => down * lattice.columns + right));
  const blobs: Pixel[][] = [];
  for (const first of samples) {
    const blob = [first];
    samples.delete(first);
    for (const sample of blob) blob.push(...neighbours.map((by) => sample + by).filter((next) => samples.delete(next)));
    blobs.push(blob.map((sample) => pixelOf(lattice, sample)));
  }
  return blobs;
}
