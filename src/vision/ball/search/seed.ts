import { angleOf, sizeOf, stepBetween } from '../../../calibration/pixels.ts';
import { pixelsApart } from '../../../calibration/units.ts';
import { maxBy, sum } from '../../../maths/statistics.ts';
import { isBlended } from '../blend.ts';
import { type FittedCapsule, fitCapsule } from '../streak/capsule.ts';
import { likeness } from '../streak/colour.ts';
import { coverOf } from '../streak/cover.ts';
import { type BallLook, colourIn, type Detection, expectedCapsule, learnLook, WIDTH_BALLS } from '../streak/look.ts';
import { cropsFor, type FrameInContext, measure } from '../streak/measure.ts';
import { type StudiedFrame, shotsAround } from './history.ts';
import { type Blob, USUAL_BULK } from './lookout.ts';

/** Two marks of what may be a ball in flight. */
export interface Seed {
  readonly look: BallLook;
  readonly marks: readonly [Detection, Detection];
}

/** In ball lengths a second. A figure does 32 at most, a soft onside kick 70, and the hardest throw 600. */
export const SPEED = { least: 40, most: 900 };
/**
 * A blob this many balls long points the way it is going, to within `MOST_SKEW` radians. A shorter one may be a ball
 * with its shadow beside it, and point any way.
 */
const LONG_BALLS = 4;
const MOST_SKEW = 0.35;
/** Each try costs a few crops, and a commotion offers many pairs. */
const MOST_TRIES = 3;
const CALM = 0.08;
const LOOSE = { angle: 0.3, length: 0.5, width: 0.4, peak: 0.7 };

const skew = (a: number, b: number): number => Math.asin(Math.abs(Math.sin(a - b)));

/** Looks for a blob in `history[at]` that carries on from one shortly before, and checks both at full resolution. */
export function findSeed(history: readonly StudiedFrame[], at: number, gap: number, ballPx: number): Seed | undefined {
  const plain = seedAmong('blobs', history, at, gap, ballPx);
  if (plain) return plain;
  // A fingertip that slides along itself is in one place for two frames too, but leaves no gap between its places.
  const echoed = seedAmong('echoed', history, at, gap, ballPx);
  return echoed && isBlended(history, echoed.marks, echoed.look) ? echoed : undefined;
}

function seedAmong(
  kind: 'blobs' | 'echoed',
  history: readonly StudiedFrame[],
  at: number,
  gap: number,
  ballPx: number,
): Seed | undefined {
  // Like figures in a row can pass for one thing leaping along it, but each of them was near his own place just now.
  const lingers = ({ centre, change }: Blob, except: Blob): boolean =>
    (history[at - gap]?.[kind] ?? []).some(
      (was) => was !== except && pixelsApart(was.centre, centre) < 1.5 * ballPx && likeness(was.change, change) > 0.8,
    );
  const likely = [at - gap, at - 2 * gap]
    .flatMap((earlier) =>
      (history[earlier]?.[kind] ?? []).flatMap((first) =>
        history[at]![kind].filter((second) =>
          carriesOn(first, second, history[at]!.frame.time - history[earlier]!.frame.time, ballPx),
        ).map((second) => ({ earlier, first, second, promise: promiseOf(first, second) })),
      ),
    )
    .filter(({ first, second, promise }) => promise > 0 && !lingers(second, first))
    .sort((a, b) => b.promise - a.promise);
  for (const { earlier, first, second } of likely.slice(0, MOST_TRIES)) {
    const view = (index: number): FrameInContext => ({
      shot: history[index]!,
      under: shotsAround(history, index, gap),
    });
    const seed = check([view(earlier), view(at)], [first, second], ballPx);
    if (seed) return seed;
  }
  return undefined;
}

/** In nats, roughly: a pair is promising when both are plain, calm and alike. */
const promiseOf = (a: Blob, b: Blob): number =>
  2 +
  Math.log(Math.min(a.bulk, b.bulk, USUAL_BULK) / USUAL_BULK) -
  0.5 * Math.abs(Math.log(a.bulk / b.bulk)) -
  3 * (a.unrest + b.unrest) -
  3 * (1 - likeness(a.change, b.change));

function carriesOn(first: Blob, second: Blob, seconds: number, ballPx: number): boolean {
  const step = stepBetween(first.centre, second.centre);
  const speed = sizeOf(step) / ballPx / seconds;
  const mayBeBall = ({ lengthPx, angle }: Blob): boolean =>
    lengthPx < LONG_BALLS * ballPx || (skew(angle, angleOf(step)) < MOST_SKEW && lengthPx < 2 * sizeOf(step) + ballPx);
  return speed > SPEED.least && speed < SPEED.most && mayBeBall(first) && mayBeBall(second);
}

/** Learns the colour from the calmer blob. Both must then be clean streaks of that colour and of a ball's width. */
function check(
  views: readonly [FrameInContext, FrameInContext],
  blobs: readonly [Blob, Blob],
  ballPx: number,
): Seed | undefined {
  const seconds = views[1].shot.frame.time - views[0].shot.frame.time;
  const velocity = stepBetween(blobs[0].centre, blobs[1].centre, seconds);
  const calmer = blobs[0].unrest < blobs[1].unrest ? 0 : 1;
  const { centre, lengthPx } = blobs[calmer];
  const exposure = Math.sqrt(Math.max(lengthPx ** 2 - ballPx ** 2, 0)) / sizeOf(velocity);
  const guess: BallLook = { ballPx, colour: [0, 0, 0], widthPx: WIDTH_BALLS * ballPx, exposure };
  const rough = expectedCapsule(guess, centre, velocity);
  const { lattice, seen, under } = cropsFor(views[calmer], rough, ballPx);
  const cover = coverOf(lattice, seen, under, colourIn(lattice, seen, under, rough, ballPx));
  const fit = fitCapsule(cover, rough, LOOSE, ballPx);
  if (!isClean(fit, ballPx)) return undefined;
  const look = { ...guess, colour: colourIn(lattice, seen, under, fit, ballPx) };
  const marksFor = (open: number) => {
    const expected = (n: 0 | 1) => expectedCapsule({ ...look, exposure: open }, blobs[n].centre, velocity);
    return [measure(views[0], look, expected(0), LOOSE), measure(views[1], look, expected(1), LOOSE)] as const;
  };
  // Each blob may be only the plainest part of a long, faint streak, so a half-open shutter is tried too.
  const tries = [exposure, ...(sizeOf(velocity) * (seconds / 2 - exposure) > 2 * ballPx ? [seconds / 2] : [])];
  const marks = maxBy(tries.map(marksFor), (pair) => sum(pair.map((one) => one.strength * one.explained)))!;
  // A hit between the two changes the streak, so a pair with nothing else moving about it need not match.
  const alike = match(...marks) || blobs.every(({ unrest }) => unrest < CALM);
  return alike && marks.every((one) => isClean(one, ballPx)) ? { look: learnLook(look, marks), marks } : undefined;
}

/** The most by which two streaks of one flight differ, as ratios. A figure may hide part of one's length. */
const MISMATCH = { widthPx: 1.5, lengthPx: 2, peak: 2.2 };

const match = (a: Detection, b: Detection): boolean =>
  (['widthPx', 'lengthPx', 'peak'] as const).every((key) => Math.max(a[key] / b[key], b[key] / a[key]) < MISMATCH[key]);

const isClean = ({ explained, strength, widthPx, lengthPx }: FittedCapsule, ballPx: number): boolean =>
  explained > 0.5 && strength > 6 && widthPx > 0.22 * ballPx && widthPx < 1.4 * ballPx && lengthPx > 0.6 * ballPx;
