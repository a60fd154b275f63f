// OpenCV's geometry. It takes a third of a second to load, which a camera that never moves does not pay.
import { createRequire } from 'node:module';
import type { Pixel } from '../../calibration/units.ts';
import type { Picture } from '../../video/frame.ts';
import { removingNewHooks } from '../error-hooks.ts';

interface Mat {
  readonly data: Uint8Array;
  readonly data32F: Float32Array;
  readonly data64F: Float64Array;
  empty(): boolean;
  delete(): void;
}

/** The little of OpenCV that is used. */
interface OpenCv {
  Mat: new () => Mat;
  matFromArray(rows: number, columns: number, type: number, values: ArrayLike<number>): Mat;
  estimateAffine2D(from: Mat, to: Mat, inliers: Mat, method: number, threshold: number): Mat;
  calcOpticalFlowPyrLK(before: Mat, after: Mat, from: Mat, to: Mat, found: Mat, errors: Mat): void;
  CV_8UC1: number;
  CV_32FC2: number;
  RANSAC: number;
}

let loaded: OpenCv | undefined;

function openCv(): OpenCv {
  if (loaded) return loaded;
  using _ = removingNewHooks();
  loaded = createRequire(import.meta.url)('opencv-wasm').cv as OpenCv;
  return loaded;
}

function owned(mat: Mat): Mat & Disposable {
  return Object.assign(mat, { [Symbol.dispose]: () => mat.delete() });
}

const pointsOf = (cv: OpenCv, pixels: readonly Pixel[]): Mat & Disposable =>
  owned(
    cv.matFromArray(
      pixels.length,
      1,
      cv.CV_32FC2,
      pixels.flatMap(({ u, v }) => [u, v]),
    ),
  );

/** Where a place of one picture lies in another. */
export interface Correspondence {
  readonly from: Pixel;
  readonly to: Pixel;
}

/** The affine map, as two rows of three, that most `matches` agree on to `withinPx`, and how many do. */
export function fitAffine(
  matches: readonly Correspondence[],
  withinPx: number,
): { rows: number[]; agreed: number } | undefined {
  const cv = openCv();
  using from = pointsOf(
    cv,
    matches.map((match) => match.from),
  );
  using to = pointsOf(
    cv,
    matches.map((match) => match.to),
  );
  using inliers = owned(new cv.Mat());
  using map = owned(cv.estimateAffine2D(from, to, inliers, cv.RANSAC, withinPx));
  return map.empty() ? undefined : { rows: [...map.data64F], agreed: inliers.data.filter(Boolean).length };
}

/** Finds `places` of one picture in the next by pyramidal Lucas-Kanade, which reaches some tens of pixels. */
export function followFar(before: Picture, after: Picture, places: readonly Pixel[]): Correspondence[] {
  const cv = openCv();
  using first = owned(cv.matFromArray(before.height, before.width, cv.CV_8UC1, before.y));
  using second = owned(cv.matFromArray(after.height, after.width, cv.CV_8UC1, after.y));
  using from = pointsOf(cv, places);
  using to = owned(new cv.Mat());
  using found = owned(new cv.Mat());
  using errors = owned(new cv.Mat());
  cv.calcOpticalFlowPyrLK(first, second, from, to, found, errors);
  return places.flatMap((place, i) =>
    found.data[i] ? [{ from: place, to: { u: to.data32F[2 * i]!, v: to.data32F[2 * i + 1]! } }] : [],
  );
}
