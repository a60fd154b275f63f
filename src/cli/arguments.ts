// Readers for the command line's values. Commander names the option when one of them throws.
import { InvalidArgumentError } from 'commander';
import { parseLength } from '../calibration/lengths.ts';
import type { Pixel, YardPoint } from '../calibration/units.ts';
import { type Reading, readDecimal } from '../input/numbers.ts';

function taken({ value, problem }: Reading): number {
  if (value === undefined) throw new InvalidArgumentError(problem);
  return value;
}

export const lengthMm = (text: string): number => taken(parseLength(text));

export const decimal = (text: string): number => taken(readDecimal(text));

function pair(text: string, advice: string): [number, number] {
  // A semicolon sets the two apart where the comma is the decimal mark.
  const parts = text
    .split(text.includes(';') ? ';' : ',')
    .map((part) => readDecimal(part).value ?? Number(part.trim() || Number.NaN));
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
  const yards = decimal(text);
  if (yards > 0 && yards < 100) return yards;
  throw new InvalidArgumentError('Give yards from the left goal line, between 0 and 100.');
}
