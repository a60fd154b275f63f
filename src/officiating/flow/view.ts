import { register } from '../../calibration/register.ts';
import type { Table } from '../../calibration/table.ts';
import { Refusal } from '../../refusal.ts';
import type { Frame } from '../../video/frame.ts';
import type { Activity } from '../../vision/activity/activity.ts';
import { ActivityWatch } from '../../vision/activity/watch.ts';

/** Looking for a lost field is slow, so it is not tried on every frame. */
const RETRY_SECONDS = 2;
/** A tripod creeps. A check on a quiet board costs little. */
const DRIFT_SECONDS = 3;
/** The board is known to be on only some frames after it starts, so this much of the past is kept. */
const PAST_SECONDS = 0.3;
const PAST_STEP_SECONDS = 0.03;

export interface Seen {
  readonly frame: Frame;
  readonly activity: Activity;
}

/** The table as the camera sees it now: kept registered through knocks, cuts and changes of size. */
export class View {
  table: Table;
  /** Why the field cannot be found, while it cannot. */
  lost: Refusal | undefined;
  /** The field has been found at some time. */
  found = false;
  /** The last few frames with the board off, oldest first. */
  past: Seen[] = [];
  readonly #calibrated: Table;
  #watch: ActivityWatch | undefined;
  #checked = -Infinity;
  #knocked = false;

  constructor(table: Table) {
    this.#calibrated = table;
    this.table = table;
  }

  /** Nothing, while the field is lost. A frame that a knock may have displaced comes back marked `afterLoss`. */
  see(frame: Frame): Seen | undefined {
    const { width, height } = this.table.camera;
    const unusable = !this.#watch || this.lost || frame.width !== width || frame.height !== height;
    if (unusable) {
      if (this.lost && frame.time - this.#checked < RETRY_SECONDS) return undefined;
      if (!this.#register(frame)) return undefined;
    }
    const activity = this.#watch!.see(frame);
    const doubtful = this.#knocked || activity.knocked || (unusable && frame.index > 0);
    if (activity.cut || (this.#knocked && !activity.knocked)) {
      if (!this.#register(frame)) return undefined;
    } else if (activity.still && frame.time - this.#checked >= DRIFT_SECONDS) {
      this.check(frame);
    }
    this.#knocked = activity.knocked;
    const seen = { frame: doubtful ? { ...frame, afterLoss: true } : frame, activity };
    this.#remember(seen);
    return seen;
  }

  /** Follows a small shift. Arms may hide too much of the paint to tell, and then the table stays as it was. */
  check(frame: Frame): void {
    if (!this.#register(frame)) this.lost = undefined;
  }

  #register(frame: Frame): boolean {
    this.#checked = frame.time;
    try {
      const table = register(this.#calibrated, frame, this.found ? this.table : undefined);
      if (table !== this.table) this.#watch?.register(table);
      this.#watch ??= new ActivityWatch(table);
      this.table = table;
      this.found = true;
      this.lost = undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.lost = error;
    }
    return !this.lost;
  }

  #remember(seen: Seen): void {
    const { frame, activity } = seen;
    const last = this.past.at(-1)?.frame;
    if (activity.cut || last?.width !== frame.width) this.past = [];
    if (activity.board === 'on' || (last && this.past.length > 0 && frame.time - last.time < PAST_STEP_SECONDS)) return;
    this.past = [...this.past.filter((kept) => frame.time - kept.frame.time < PAST_SECONDS), seen];
  }
}
