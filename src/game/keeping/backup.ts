// Everything in the data folder as one file, and back again.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { discard, diskRefusal, onDisk } from '../../journal/disk.ts';
import { plural } from '../../rules/words.ts';
import { LOG_FILE, RECORDING_FILE } from '../log-format.ts';
import { GameStore } from '../store.ts';
import { type ArchiveKind, packArchive, unpackArchive } from './archive.ts';
import { partIn } from './leftovers.ts';
import { chaptersIn } from './recording.ts';

/** The pairing secret and the certificate lie outside these, and stay on this machine. */
const FOLDERS = ['games', 'seasons', 'rules', 'tables', 'fixtures', 'house-rules'];

/** No part is hidden, leads upward, or means something else on Windows. */
const isPlain = (name: string): boolean => name.split('/').every((part) => /^[^.\\:][^\\:]*$/.test(part));
const isTemporary = (name: string): boolean => /\.(lock|spare|part|cache)$/.test(name);

const BACKUP: ArchiveKind = {
  format: 'refn-backup',
  version: 1,
  checksumsSince: 1,
  holds: 'a backup',
  called: 'a refn backup',
  mostFiles: 500_000,
  limitOf: (name) => (FOLDERS.some((folder) => name.startsWith(`${folder}/`)) && isPlain(name) ? Infinity : undefined),
};

export function backUp(dataFolder: string): Readable {
  const members = onDisk(`read ${dataFolder}`, () =>
    FOLDERS.filter((folder) => existsSync(join(dataFolder, folder)))
      .flatMap((folder) =>
        readdirSync(join(dataFolder, folder), { recursive: true }).map(
          (name) => `${folder}/${`${name}`.replaceAll(sep, '/')}`,
        ),
      )
      .filter((name) => isPlain(name) && !isTemporary(name))
      .map((name) => ({ name, path: join(dataFolder, name) }))
      .filter(({ path }) => statSync(path, { throwIfNoEntry: false })?.isFile()),
  );
  return packArchive(BACKUP, members);
}

/** The recordings that were reviewed where they lie, which a backup does not hold. */
export function recordingsElsewhere(dataFolder: string): string[] {
  const store = new GameStore(dataFolder);
  const recordings = store
    .list()
    .games.flatMap(({ id, recording }) => (recording && store.read(id).setup.recording) || []);
  return recordings.flatMap(chaptersIn).flatMap(({ file }) => (RECORDING_FILE.test(file) ? [] : file));
}

export interface Restored {
  /** How many games, seasons, tables and the like were added. */
  readonly added: number;
  /** Those that are here already and differ from the backup's. They are left as they are. */
  readonly differing: readonly string[];
}

/** A game or a fixture is restored whole or not at all. Anything else is one file. */
const unitOf = (name: string): string => (/^(games|fixtures)\//.test(name) ? name.split('/', 2).join('/') : name);

function isSame(here: string, sent: string): boolean {
  if (statSync(sent).isFile()) return readFileSync(here).equals(readFileSync(sent));
  return (
    !existsSync(join(sent, LOG_FILE)) ||
    (existsSync(join(here, LOG_FILE)) && isSame(join(here, LOG_FILE), join(sent, LOG_FILE)))
  );
}

/** Adds what the data folder lacks, once all of the backup has been checked. It never overwrites anything. */
export async function restore(dataFolder: string, path: string, source = path): Promise<Restored> {
  const draft = partIn(dataFolder);
  try {
    const units = [...new Set((await unpackArchive(BACKUP, path, source, draft)).map(unitOf))];
    const here = new Set(units.filter((unit) => existsSync(join(dataFolder, unit))));
    const differing = [...here].filter((unit) => !isSame(join(dataFolder, unit), join(draft, unit)));
    for (const unit of units.filter((unit) => !here.has(unit))) {
      mkdirSync(dirname(join(dataFolder, unit)), { recursive: true });
      renameSync(join(draft, unit), join(dataFolder, unit));
    }
    return { added: units.length - here.size, differing };
  } catch (error) {
    throw diskRefusal(`restore ${source}`, error);
  } finally {
    discard(draft);
  }
}

export const restoredText = ({ added, differing }: Restored): string =>
  [
    `Restored ${plural(added, 'item')}: the games, seasons, rules and tables that were not here.`,
    ...(differing.length > 0
      ? [`These are here already in another version, and were left alone: ${differing.join(', ')}.`]
      : []),
  ].join(' ');
