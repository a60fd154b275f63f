import type { Picture } from '../frame.ts';
import type { FrameIndex } from './frame-index.ts';
import { type Showing, showings } from './showings.ts';
import { VideoTrack } from './track.ts';

/** Starting afresh costs about as much as decoding this many frames, so a nearer key frame is not worth a seek. */
const SEEK_COST_FRAMES = 8;

/** Is told of each frame that a playhead passes on its way. The picture must be taken at once or not at all. */
export type Passing = (frame: number, damaged: boolean, picture: () => Picture) => void;

/** One decoder, moved about a file by frame number. One move at a time. */
export class Playhead {
  readonly #track: VideoTrack;
  readonly #index: FrameIndex;
  readonly #lends: boolean;
  #run: AsyncGenerator<Showing, void> | undefined;
  #at = -1;

  private constructor(track: VideoTrack, index: FrameIndex, lends: boolean) {
    this.#lends = lends;
    this.#track = track;
    this.#index = index;
  }

  static async open(path: string, name: string, index: FrameIndex, lends = false): Promise<Playhead> {
    return new Playhead(await VideoTrack.open(path, name), index, lends);
  }

  /** Decodes up to and including `target`. False if the file no longer gives it. */
  async moveTo(target: number, passing: Passing): Promise<boolean> {
    const { starts } = this.#index;
    const nearest = starts.findLastIndex(({ frame }) => frame <= target);
    const onTheWay = this.#run && this.#at < target && starts[nearest]!.frame <= this.#at + SEEK_COST_FRAMES;
    if (onTheWay && (await this.#runTo(target, 0, passing))) return true;
    // A key frame may be damaged, or only begin a gradual refresh. Then an earlier one leads to the frame.
    for (let back = 0; ; back = 2 * back + 1) {
      const start = starts[Math.max(0, nearest - back)]!;
      await this.#run?.return();
      await this.#track.seek(start.entry);
      this.#run = showings(this.#track, this.#lends);
      if (await this.#runTo(target, start.frame, passing)) return true;
      if (back >= nearest) return false;
    }
  }

  async close(): Promise<void> {
    await this.#run?.return();
    this.#track.close();
  }

  /** Frames before `from` are stored after its key frame but predicted from before it, so they come out wrong. */
  async #runTo(target: number, from: number, passing: Passing): Promise<boolean> {
    for (let step = await this.#run!.next(); !step.done; step = await this.#run!.next()) {
      const { ordinal, damaged, picture } = step.value;
      const frame = this.#index.frameOf[ordinal] ?? -1;
      if (frame < from) continue;
      this.#at = frame;
      // Damage is patched from the frame before, which a run that starts here has not seen.
      if (frame > target || (damaged && frame === from && from > 0)) return false;
      passing(frame, damaged, picture);
      if (frame === target) return true;
    }
    return false;
  }
}
