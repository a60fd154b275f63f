import { readFileSync } from 'node:fs';
import { onDisk, writeWhole } from './disk.ts';
import { damagedLines, type Format, makeHeader, makeLine, parseLines } from './lines.ts';
import { lock } from './lock.ts';

export interface Salvage {
  /** The numbers of the lines given up. */
  readonly lost: readonly number[];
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
      if (lost.length === 0) return { lost };
      const at = new Date().toISOString();
      const original = `${path}.damaged-${at.replaceAll(/\D/g, '')}`;
      writeWhole(original, bytes);
      const lines = parsed.entries.map((entry, place) => makeLine(place + 2, entry ?? { at, lost: true }));
      writeWhole(path, makeHeader(format) + lines.join(''));
      return { lost, original };
    } finally {
      unlock();
    }
  });
}
