// Lengths as a tape measure reads, and as phones and keyboards write them. Pages import this file too.
import { type Reading, readDecimal } from '../input/numbers.ts';

export const MM_PER_INCH = 25.4;
const MM_PER_FOOT = 12 * MM_PER_INCH;

const UNITS: readonly [RegExp, number][] = [
  [/^(mm|millimet(er|re)s?)$/, 1],
  [/^(cm|centimet(er|re)s?)$/, 10],
  [/^(m|met(er|re)s?)$/, 1000],
  [/^("|ins?|inch(es)?)$/, MM_PER_INCH],
  [/^('|ft|foot|feet)$/, MM_PER_FOOT],
];

/** An amount, its unit if it has one, and whatever joins it to the next. */
const PART = /([\d.,][\d., /-]*?) ?(?:([a-z]+|["'])\.?(?:, ?| ?- ?| )?|$)/gy;
const FRACTION = /^(?:(\d+) ?[ -] ?)?(\d+) ?\/ ?([1-9]\d*)$/;
const LONGEST_TEXT = 60;
const NO_LENGTH = { problem: `Type a length with its unit, such as 690 mm, 27.2 in or 2' 3 3/16".` };

const plain = (text: string): string =>
  text
    // Spelled out, ⅝ would run into the digits before it.
    .replace(/[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+/, ' $&')
    .replaceAll(/[´`]/g, "'")
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[‘’′ʹʼ]/g, "'")
    .replaceAll(/[“”ʺ]|''/g, '"')
    .replaceAll(/[⁄∕]/g, '/')
    .replaceAll(/[‐‑–]/g, '-')
    .replaceAll(/\s+(and\s+)?/g, ' ')
    .trim();

function readAmount(text: string): Reading {
  const [, whole = 0, over, under] = FRACTION.exec(text) ?? [];
  if (!over) return /[/-]/.test(text) ? NO_LENGTH : readDecimal(text);
  if (Number(over) < Number(under)) return { value: Number(whole) + Number(over) / Number(under) };
  return { problem: `${over}/${under} is not less than one. Put a space before the fraction, as in 23 5/8.` };
}

/** Reads `690`, `69 cm`, `27,2 inches`, `23⅝”` or `2' 3 3/16"` as millimetres. A bare number is in `unit`. */
export function parseLength(text: string, unit: 'mm' | 'in' = 'mm'): Reading {
  if (text.length > LONGEST_TEXT) return NO_LENGTH;
  const typed = plain(text);
  const parts = [...typed.matchAll(PART)];
  if (parts.length === 0 || parts.map(([part]) => part).join('') !== typed) return NO_LENGTH;
  let mm = 0;
  let mmPerLast = Infinity;
  for (const [, digits, named] of parts) {
    if (!named && parts.length > 1 && mmPerLast !== MM_PER_FOOT) return { problem: `Give ${digits} its unit.` };
    const name = named ?? (parts.length > 1 ? 'in' : unit);
    const [, mmPer] = UNITS.find(([spelling]) => spelling.test(name)) ?? [];
    if (!mmPer) return { problem: `Measure in mm, cm, m, inches or feet, not "${name}".` };
    const amount = readAmount(digits!);
    if (amount.problem !== undefined) return amount;
    if (mmPer >= mmPerLast || (isImperial(mmPer) !== isImperial(mmPerLast) && mmPerLast < Infinity))
      return { problem: 'That is two lengths. Type one, with the larger unit first.' };
    mm += amount.value * mmPer;
    mmPerLast = mmPer;
  }
  return { value: mm };
}

const isImperial = (mmPer: number): boolean => mmPer === MM_PER_INCH || mmPer === MM_PER_FOOT;
