import { register } from '../calibration/register.ts';
import type { Table } from '../calibration/table.ts';
import { Refusal } from '../refusal.ts';
import type { Frame } from '../video/frame.ts';
import { type Scene, SceneWatch } from './scene/scene.ts';

/** Looking for a lost field is slow, so it is not tried on every frame. */
const RETRY_SECONDS = 2;
/** A tripod creeps. A check on a quiet board costs little. */
const DRIFT_SECONDS = 5;

/** The table as the camera sees it now: kept registered through knocks, cuts and changes of size. */
export class Viewpoint {
  /** Why the field cannot be found, while it cannot. */
  lost: Refusal | undefined;
  /** A new one whenever the camera has moved. */
  watch: SceneWatch | undefined;
  readonly #calibrated: Table;
  #registered: Table | undefined;
  #checked = -Infinity;
  #knocked = false;

  constructor(table: Table) {
    this.#calibrated = table;
  }

  /** Nothing while the field is lost, nor for a frame that comes too soon after the last look. */
  see(frame: Frame): Scene | undefined {
    const camera = this.#registered?.camera;
    if (this.lost && frame.time - this.#checked < RETRY_SECONDS) return undefined;
    if (this.lost || frame.width !== camera?.width || frame.height !== camera.height) this.lost = this.#register(frame);
    const watch = this.lost ? undefined : this.watch;
    const scene = watch?.see(frame);
    if (!scene) return undefined;
    const settled = this.#knocked && !scene.knocked;
    this.#knocked = scene.knocked;
    const isQuiet = !scene.hands && scene.stirring.length === 0;
    if (scene.cut || settled) this.lost = this.#register(frame);
    // Figures may hide too much of the paint to tell a small shift, and then the table stays as it was.
    else if (isQuiet && frame.time - this.#checked >= DRIFT_SECONDS) this.#register(frame);
    if (this.lost) return undefined;
    return this.watch === watch ? scene : { ...this.watch!.see(frame)!, cut: scene.cut };
  }

  #register(frame: Frame): Refusal | undefined {
    this.#checked = frame.time;
    try {
      const table = register(this.#calibrated, frame, this.#registered);
      if (table !== this.#registered) this.watch = new SceneWatch(table);
      this.#registered = table;
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }
}
