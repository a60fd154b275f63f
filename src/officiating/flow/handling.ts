import { distance } from '../../calibration/units.ts';
import type { Activity } from '../../vision/activity/activity.ts';
import type { Figure } from '../figure.ts';

/** A fingertip can move a figure whose centre is this far from it. */
const REACH_MM = 25;
/** Lining up again takes hands to at least this share of the figures, and moves them. */
const LINED_UP_SHARE = 0.25;
/** Nobody sets a figure down this near to where he was by chance. */
const LEFT_ALONE_MM = 6;
/** Turning a figure where he stands can shift him this far. */
const TURNED_MM = 15;

/** What hands have done to the figures since they last came to rest. */
export class Handling {
  readonly #resting: readonly Figure[];
  #untouched: readonly Figure[];

  constructor(resting: readonly Figure[]) {
    this.#resting = resting;
    this.#untouched = resting;
  }

  /** Enough of them were within reach for the teams to have lined up again. */
  get isWidespread(): boolean {
    return this.#untouched.length <= (1 - LINED_UP_SHARE) * this.#resting.length;
  }

  see({ cut, hands }: Pick<Activity, 'cut' | 'hands'>): void {
    if (cut) this.#untouched = [];
    if (hands.moving) this.#untouched = this.#untouched.filter(({ centre }) => !hands.covers(centre, REACH_MM));
  }

  /** Whether `figures` stand anew. `mayTurn`: the rules let the players turn them now (BASE-32). */
  linedUpAgain(figures: readonly Figure[], { mayTurn }: { mayTurn: boolean }): boolean {
    const withinMm = mayTurn ? TURNED_MM : LEFT_ALONE_MM;
    const moved = this.#resting.filter((was) => figures.every(({ centre }) => distance(centre, was.centre) > withinMm));
    return moved.length >= LINED_UP_SHARE * this.#resting.length;
  }
}
