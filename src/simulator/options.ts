import { InvalidArgumentError } from 'commander';

/** Reads an option of a development command. With a `step` of 2 the number must be even. */
export const wholeNumber =
  (least: number, most: number, step = 1) =>
  (text: string): number => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= least && value <= most && value % step === 0) return value;
    throw new InvalidArgumentError(`Give ${step === 1 ? 'a whole' : 'an even'} number from ${least} to ${most}.`);
  };
