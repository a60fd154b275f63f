// Numbers as people type them. Pages import this file too.

/** A value, or why the text gives none: one sentence that says what to type. */
export type Reading =
  { readonly value: number; readonly problem?: undefined } | { readonly value?: undefined; readonly problem: string };

/** Thousands set apart by one mark throughout. */
const GROUPED = /^[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*$/;

const plain = (text: string): string =>
  text
    .replaceAll(/[０-９．，]/g, (wide) => wide.normalize('NFKC'))
    .replaceAll(/\s+/g, ' ')
    .replace(/[−–]/, '-')
    .trim();

function signed(text: string, read: (digits: string) => number): number {
  const [, sign, digits] = /^([+-]?)(.*)$/.exec(plain(text))!;
  return sign === '-' ? -read(digits!) : read(digits!);
}

const ungrouped = (digits: string): number =>
  /^\d+$/.test(digits) || GROUPED.test(digits) ? Number(digits.replaceAll(/\D/g, '')) : Number.NaN;

/** Reads `20000`, `20,000`, `20.000` or `20 000`. NaN if it is no whole number. */
export const readWhole = (text: string): number => signed(text, ungrouped);

/** Reads `27.2`, `27,2`, `1,190.5` or `1.190,5`. A lone point is always a decimal one. */
export function readDecimal(text: string): Reading {
  const typed = plain(text);
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(typed)) {
    const [whole, decimal] = [typed.replace(',', ''), typed.replace(',', '.')];
    return { problem: `${typed} could mean ${whole} or ${decimal}. Type one of those.` };
  }
  const value = signed(typed, (digits) => {
    const [, whole = '', mark = '', fraction] = /^(.*)([.,])(\d*)$/.exec(digits) ?? [];
    if (!mark || whole.includes(mark)) return ungrouped(digits);
    return whole || fraction ? Number(`${ungrouped(whole || '0')}.${fraction}`) : Number.NaN;
  });
  return Number.isFinite(value) ? { value } : { problem: `"${typed}" is not a number.` };
}
