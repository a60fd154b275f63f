import type { Frame } from '../frame.ts';

/** A badly damaged file would otherwise bury everything else that is printed. */
const MAX_WARNINGS = 5;

const seconds = ({ fileTime }: Frame): string => `${fileTime.toFixed(2)} s`;

/** Tells of what is wrong with one file, as its frames go by. */
export class Warnings {
  readonly #name: string;
  readonly #say: (message: string) => void;
  #count = 0;
  #last: Frame | undefined;

  constructor(name: string, say: (message: string) => void = () => {}) {
    this.#name = name;
    this.#say = say;
  }

  check(frame: Frame, damaged: boolean): void {
    const last = this.#last;
    this.#last = frame;
    if (damaged && !last?.afterLoss) this.#warn(`is damaged at ${seconds(frame)}. Calls there are in doubt.`);
    if (!last) return;
    if (frame.afterLoss && !damaged) this.#warn(`has no frames between ${seconds(last)} and ${seconds(frame)}.`);
    if (frame.width !== last.width || frame.height !== last.height)
      this.#warn(`changes size to ${frame.width}x${frame.height} at ${seconds(frame)}.`);
  }

  /** The file ends too soon, at the frame that was last checked. */
  cutOff(): void {
    this.#say(`${this.#name} is cut off at ${seconds(this.#last!)}. The frames up to there were read.`);
  }

  #warn(what: string): void {
    if (++this.#count <= MAX_WARNINGS) this.#say(`${this.#name} ${what}`);
    else if (this.#count === MAX_WARNINGS + 1) this.#say(`${this.#name} has more faults, which are not listed.`);
  }
}
