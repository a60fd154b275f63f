import type { Point } from '../../calibration/units.ts';
import type { EventOf } from '../../rules/index.ts';
import type { Figure } from '../figure.ts';
import type { RunMoment } from './moment.ts';

/** One way in which a run ended, or may have. */
export interface RunEnding {
  readonly ends: EventOf<'run'>['ends'];
  readonly moment: RunMoment;
  readonly carrier: Figure;
  readonly tackler?: Figure;
  /** On a wrong-way run, the carrier at the farthest point he reached. */
  readonly farthest?: Figure;
  readonly margin?: RunMargin;
}

export interface RunMargin {
  readonly of: string;
  readonly mm: number;
  readonly bandMm: number;
  readonly at: Point;
}

export const DOUBTS = {
  'near-contact': 'The bases came too near to tell whether they touched',
  'near-wall': 'His base came too near the wall to tell whether it touched',
  'near-goal-line': 'His base is too near the edge of the stripe to call',
  'near-line-to-gain': 'The spot is too near the line to gain to call',
  'unsure-team': 'The figure he met could be on either team',
  'unsure-carrier': 'The carrier may have been mistaken for another figure',
  'hidden-at-contact': 'The carrier or an opponent beside him was out of sight',
  'maybe-toppled': 'He was lost from sight after the tackle, and may have been knocked over',
  'maybe-fell': 'He seemed to fall, but a standing figure can look so in a crowd',
  'frames-lost': 'Frames are missing from the run',
} as const;

export type RunDoubt = keyof typeof DOUBTS;

/** An ending that the picture neither shows nor rules out. */
export interface Suspicion {
  readonly doubt: RunDoubt;
  readonly ending: RunEnding;
  /** Likelier than not. */
  readonly likely: boolean;
}
