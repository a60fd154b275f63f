import { fitCapsule } from './capsule.ts';
import { likeness } from './colour.ts';
import { coverOf } from './cover.ts';
import { colourIn, expectedCapsule, type Look, learnLook, type Mark, WIDTH_BALLS } from './look.ts';
import type { Glimpse } from './lookout.ts';
import { angleOf, sizeOf, stepBetween } from './pixels.ts';
import { type Shot, shotsAround } from './reel.ts';
import { cropsFor, measure, type View } from './search.ts';

/** Two marks of what may be a ball in flight. */
export interface Seed {
  readonly look: Look;
  readonly marks: readonly [Mark, Mark];
}

/** In ball lengths a second. A figure does 32 at most, a soft onside kick 70, and the hardest throw 600. */
export const SPEED = { least: 45, most: 900 };
/** A streak this many balls long points the way it is going, to within `MOST_SKEW` radians. */
const LONG_BALLS = 2.2;
const MOST_SKEW = 0.35;
const LEAST_LIKENESS = 0.6;
/** The two glimpses' unrest, added. */
const MOST_UNREST = 0.55;
/** Each try costs a few crops, and a commotion offers many pairs. */
const MOST_TRIES = 3;
const LOOSE = { angle: 0.3, length: 0.5, width: 0.4, peak: 0.7 };

const skew = (a: number, b: number): number => Math.asin(Math.abs(Math.sin(a - b)));

/** Looks for a glimpse in `reel[at]` that carries on from one shortly before, and checks both at full resolution. */
export function findSeed(reel: readonly Shot[], at: number, gap: number, ballPx: number): Seed | undefined {
  const pairs = [at - gap, at - 2 * gap].flatMap((earlier) =>
    (reel[earlier]?.glimpses ?? []).flatMap((first) =>
      reel[at]!.glimpses.map((second) => ({ earlier, first, second, unrest: first.unrest + second.unrest })),
    ),
  );
  const likely = pairs
    .filter(({ earlier, first, second, unrest }) => {
      const seconds = reel[at]!.frame.time - reel[earlier]!.frame.time;
      return unrest < MOST_UNREST && carriesOn(first, second, seconds, ballPx);
    })
    .sort((a, b) => a.unrest - b.unrest);
  for (const { earlier, first, second } of likely.slice(0, MOST_TRIES)) {
    const view = (index: number): View => ({ shot: reel[index]!, under: shotsAround(reel, index, gap) });
    const seed = check([view(earlier), view(at)], [first, second], ballPx);
    if (seed) return seed;
  }
  return undefined;
}

function carriesOn(first: Glimpse, second: Glimpse, seconds: number, ballPx: number): boolean {
  const step = stepBetween(first.centre, second.centre);
  const speed = sizeOf(step) / ballPx / seconds;
  const pointsAlong = ({ lengthPx, angle }: Glimpse): boolean =>
    lengthPx < LONG_BALLS * ballPx || (skew(angle, angleOf(step)) < MOST_SKEW && lengthPx < 2 * sizeOf(step) + ballPx);
  return (
    speed > SPEED.least &&
    speed < SPEED.most &&
    likeness(first.change, second.change) > LEAST_LIKENESS &&
    pointsAlong(first) &&
    pointsAlong(second)
  );
}

/** Learns the colour from the calmer glimpse. Both must then be clean streaks of that colour and of a ball's width. */
function check(views: readonly [View, View], glimpses: readonly [Glimpse, Glimpse], ballPx: number): Seed | undefined {
  const seconds = views[1].shot.frame.time - views[0].shot.frame.time;
  const velocity = stepBetween(glimpses[0].centre, glimpses[1].centre, seconds);
  const calmer = glimpses[0].unrest < glimpses[1].unrest ? 0 : 1;
  const { centre, lengthPx } = glimpses[calmer];
  const exposure = Math.sqrt(Math.max(lengthPx ** 2 - ballPx ** 2, 0)) / sizeOf(velocity);
  const guess: Look = { ballPx, colour: [0, 0, 0], widthPx: WIDTH_BALLS * ballPx, exposure };
  const rough = expectedCapsule(guess, centre, velocity);
  const { lattice, seen, under } = cropsFor(views[calmer], rough, ballPx);
  const cover = coverOf(lattice, seen, under, colourIn(lattice, seen, under, rough, ballPx));
  const look = { ...guess, colour: colourIn(lattice, seen, under, fitCapsule(cover, rough, LOOSE, ballPx), ballPx) };
  const mark = (n: 0 | 1): Mark => measure(views[n], look, expectedCapsule(look, glimpses[n].centre, velocity), LOOSE);
  const marks = [mark(0), mark(1)] as const;
  return marks.every((one) => isClean(one, ballPx)) ? { look: learnLook(look, marks), marks } : undefined;
}

const isClean = ({ explained, strength, widthPx, lengthPx }: Mark, ballPx: number): boolean =>
  explained > 0.6 && strength > 6 && widthPx > 0.3 * ballPx && widthPx < 1.4 * ballPx && lengthPx > 0.6 * ballPx;
