import { toPixel } from '../../calibration/camera.ts';
import type { Rig } from '../../calibration/table.ts';
import type { Point3 } from '../../calibration/units.ts';
import type { Evidence } from '../call.ts';

export const DOUBTS = {
  'close-to-the-20': 'It came down too close to the 20 to say',
  'close-to-goal-line': 'It was too close to the goal line to say',
  'close-to-sideline': 'It was too close to the boundary to say',
  'close-to-the-35': 'It went out too close to the 35 to say',
  'close-to-ten-yards': 'It was too close to ten yards to say',
  'close-to-the-line': 'It was too close to the line to say',
  'close-to-the-posts': 'It was too close to the posts to say',
  'contact-unclear': 'It may or may not have touched a figure',
  'which-figure': 'It may have touched another figure first',
  'figure-unsure': 'The camera is not sure whose figure it touched',
  'path-unclear': 'The camera could not make out its path',
  'frames-missing': 'Frames are missing from the flight',
  'spoilt-frames': 'The video is interlaced or its frames are blended, so the ball cannot be timed',
  'two-balls': 'More than one thing near the carrier looks like the ball',
  'ball-lost': 'The camera lost sight of the ball',
} as const;

export type KickDoubt = keyof typeof DOUBTS;

/** How far the ball was past a line, negative when short of it. */
export interface Margin {
  /** What was measured, for a person: "the landing past the 20". */
  readonly of: string;
  readonly mm: number;
  /** One standard deviation. */
  readonly errorMm: number;
  /** Where on the board to look. */
  readonly at: Point3;
  /** The reason to give if it is too close to call. */
  readonly doubt: KickDoubt;
}

/** Answers whether a margin is positive. */
export type IsPast = (margin: Margin) => boolean;

/** In standard deviations: a measure outside its band is on the wrong side once in 160 times at most. */
const BAND = 2.5;

const bandOf = ({ errorMm }: Margin): number => BAND * errorMm;
export const isClose = (margin: Margin): boolean => !(Math.abs(margin.mm) >= bandOf(margin));

export const marginEvidence = (margin: Margin, { camera }: Rig): NonNullable<Evidence['margin']> => ({
  of: margin.of,
  mm: margin.mm,
  bandMm: bandOf(margin),
  pixel: toPixel(camera, margin.at, margin.at.z),
});

/** The normal distribution's integral, to within 0.01. */
const chancePast = ({ mm, errorMm }: Margin): number => 1 / (1 + Math.exp((-1.702 * mm) / errorMm)) || 0.5;

export interface Branch<Value> {
  readonly value: Value;
  readonly chance: number;
  /** Each margin that was asked about, in order, with the answer given. */
  readonly asked: readonly { readonly margin: Margin; readonly past: boolean }[];
}

/** The margin at which two branches of one reading went different ways. */
export const parting = <Value>(a: Branch<Value>, b: Branch<Value>): Margin | undefined =>
  a.asked.find(({ past }, i) => past !== b.asked[i]?.past)?.margin;

/**
 * Runs `read` once for every way that its close margins could fall, likeliest first. So a reading of a kick is written
 * as if every measure were exact, and a close one is a doubt only if it changes the result.
 */
export function branches<Value>(read: (isPast: IsPast) => Value, given: readonly boolean[] = []): Branch<Value>[] {
  const asked: { margin: Margin; past: boolean }[] = [];
  const value = read((margin) => {
    const past = given[asked.length] ?? margin.mm >= 0;
    asked.push({ margin, past });
    return past;
  });
  const chance = asked
    .filter(({ margin }) => isClose(margin))
    .reduce((product, { margin, past }) => product * (past ? chancePast(margin) : 1 - chancePast(margin)), 1);
  const others = asked.flatMap(({ margin, past }, i) =>
    i >= given.length && isClose(margin) ? branches(read, [...asked.slice(0, i).map((one) => one.past), !past]) : [],
  );
  return [{ value, chance, asked }, ...others].sort((a, b) => b.chance - a.chance);
}
