// Readers for the command line's values. Commander names the option when one of them throws.
import { InvalidArgumentError } from 'commander';
import { parseLength } from '../calibration/lengths.ts';
import type { Pixel, YardPoint } from '../calibration/units.ts';

export function lengthMm(text: string): number {
  const mm = parseLength(text);
  if (mm === undefined) throw new InvalidArgumentError('Give millimetres, or a number with its unit, as in 27.2in.');
  return mm;
}

const numberIn = (text: string): number => (text.trim() === '' ? Number.NaN : Number(text));

function pair(text: string, advice: string): [number, number] {
  const parts = text.split(',').map(numberIn);
  if (parts.length !== 2 || !parts.every(Number.isFinite)) throw new InvalidArgumentError(advice);
  return [parts[0]!, parts[1]!];
}

/** For a variadic argument: adds one `u,v` to those read so far. */
export function pixels(text: string, earlier: readonly Pixel[] = []): Pixel[] {
  const [u, v] = pair(text, 'Give a pixel as u,v with no space, as in 640,360.');
  return [...earlier, { u, v }];
}

export function yardPoint(text: string): YardPoint {
  const [x, y] = pair(text, 'Give yards as x,y with no space, as in 56.5,-5.');
  return { x, y };
}

export function yardLine(text: string): number {
  const yards = numberIn(text);
  if (yards > 0 && yards < 100) return yards;
  throw new InvalidArgumentError('Give yards from the left goal line, between 0 and 100.');
}
