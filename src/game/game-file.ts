// A game as one file: a plain tar of its folder, headed by a manifest.
import { createReadStream, existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, open, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { PassThrough, type Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { extract, pack } from 'tar-stream';
import { z } from 'zod';
import { diskRefusal } from '../journal/disk.ts';
import { Journal } from '../journal/journal.ts';
import { Refusal } from '../refusal.ts';
import { clipFiles } from './files.ts';
import { Game } from './game.ts';
import { GAME_LOG } from './game-log.ts';
import { CALIBRATION_FILE, CLIP_FILE, LOG_FILE, RECORDING_FILE } from './log-format.ts';
import { type GameStore, nameFor } from './store.ts';

const MANIFEST_FILE = 'manifest.json';
const MANIFEST = { format: 'refn-game-file', version: 1 } as const;
const manifestSchema = z.object({ format: z.literal(MANIFEST.format), version: z.int() });

const MAX_MANIFEST_BYTES = 4096;
/** Logs and calibrations are read whole. A three-hour game's log, with all its evidence, is about 20 MB. */
const MAX_TEXT_BYTES = 256 * 2 ** 20;
/** A clip for every play of twenty long games. */
const MAX_FILES = 10_000;

function recordingName(file: string): string {
  const name = `recording${extname(file).toLowerCase()}`;
  return RECORDING_FILE.test(name) ? name : 'recording.video';
}

/** The game with its calibrations and, unless `video` is false, its clips and recording. */
export function exportGame(game: Game, { video = true } = {}): Readable {
  const { calibration, recording } = game.setup;
  const calibrations = [calibration, ...game.plays.map(({ footage }) => footage?.calibration)];
  const own = [...new Set(calibrations.flatMap((file) => file ?? [])), ...(video ? clipFiles(game) : [])];
  const files = own.map((name) => ({ name, path: game.pathOf(name) }));
  if (video && recording) files.push({ name: recordingName(recording.file), path: game.pathOf(recording.file) });

  const archive = pack();
  const out = new PassThrough();
  archive.entry({ name: MANIFEST_FILE }, JSON.stringify(MANIFEST));
  archive.entry({ name: LOG_FILE }, readFileSync(game.pathOf(LOG_FILE)));
  const addFiles = async (): Promise<void> => {
    for (const { name, path } of files) {
      const size = statSync(path, { throwIfNoEntry: false })?.size;
      if (size) await pipeline(createReadStream(path, { end: size - 1 }), archive.entry({ name, size }));
    }
    archive.finalize();
  };
  Promise.all([addFiles(), pipeline(archive, out)]).catch((error) => out.destroy(error));
  return out;
}

/** Nothing but a plain file with a name of refn's own making is ever written, so no path can lead outside. */
function isWanted({ name, type, size = 0 }: { name: string; type?: string | null; size?: number }): boolean {
  if (type !== 'file') return false;
  if (name === LOG_FILE || CALIBRATION_FILE.test(name)) return size <= MAX_TEXT_BYTES;
  return CLIP_FILE.test(name) || RECORDING_FILE.test(name);
}

async function unpack(path: string, source: string, folder: string): Promise<void> {
  const notAGame = new Refusal(`${source} is not a refn game file, or is cut short.`);
  const archive = extract();
  const input = createReadStream(path).on('error', (error) => archive.destroy(error));
  input.pipe(archive);
  // An entry that was cut short before anything read it never ends, so each read also waits on the archive.
  const failed = new Promise<never>((_, reject) => archive.on('error', reject));
  failed.catch(() => {});
  let files = 0;
  try {
    for await (const entry of archive) {
      const { name, size = 0 } = entry.header;
      if (files++ === 0) {
        if (name !== MANIFEST_FILE || size > MAX_MANIFEST_BYTES) throw notAGame;
        const { version } = manifestSchema.parse(JSON.parse(await Promise.race([text(entry), failed])));
        if (version <= MANIFEST.version) continue;
        throw new Refusal(`${source} was written by a newer version of refn (format ${version}). Update refn.`);
      }
      if (files > MAX_FILES || !isWanted(entry.header) || existsSync(join(folder, name))) {
        const shown = JSON.stringify(name.slice(0, 80));
        throw new Refusal(`${source} holds ${shown}, which has no place in a game, so it was not imported.`);
      }
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await using file = await open(join(folder, name), 'wx');
      await Promise.race([writeFile(file, entry as AsyncIterable<Buffer>), failed]);
      await file.sync();
    }
  } catch (error) {
    const cause = diskRefusal(`import ${source}`, error);
    throw cause instanceof Refusal ? cause : notAGame;
  } finally {
    input.destroy();
  }
  if (!existsSync(join(folder, LOG_FILE))) throw notAGame;
}

/** Checks that the log opens, and returns a name for the game. */
function adopt(folder: string, source: string): string {
  const log = join(folder, LOG_FILE);
  try {
    using game = new Game(folder, Journal.open(log, GAME_LOG));
    // The path was the sender's. Here it could name any of this user's files, and an export would then carry that off.
    // The set-up is written again even if it looks harmless, so that no undo can bring back an earlier one.
    const { recording } = game.setup;
    game.update({ recording: recording && { ...recording, file: recordingName(recording.file) } });
    return nameFor(game.setup, game.started);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.message.replace(log, `The log in ${source}`)) : error;
  }
}

/** Adds a game file to the store as a new game, whole or not at all, and returns its id. */
export async function importGame(store: GameStore, path: string, source = path): Promise<string> {
  let draft: string | undefined;
  try {
    await mkdir(store.folder, { recursive: true });
    draft = await mkdtemp(join(store.folder, '.import-'));
    await unpack(path, source, draft);
    const id = store.claim(adopt(draft, source));
    // Windows will not rename onto a folder, even an empty one.
    if (process.platform === 'win32') await rmdir(join(store.folder, id));
    renameSync(draft, join(store.folder, id));
    return id;
  } catch (error) {
    throw diskRefusal(`import ${source}`, error);
  } finally {
    if (draft) await rm(draft, { recursive: true, force: true });
  }
}
