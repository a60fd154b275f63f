// Saved tables are calibration files in one folder, each under its own name, so one made by `refn calibrate` can be
// put there too.
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Table } from '../../calibration/table.ts';
import { loadTable, saveTable } from '../../calibration/table-file.ts';
import { Refusal } from '../../refusal.ts';
import { HttpRefusal } from '../failure.ts';

/** File systems allow 255 bytes, and a write needs some for its draft's suffix. */
const MAX_FILE_NAME_BYTES = 200;
/** Anything that some system reads as more than a letter, and the first letter of Windows's device names. */
const UNSAFE = /[^\p{L}\p{N} _'()-]|^(?=(?:con|prn|aux|nul|com\d|lpt\d)$)./giu;

const escaped = (text: string): string => Buffer.from(text).toString('hex').replace(/../g, '%$&');
const fileName = (name: string): string => `${name.replace(UNSAFE, escaped)}.json`;
const folderIn = (dataFolder: string): string => join(dataFolder, 'tables');

export interface SavedTable {
  readonly name: string;
  readonly savedAt: string;
}

/** The newest first. */
export async function listTables(dataFolder: string): Promise<SavedTable[]> {
  const folder = folderIn(dataFolder);
  const files = (await readdir(folder).catch(() => [])).filter((file) => file.endsWith('.json'));
  const tables = await Promise.all(
    files.map((file) =>
      stat(join(folder, file)).then(
        ({ mtime }) => [{ name: nameOf(file), savedAt: mtime.toISOString() }],
        // A link to a file that has gone must not hide the others.
        () => [],
      ),
    ),
  );
  return tables.flat().sort((a, b) => b.savedAt.localeCompare(a.savedAt));
}

const nameOf = (file: string): string =>
  file
    .slice(0, -'.json'.length)
    .replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());

/** Looks the name up among the files, so that a name never becomes a path and a copied file is found as it is listed. */
async function pathOf(dataFolder: string, name: string): Promise<string | undefined> {
  const files = await readdir(folderIn(dataFolder)).catch(() => []);
  const file = files.find((each) => each.endsWith('.json') && nameOf(each) === name);
  return file && join(folderIn(dataFolder), file);
}

async function existing(dataFolder: string, name: string): Promise<string> {
  const path = await pathOf(dataFolder, name);
  if (!path) throw new HttpRefusal(404, `No table is saved as "${name}". Choose another, or set it up.`);
  return path;
}

export const loadNamedTable = async (dataFolder: string, name: string): Promise<Table> =>
  loadTable(await existing(dataFolder, name));

export async function saveNamedTable(dataFolder: string, name: string, table: Table): Promise<void> {
  if (name.trim() === '') throw new Refusal('Give the table a name.');
  if (Buffer.byteLength(fileName(name)) > MAX_FILE_NAME_BYTES) throw new Refusal('Give the table a shorter name.');
  await saveTable((await pathOf(dataFolder, name)) ?? join(folderIn(dataFolder), fileName(name)), table);
}

export const removeTable = async (dataFolder: string, name: string): Promise<void> =>
  rm(await existing(dataFolder, name));
