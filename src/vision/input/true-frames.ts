import type { Frame } from '../../video/frame.ts';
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
  #last: Frame | undefined;
  #combed = 0;
  #afterLoss = false;

  /** Nothing, for a repeat. A frame keeps its source's number. */
  take(frame: Frame): Frame | undefined {
    this.#afterLoss ||= frame.afterLoss === true;
    if (this.#repeats.isRepeat(frame)) return undefined;
    const last = this.#last;
    const isUndecided = Math.abs(this.#combed) < VOTES && last?.y.length === frame.y.length;
    const vote = isUndecided ? isCombed(last, frame) : undefined;
    if (vote !== undefined) this.#combed += vote ? 1 : -1;
    if (this.#combed >= VOTES) this.flaw = COMBED;
    this.#last = frame;
    const afterLoss = this.#afterLoss;
    this.#afterLoss = false;
    return { ...frame, time: this.#beat.exposed(frame.time), ...(afterLoss && { afterLoss }) };
  }
}
