import { distance } from '../calibration/units.ts';
import { Random } from '../maths/random.ts';
import { maxBy, quantile, rms } from '../maths/statistics.ts';
import { axisTurn, type Detector } from '../vision/bases/detector.ts';
import { around } from '../vision/bases/regions.ts';
import { PATCH_MM, patches } from './patches.ts';

export interface Marks {
  /** The shares of the standing and of the toppled figures that were found as such. */
  readonly standingFound: number;
  readonly toppledFound: number;
  /** The share of the figures reported that were not there, or were of another kind. */
  readonly invented: number;
  /** The median and the 95th percentile. */
  readonly centreMm: readonly [number, number];
  readonly headingDegrees: readonly [number, number];
  /** The true error over the stated one; near 1 when `errorMm` is honest. */
  readonly errorRatio: number;
}

/** No course of training uses this seed. */
const EXAM_SEED = -1;
const SAME_MM = 8;

/** Marks a model on generated patches that it has not seen. */
export function examine(detector: Detector, count: number): Marks {
  const drawn = patches(new Random(EXAM_SEED));
  const tally = { standing: [0, 0], toppled: [0, 0], passer: [0, 0], invented: [0, 0] };
  const score = (row: keyof typeof tally, hit: boolean): void => {
    tally[row] = [tally[row][0]! + Number(hit), tally[row][1]! + 1];
  };
  const errors: { mm: number; degrees: number; ratio: number }[] = [];
  for (let n = 0; n < count; n++) {
    const { view, centre, labels } = drawn.next().value;
    const isInView = (figure: { centre: typeof centre }): boolean =>
      distance(figure.centre, centre) < PATCH_MM / 2 - 22;
    const found = detector.find(view, [around(centre, PATCH_MM / 2)]).filter(({ strength }) => strength > 0.4);
    for (const figure of found.filter(isInView)) {
      score(
        'invented',
        !labels.some((label) => label.kind === figure.kind && distance(label.centre, figure.centre) < SAME_MM),
      );
    }
    for (const label of labels.filter((each) => isInView(each) && !each.covered)) {
      const nearest = maxBy(found, (figure) => -distance(figure.centre, label.centre));
      const hit = nearest?.kind === label.kind && distance(nearest.centre, label.centre) < SAME_MM;
      score(label.kind, hit);
      if (!hit || label.kind !== 'standing') continue;
      // In play, a base's size is known from the rest of its team.
      const base = detector.orient(view, [{ ...label, cornerMm: label.corners[1], ...nearest }])[0]!;
      const mm = distance(base.centre, label.centre);
      errors.push({
        mm,
        degrees: (Math.abs(axisTurn(base.heading, label.heading)) * 180) / Math.PI,
        ratio: mm / Math.SQRT2 / base.errorMm,
      });
    }
  }
  const share = ([hits, all]: number[]): number => hits! / all!;
  const spread = (values: number[]): [number, number] => [quantile(values, 0.5), quantile(values, 0.95)];
  return {
    standingFound: share(tally.standing),
    toppledFound: share(tally.toppled),
    invented: share(tally.invented),
    centreMm: spread(errors.map(({ mm }) => mm)),
    headingDegrees: spread(errors.map(({ degrees }) => degrees)),
    errorRatio: rms(errors.map(({ ratio }) => ratio)),
  };
}
