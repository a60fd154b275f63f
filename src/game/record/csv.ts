// CSV as spreadsheets write and read it.
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { decodeText } from '../../input/text.ts';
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
  // One zero byte is damage. In a short file it would pass for a sign of UTF-16.
  const zeroAt = bytes.indexOf(0);
  return decodeText(zeroAt >= 0 && zeroAt === bytes.lastIndexOf(0) ? bytes.with(zeroAt, 0x20) : bytes);
}

export interface Row {
  /** Counting from 1, for refusals. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** A league's sheet of twenty full rosters has fewer. */
const MAX_LINES = 5000;
const DELIMITERS = [',', ';', '\t', '|'];

/** The rows that hold anything, for each delimiter, or `undefined` if they do not parse. The reader knows which fits. */
export function readings(bytes: Uint8Array, source: string): (Row[] | undefined)[] {
  const lines = decode(bytes, source)
    .replaceAll('\x1a', '')
    .split(/\r\n?|\n/);
  // A spreadsheet may save thousands of empty rows after the last that was used.
  const used = lines.findLastIndex((line) => /[^\s,;|"]/.test(line)) + 1;
  if (used > MAX_LINES) throw new Refusal(`${source} has more than the limit of ${MAX_LINES} lines.`);
  const text = lines.slice(0, used).join('\n');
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
