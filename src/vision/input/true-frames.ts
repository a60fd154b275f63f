import type { Frame } from '../../video/frame.ts';
import { oneField } from '../../video/pictures/resize.ts';
import { Beat } from './beat.ts';
import { isCombed } from './comb.ts';
import { Repeats } from './repeats.ts';

/** The picture is taken to be combed, or whole, once this many more frames have said so than otherwise. */
const VOTES = 6;
const COMBED =
  'The picture is interlaced: each frame weaves two moments together, which spoils a ball’s flight. ' +
  'Film with a progressive setting, such as 720p, or deinterlace the file.';

/** The frames as the sensor took them: each picture once, at the time of its exposure. */
export class TrueFrames {
  /** What is wrong with the pictures that cannot be put right, as a sentence for a person. */
  flaw: string | undefined;
  readonly #repeats = new Repeats();
  readonly #beat = new Beat();
  /** A copy of the last frame's luma, until it is known whether frames are combed. */
  #last = new Uint8Array(0);
  #combed = 0;
  #afterLoss = false;

  /** Nothing, for a repeat. A frame keeps its source's number. */
  take(frame: Frame): Frame | undefined {
    this.#afterLoss ||= frame.afterLoss === true;
    if (this.#repeats.isRepeat(frame)) return undefined;
    if (Math.abs(this.#combed) < VOTES) this.#vote(frame);
    const afterLoss = this.#afterLoss;
    this.#afterLoss = false;
    // One field shows the ball once, so that the throw at least gets its doubt.
    const picture = this.#combed >= VOTES ? oneField(frame) : undefined;
    return { ...frame, ...picture, time: this.#beat.exposed(frame.time), ...(afterLoss && { afterLoss }) };
  }

  #vote(frame: Frame): void {
    const vote = this.#last.length === frame.y.length ? isCombed(this.#last, frame) : undefined;
    if (vote !== undefined) this.#combed += vote ? 1 : -1;
    if (this.#combed >= VOTES) this.flaw = COMBED;
    if (this.#last.length === frame.y.length) this.#last.set(frame.y);
    else this.#last = frame.y.slice();
  }
}
