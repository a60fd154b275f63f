// A journal's text: JSON lines, each sealed with its own number and a checksum. The first names the format.
import { createHash } from 'node:crypto';
import type { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { type Edits, type Entry, entrySchema } from './history.ts';

/** What a journal holds. `name` and `version` head the file; a file with a higher version is refused. */
export interface Format<T> {
  readonly name: string;
  readonly version: number;
  readonly value: z.ZodType<T>;
  /** The edits that bring the entries of an older version up to date. */
  readonly upgrade?: (entries: readonly Entry<T>[]) => Edits<T>[];
}

/** A journal with a bad line before its last. `salvage` keeps the other lines. */
export class Damaged extends Refusal {}

export interface Parsed<T> {
  /** `undefined` where a line is damaged or missing. The first entry is line 2. */
  readonly entries: readonly (Entry<T> | undefined)[];
  /** The text of each line that could not be read. */
  readonly unread: readonly string[];
  /** `undefined` if the header is damaged. */
  readonly version?: number;
  /** More than one if logs were joined end to end. The entries are then those of the longest. */
  readonly copies: number;
  /** The length without a torn last line. */
  readonly soundBytes: number;
}

/** An evening with a running clock writes some 10,000. */
const MAX_LINES = 200_000;
const NEWLINE = 0x0a;
const SEAL = /^(.*),"sum":"([0-9a-f]{8})"\}\r?$/s;

const checksum = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 8);

export function makeLine(line: number, content: object): string {
  const open = JSON.stringify({ line, ...content }).slice(0, -1);
  return `${open},"sum":"${checksum(open)}"}\n`;
}

type Heading = Pick<Format<unknown>, 'name' | 'version'>;

export const makeHeader = ({ name, version }: Heading): string => makeLine(1, { format: name, version });

function parseJson(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

function unseal(text: string): Record<string, unknown> | undefined {
  const [, open, sum] = SEAL.exec(text) ?? [];
  return open !== undefined && checksum(open) === sum ? parseJson(`${open}}`) : undefined;
}

const newerVersion = (path: string, sign: string): Refusal =>
  new Refusal(`${path} was written by a newer version of refn (${sign}). Update refn to open it.`);

/** The version is read before the seal is checked, since a later version may seal its lines another way. */
function versionIn(text: string, format: Heading, path: string): number | undefined {
  const header = parseJson(text);
  if (header?.format === format.name && Number(header.version) > format.version) {
    throw newerVersion(path, `format ${header.version}; this one reads up to ${format.version}`);
  }
  if (!unseal(text)) return undefined;
  if (header?.format !== format.name) throw new Refusal(`${path} is not a ${format.name} log.`);
  return Number(header.version);
}

/** The lines from each header to the next. */
function copiesIn(lines: readonly string[]): string[][] {
  const starts = lines.flatMap((text, at) => (at === 0 || (text.startsWith('{"line":1,') && unseal(text)) ? [at] : []));
  return starts.map((start, copy) => lines.slice(start, starts[copy + 1]));
}

export function parseLines<T>(bytes: Buffer, format: Format<T>, path: string): Parsed<T> {
  const lines = bytes.toString('utf8').split('\n', MAX_LINES + 1);
  if (lines.length > MAX_LINES)
    throw new Refusal(`${path} has more than the limit of ${MAX_LINES.toLocaleString('en')} lines.`);
  let soundBytes = bytes.length;
  const ended = lines.at(-1) === '';
  if (ended) lines.pop();
  if (lines.length > 1 && !unseal(lines.at(-1)!)) {
    lines.pop();
    soundBytes = bytes.lastIndexOf(NEWLINE, ended ? -2 : -1) + 1;
  }
  const copies = copiesIn(lines);
  const [header = '', ...body] = copies.reduce((longest, copy) => (copy.length < longest.length ? longest : copy), []);
  const version = versionIn(header, format, path);
  const schema = entrySchema(format.value);
  const entries: (Entry<T> | undefined)[] = [];
  const unread: string[] = [];
  let unplaced = 0;
  for (const text of body) {
    const content = unseal(text);
    const entry = content && schema.safeParse(content).data;
    // The seal shows that the line is as it was written, so this is no damage, and a repair must not drop it.
    if (content && !entry) throw newerVersion(path, `line ${content.line} is of a kind that this one does not know`);
    if (entry && 'upgrade' in entry && entry.upgrade > format.version)
      throw newerVersion(path, `format ${entry.upgrade}; this one reads up to ${format.version}`);
    const place = Number(content?.line) - 2;
    // No line is shorter than a byte, so a number past the file's length cannot be true.
    if (!entry || !(place >= entries.length && place < Math.min(bytes.length, MAX_LINES))) {
      if (!entry) unread.push(text);
      unplaced++;
      continue;
    }
    while (entries.length < place) entries.push(undefined);
    entries.push(entry);
    unplaced = 0;
  }
  for (; unplaced > 0; unplaced--) entries.push(undefined);
  return { entries, unread, version, copies: copies.length, soundBytes };
}

export const damagedLines = ({ entries, version }: Parsed<unknown>): number[] => [
  ...(version === undefined ? [1] : []),
  ...entries.flatMap((entry, place) => (entry ? [] : [place + 2])),
];

export function soundEntries<T>(parsed: Parsed<T>, path: string): Entry<T>[] {
  if (parsed.copies > 1) throw new Damaged(`${path} holds ${parsed.copies} copies of a log, joined end to end.`);
  const [first, ...more] = damagedLines(parsed);
  if (first === undefined) return parsed.entries as Entry<T>[];
  throw new Damaged(`${path} is damaged at line ${first}${more.length > 0 ? ` and ${more.length} more` : ''}.`);
}
