import type { Equipment } from '../calibration/equipment.ts';
import type { Pixel, Point3, YardPoint } from '../calibration/units.ts';
import type { GameEvent } from '../rules/index.ts';
import type { Figure } from './figure.ts';

export const VERDICTS = {
  pass: ['complete', 'interception', 'ineligible-receiver', 'incomplete'],
  kickoff: ['returnable', 'major-touchback', 'minor-touchback', 'illegal-kickoff'],
  onside: ['recovered', 'illegal-onside', 'dead'],
  punt: ['dead', 'major-touchback', 'returnable', 'blocked'],
  'field-goal': ['good', 'no-good', 'blocked'],
  run: ['tackled', 'out-of-bounds', 'touchdown', 'safety', 'roughing'],
} as const;

export type PlayKind = keyof typeof VERDICTS;
export type Verdict = (typeof VERDICTS)[PlayKind][number];

/** One way to settle a question. */
export interface Answer {
  readonly label: string;
  readonly events: readonly GameEvent[];
  /** What the call becomes if the next line-up shows this answer to be the true one. */
  readonly ruling?: Pick<Call, 'call' | 'time' | 'frame' | 'at' | 'straddle' | 'seen'>;
}

/** What a person needs in order to check a call. Plain data: it is stored with the game and drawn by pages. */
export interface Evidence {
  /** Everyone, at the deciding moment. */
  readonly figures: readonly Figure[];
  /** The ids of those who decided it: the figure hit, or the carrier and then his tackler. */
  readonly involved: readonly number[];
  /** The fitted ball in each frame. `heightErrorMm` is one standard deviation. */
  readonly ball: readonly { frame: number; time: number; pixel: Pixel; at: Point3; heightErrorMm: number }[];
  readonly contacts: readonly {
    time: number;
    with: 'surface' | 'figure' | 'wall' | 'goal-post' | 'prop';
    at: Point3;
    figure?: number;
  }[];
  /** The explanations that were weighed, best first. `chance` is 0 to 1. */
  readonly rivals: readonly { explanation: string; chance: number }[];
  /** The table's equipment as it was known for this call, and with what the call has added. */
  readonly equipment?: Partial<Equipment>;
  readonly learned?: Partial<Equipment>;
  /** The measure that decided it, or failed to: a signed distance with its error band, and where to magnify. */
  readonly margin?: { of: string; mm: number; bandMm: number; pixel: Pixel };
}

/** What the camera made of one throw, kick or run. */
export interface Call {
  readonly play: PlayKind;
  /** In doubt, a throw is `incomplete` (PASS-10), and anything else holds the likeliest answer (BASE-31). */
  readonly call: Verdict;
  /** A short reason, such as `hidden-at-contact`. */
  readonly doubt: string | null;
  /** The deciding moment, in real seconds, and the frame nearest it. */
  readonly time: number;
  readonly frame: number;
  readonly at?: YardPoint;
  readonly straddle: boolean;
  /** What was seen, for a person: "Hit a defender on the fly at the 37, 24 mm up". A doubt names its cause here. */
  readonly seen: string;
  /** What the rules engine is told. Empty when the call is put to the table. */
  readonly events: readonly GameEvent[];
  /** When the call is put to the table: the likely answers, likeliest first. */
  readonly answers: readonly Answer[];
  readonly evidence: Evidence;
}
