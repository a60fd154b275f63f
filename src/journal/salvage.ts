import { readFileSync } from 'node:fs';
import { onDisk, writeWhole } from './disk.ts';
import { damagedLines, type Format, makeHeader, makeLine, parseLines } from './lines.ts';
import { lock } from './lock.ts';

export interface Salvage {
  /** The numbers of the lines given up. */
  readonly lost: readonly number[];
  /** What is left of those lines, which may show what they held. */
  readonly unread: readonly string[];
  /** More than one if logs had been joined end to end. The longest is kept. */
  readonly copies: number;
  /** Where the damaged file was copied, untouched. */
  readonly original?: string;
}

/** Makes a damaged journal open again with every sound line, before and after the damage. */
export function salvage<T>(path: string, format: Format<T>): Salvage {
  return onDisk(`repair ${path}`, () => {
    const unlock = lock(path);
    try {
      const bytes = readFileSync(path);
      const parsed = parseLines(bytes, format, path);
      const lost = damagedLines(parsed);
      const { unread, copies, version = 1 } = parsed;
      if (lost.length === 0 && copies === 1) return { lost, unread, copies };
      const at = new Date().toISOString();
      const original = `${path}.damaged-${at.replaceAll(/\D/g, '')}`;
      writeWhole(original, bytes);
      const lines = parsed.entries.map((entry, place) => makeLine(place + 2, entry ?? { at, lost: true }));
      writeWhole(path, makeHeader({ name: format.name, version }) + lines.join(''));
      return { lost, unread, copies, original };
    } finally {
      unlock();
    }
  });
}
