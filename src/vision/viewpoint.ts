import { register } from '../calibration/register.ts';
import type { Table } from '../calibration/table.ts';
import { Refusal } from '../refusal.ts';
import type { Frame } from '../video/frame.ts';
import type { FramePool } from './input/frame-pool.ts';
import { Steadier } from './input/steadier.ts';
import { isDark } from './scene/light.ts';
import { type Scene, SceneWatch } from './scene/scene.ts';

/** Looking for a lost field is slow, so it is not tried on every frame. */
const RETRY_SECONDS = 2;
/** A camera that has stood this long in a new place is registered there, when the board is next quiet. */
const DISPLACED_SECONDS = 5;
/** Darkness that passes sooner is someone's sleeve, or the exposure catching up. */
const DARK_SECONDS = 1;
const TOO_DARK =
  'The picture is too dark to follow the game. Turn the lights up or uncover the camera, and enter any missed play by hand.';

/** More than a ball stirs. */
const RUNNING_BLOCKS = 5;

/** A frame with the camera's movement taken out, and the coarse look at it if one was due. */
export interface Viewed {
  readonly frame: Frame;
  readonly scene: Scene | undefined;
}

/** The table as the camera sees it now: steadied, and kept registered through knocks, cuts and changes of size. */
export class Viewpoint {
  /** Why the field cannot be found, while it cannot. */
  lost: Refusal | undefined;
  readonly #calibrated: Table;
  readonly #pool: FramePool;
  #view: { readonly table: Table; readonly steadier: Steadier; readonly watch: SceneWatch } | undefined;
  #checked = -Infinity;
  #darkSince: number | undefined;
  #knocked = false;
  #isStirring = false;

  constructor(table: Table, pool: FramePool) {
    this.#pool = pool;
    this.#calibrated = table;
  }

  /** A new one whenever the camera has been registered in a new place. */
  get watch(): SceneWatch | undefined {
    return this.#view?.watch;
  }

  /** Nothing while the field is lost. */
  see(frame: Frame): Viewed | undefined {
    const camera = this.#view?.table.camera;
    if (this.lost && frame.time - this.#checked < RETRY_SECONDS) return undefined;
    if (this.lost || frame.width !== camera?.width || frame.height !== camera.height) this.lost = this.#register(frame);
    if (this.lost) return undefined;
    const view = this.#view!;
    const viewed = this.#look(frame);
    const { scene } = viewed;
    if (scene) this.#darkSince = isDark(scene.light) ? (this.#darkSince ?? frame.time) : undefined;
    if (this.#darkSince !== undefined && frame.time - this.#darkSince >= DARK_SECONDS) {
      this.lost = new Refusal(TOO_DARK);
      return undefined;
    }
    if (!scene) return viewed;
    const settled = this.#knocked && !scene.knocked;
    this.#knocked = scene.knocked;
    const isQuiet = !scene.hands && scene.stirring.length === 0 && frame.time - this.#checked > DISPLACED_SECONDS;
    if (scene.cut || settled) this.lost = this.#register(frame);
    // Figures may hide too much of the paint to tell, and then the table stays as it was.
    else if (isQuiet && view.steadier.displacedSeconds(frame.time) > DISPLACED_SECONDS) this.#register(frame);
    if (this.lost) return undefined;
    if (this.#view === view) return viewed;
    const anew = this.#look(frame);
    return { frame: anew.frame, scene: { ...anew.scene!, cut: scene.cut } };
  }

  #look(given: Frame): Viewed {
    const { steadier, watch } = this.#view!;
    const frame = steadier.steady(given, this.#isStirring);
    const scene = watch.see(frame);
    if (scene) this.#isStirring = scene.stirring.length > RUNNING_BLOCKS && !scene.hands;
    return { frame, scene };
  }

  #register(frame: Frame): Refusal | undefined {
    this.#checked = frame.time;
    try {
      const table = register(this.#calibrated, frame, this.#view?.table);
      if (table !== this.#view?.table)
        this.#view = { table, steadier: new Steadier(table, this.#pool), watch: new SceneWatch(table) };
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }
}
