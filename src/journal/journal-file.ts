// A journal's file: reading it, bringing an older version up to date, and holding it for writing.
import { readFileSync } from 'node:fs';
import { onDisk } from './disk.ts';
import type { Entry } from './history.ts';
import { type Format, makeLine, parseLines, soundEntries } from './lines.ts';
import { lock } from './lock.ts';
import { Writer } from './writer.ts';

interface Contents<T> {
  readonly entries: readonly Entry<T>[];
  readonly torn: boolean;
  readonly soundBytes: number;
  /** The line of an upgrade that is among the entries and not yet in the file. */
  readonly unwritten: string;
}

function contentsOf<T>(bytes: Buffer, format: Format<T>, path: string): Contents<T> {
  const parsed = parseLines(bytes, format, path);
  const entries = soundEntries(parsed, path);
  const read = { entries, torn: parsed.soundBytes < bytes.length, soundBytes: parsed.soundBytes, unwritten: '' };
  const version = entries.findLast((entry) => 'upgrade' in entry)?.upgrade ?? parsed.version;
  if (version === format.version || !format.upgrade) return read;
  const upgrade = { at: new Date().toISOString(), upgrade: format.version, amends: format.upgrade(entries) };
  return { ...read, entries: [...entries, upgrade], unwritten: makeLine(entries.length + 2, upgrade) };
}

export const readJournal = <T>(path: string, format: Format<T>): Contents<T> =>
  onDisk(`read ${path}`, () => contentsOf(readFileSync(path), format, path));

/** Holds the lock until it is closed. Opening changes nothing: an upgrade is written with the first new entry. */
export class JournalFile<T> {
  contents!: Contents<T>;
  readonly #path: string;
  readonly #format: Format<T>;
  readonly #unlock: () => void;
  #writer?: Writer;

  constructor(path: string, format: Format<T>) {
    this.#path = path;
    this.#format = format;
    this.#unlock = onDisk(`open ${path}`, () => lock(path));
    try {
      this.reread();
    } catch (error) {
      this.#unlock();
      throw error;
    }
  }

  /** The entries, if the file is no longer as it was last read or written. */
  reread(): readonly Entry<T>[] | undefined {
    return onDisk(`open ${this.#path}`, () => {
      if (this.#writer && !this.#writer.isOutdated) return undefined;
      this.#writer?.close();
      this.#writer = undefined;
      const bytes = readFileSync(this.#path);
      this.contents = contentsOf(bytes, this.#format, this.#path);
      this.#writer = new Writer(this.#path, bytes, this.contents.soundBytes);
      return this.contents.entries;
    });
  }

  append(line: number, entry: Entry<T>): void {
    this.#writer!.append(this.contents.unwritten + makeLine(line, entry));
    this.contents = { ...this.contents, unwritten: '' };
  }

  close(): void {
    try {
      this.#writer?.close();
    } finally {
      this.#unlock();
    }
  }
}
