// Readers for the command line's values. Commander names the option when one of them throws.
import { InvalidArgumentError } from 'commander';
import { parseLength } from '../calibration/lengths.ts';
import type { Pixel } from '../calibration/units.ts';

export function lengthMm(text: string): number {
  const mm = parseLength(text);
  if (mm === undefined) throw new InvalidArgumentError('Give millimetres, or a number with its unit, as in 27.2in.');
  return mm;
}

/** For a variadic argument: adds one `u,v` to those read so far. */
export function pixels(text: string, earlier: readonly Pixel[] = []): Pixel[] {
  const parts = text.split(',').map((part) => (part.trim() === '' ? Number.NaN : Number(part)));
  if (parts.length !== 2 || !parts.every(Number.isFinite)) {
    throw new InvalidArgumentError('Give a pixel as u,v with no space, as in 640,360.');
  }
  return [...earlier, { u: parts[0]!, v: parts[1]! }];
}
