// CSV as spreadsheets write and read it.
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { Refusal } from '../../refusal.ts';
import type { Cell } from './sheets.ts';

/** With a byte-order mark, so that Excel reads accents, and with text that looks like a formula marked as text. */
export function makeCsv(rows: readonly (readonly Cell[])[]): string {
  const string = (text: string): string => (/^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text);
  // A spreadsheet set to split on semicolons or tabs would otherwise start a new cell inside a name.
  return stringify([...rows], { bom: true, record_delimiter: 'windows', quoted_match: /[;\t]/, cast: { string } });
}

function decode(bytes: Uint8Array, source: string): string {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) {
    throw new Refusal(`${source} is a workbook, not CSV. Save it as CSV from the spreadsheet.`);
  }
  // With or without a byte-order mark, UTF-16 has a zero byte within its first two letters.
  const zeroAt = bytes.subarray(0, 4).indexOf(0);
  if (zeroAt >= 0) return new TextDecoder(zeroAt % 2 === 0 ? 'utf-16be' : 'utf-16le').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return fromWindows1252(bytes);
  }
}

/** Some versions of Node decode this encoding as Latin-1, which has control codes in place of these letters. */
const WINDOWS_80_TO_9F = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

const fromWindows1252 = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => WINDOWS_80_TO_9F[byte - 0x80] ?? String.fromCharCode(byte)).join('');

export interface Row {
  /** Counting from 1, for refusals. */
  readonly line: number;
  readonly cells: readonly string[];
}

const DELIMITERS = [',', ';', '\t', '|'];

/** The rows that hold anything, for each delimiter, or `undefined` if they do not parse. The reader knows which fits. */
export function readings(bytes: Uint8Array, source: string): (Row[] | undefined)[] {
  const text = decode(bytes, source).replaceAll(/\r\n?/g, '\n').replaceAll('\x1a', '');
  return DELIMITERS.map((delimiter) => {
    const rows: Row[] = [];
    try {
      parse(text, {
        delimiter,
        ltrim: delimiter !== '\t',
        relax_quotes: true,
        relax_column_count: true,
        on_record: (record: string[], { lines }) => {
          const cells = record.map((cell) => cell.trim().replace(/^'(?=[=+\-@\d])|^="(.*)"$/, '$1'));
          if (cells.some(Boolean)) rows.push({ line: lines, cells });
          return null;
        },
      });
    } catch {
      return undefined;
    }
    return rows;
  });
}
