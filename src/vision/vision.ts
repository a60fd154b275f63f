import type { Table } from '../calibration/table.ts';
import type { Instant, Observation, Observed } from '../observations/observation.ts';
import type { Frame } from '../video/frame.ts';
import { Detector } from './bases/detector.ts';
import { instantOf } from './board.ts';
import { FramePool } from './input/frame-pool.ts';
import { TrueFrames } from './input/true-frames.ts';
import { Observer, type VisionOptions } from './observer.ts';
import { Roster } from './pieces/roster.ts';
import type { Scene, SceneWatch } from './scene/scene.ts';
import { Viewpoint } from './viewpoint.ts';

const PROGRESS_SECONDS = 0.25;
/** A launch, or the start of a run, is noticed no later than this. */
const NOTICE_SECONDS = 0.45;
/** Hands that are out of sight for less than this have not left. */
const HANDS_GONE_SECONDS = 0.15;

/** Turns frames into observations. It knows no game: it is never told whose ball it is, or what is due. */
export class Vision {
  readonly #detector: Detector;
  readonly #viewpoint: Viewpoint;
  readonly #frames = new TrueFrames();
  readonly #pool = new FramePool();
  readonly #roster = new Roster();
  readonly #options: VisionOptions;
  #current: { readonly watch: SceneWatch; readonly observer: Observer } | undefined;
  #last: Instant | undefined;
  /** The frames of the last `NOTICE_SECONDS`, as instants. */
  #recent: Instant[] = [];
  #progressed = -Infinity;
  #handsSeen: number | undefined;
  #afterLoss = false;

  static async start(table: Table, options: VisionOptions = {}): Promise<Vision> {
    return new Vision(table, await Detector.load(), options);
  }

  private constructor(table: Table, detector: Detector, options: VisionOptions) {
    this.#options = options;
    this.#detector = detector;
    this.#viewpoint = new Viewpoint(table, this.#pool);
  }

  /** It keeps none of the frame's planes, so they may be only lent. */
  see(saved: Frame): Observation[] {
    const frames = this.#frames;
    const { flaw } = frames;
    const frame = frames.take(saved);
    if (!frame) return [];
    const spoilt: Observation = { kind: 'fault', fault: 'bad-picture', cause: frames.flaw, ...instantOf(frame) };
    return frames.flaw === flaw ? this.#see(frame) : [spoilt, ...this.#see(frame)];
  }

  #see(lent: Frame): Observation[] {
    const current = this.#current;
    this.#last = instantOf(lent);
    // Most of a game is hands setting figures up, and most of those frames are never even copied.
    if (!lent.afterLoss && current?.observer.isIdle && current.watch.isBustling(lent.time)) return [];
    this.#pool.reclaim(current?.observer.frames ?? []);
    return this.#study({ ...lent, ...this.#pool.copy(lent) });
  }

  #study(given: Frame): Observation[] {
    const viewpoint = this.#viewpoint;
    const wasLost = viewpoint.lost !== undefined;
    // The coarse look skips frames, and must not skip the news of a loss with them.
    this.#afterLoss ||= given.afterLoss === true;
    const viewed = viewpoint.see(this.#afterLoss ? { ...given, afterLoss: true } : given);
    const scene = viewed?.scene;
    if (scene) this.#afterLoss = false;
    const at = (observed: Observed): Observation => ({ ...observed, ...instantOf(given) });
    const { lost, watch } = viewpoint;
    const observed = lost || scene?.cut || watch !== this.#current?.watch ? this.#leaveView() : [];
    if (lost)
      return wasLost ? observed : [...observed, at({ kind: 'fault', fault: 'field-lost', cause: lost.message })];

    if (scene?.cut) observed.push(at({ kind: 'fault', fault: 'cut' }));
    if (!this.#current) {
      const { background } = watch!;
      this.#roster.doubt();
      this.#current = {
        watch: watch!,
        observer: new Observer(this.#detector, background, this.#roster, this.#options),
      };
      observed.push(at({ kind: 'view', field: background.table.field, camera: background.table.camera }));
    }
    if (given.afterLoss) observed.push(at({ kind: 'fault', fault: 'frames-lost' }));
    const { observer } = this.#current;
    const frame = { ...viewed!.frame, afterLoss: given.afterLoss || scene?.knocked };
    return [...observed, ...this.#hands(scene), ...observer.see(frame, scene), ...this.#progress(frame, observer)];
  }

  /** The frames have ended. Refuses if the field was never in them. */
  finish(): Observation[] {
    if (!this.#options.isPart && !this.#viewpoint.watch && this.#viewpoint.lost) throw this.#viewpoint.lost;
    return this.#last ? [...this.#leaveView(), { kind: 'end', ...this.#last }] : [];
  }

  #leaveView(): Observation[] {
    const observed = this.#current?.observer.finish() ?? [];
    this.#current = undefined;
    return observed;
  }

  #hands(scene: Scene | undefined): Observation[] {
    if (!scene) return [];
    const { frame, hands } = scene;
    const seen = this.#handsSeen;
    if (hands) this.#handsSeen = frame.time;
    else if (seen !== undefined && frame.time - seen >= HANDS_GONE_SECONDS) this.#handsSeen = undefined;
    const present = this.#handsSeen !== undefined;
    return present === (seen !== undefined) ? [] : [{ kind: 'hands', present, ...instantOf(frame) }];
  }

  #progress(frame: Frame, observer: Observer): Observation[] {
    this.#recent = [...this.#recent.filter(({ time }) => frame.time - time < NOTICE_SECONDS), instantOf(frame)];
    const known = this.#recent[0]!;
    if (observer.isHolding || known.time - this.#progressed < PROGRESS_SECONDS) return [];
    this.#progressed = known.time;
    return [{ kind: 'progress', ...known }];
  }
}

/** The observations of some frames, to their end. */
export async function* observe(
  table: Table,
  frames: AsyncIterable<Frame> | Iterable<Frame>,
): AsyncGenerator<Observation> {
  const vision = await Vision.start(table);
  for await (const frame of frames) yield* vision.see(frame);
  yield* vision.finish();
}
