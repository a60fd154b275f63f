import { Random } from '../maths/random.ts';
import { sum } from '../maths/statistics.ts';

/** The only way that chance reaches a rule. It keeps what it rolled, for the log. */
export class Dice {
  readonly rolled: number[] = [];
  readonly #next: (sides: number) => number;

  private constructor(next: (sides: number) => number) {
    this.#next = next;
  }

  /** The match's own stream, past the rolls it has used. Undoing a roll therefore cannot change it. */
  static seeded(seed: number, used: number): Dice {
    const random = new Random(seed);
    for (let skipped = 0; skipped < used; skipped++) random.next();
    return new Dice((sides) => random.whole(1, sides));
  }

  /** Rolls that were logged, so that an old match does not depend on the generator. */
  static logged(rolls: readonly number[]): Dice {
    const left = [...rolls];
    return new Dice(() => left.shift() ?? 1);
  }

  roll(count: number, sides = 6): number[] {
    const faces = Array.from({ length: count }, () => this.#next(sides));
    this.rolled.push(...faces);
    return faces;
  }

  /** One of the candidates, each as likely as the next. */
  draw<Candidate>(candidates: readonly Candidate[]): Candidate {
    return candidates[this.roll(1, candidates.length)[0]! - 1]!;
  }
}

export const isDouble = ([first, second]: readonly number[]): boolean => first === second;

/** "3 + 4 = 7". */
export const rollText = (faces: readonly number[]): string =>
  faces.length > 1 ? `${faces.join(' + ')} = ${sum(faces)}` : faces.join('');
