// A game as one file: an archive of its folder.
import { existsSync, mkdirSync, readFileSync, renameSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { MB } from '../../input/text.ts';
import { discard, diskRefusal } from '../../journal/disk.ts';
import { Journal } from '../../journal/journal.ts';
import { Refusal } from '../../refusal.ts';
import { scoreText } from '../../rules/words.ts';
import { calibrationName, clipFiles, recordingOf } from '../files.ts';
import { Game } from '../game.ts';
import { GAME_LOG } from '../game-log.ts';
import { CALIBRATION_FILE, CLIP_FILE, LOG_FILE, RECORDING_FILE } from '../log-format.ts';
import { withoutCopies } from '../record/standings.ts';
import { type GameStore, nameFor } from '../store.ts';
import { type ArchiveKind, packArchive, unpackArchive } from './archive.ts';
import { partIn } from './leftovers.ts';
import { movedTo, recordingName } from './recording.ts';

/** Logs and calibrations are read whole. A three-hour game's log, with all its evidence, is about 20 MB. */
const MAX_TEXT_BYTES = 256 * MB;

export const GAME_FILE: ArchiveKind = {
  format: 'refn-game-file',
  version: 2,
  checksumsSince: 2,
  holds: 'a game',
  called: 'a refn game file',
  /** A clip for every play of twenty long games. */
  mostFiles: 10_000,
  limitOf(name) {
    if (name === LOG_FILE || CALIBRATION_FILE.test(name)) return MAX_TEXT_BYTES;
    return CLIP_FILE.test(name) || RECORDING_FILE.test(name) ? Infinity : undefined;
  },
};

/** The game with its calibrations and, unless `video` is false, its clips and recording. */
export function exportGame(game: Game, { video = true } = {}): Readable {
  const calibrations = [game.setup.calibration, ...game.plays.map(({ footage }) => footage?.calibration)];
  const own = [LOG_FILE, ...new Set(calibrations.flatMap((file) => file ?? [])), ...(video ? clipFiles(game) : [])];
  const members = own.map((name) => ({ name, path: game.pathOf(name) }));
  const recording = video && recordingOf(game);
  const chapters = recording ? [recording.path, ...(recording.chapters ?? [])] : [];
  return packArchive(GAME_FILE, [...members, ...chapters.map((path, at) => ({ name: recordingName(path, at), path }))]);
}

/** A game file differs from the saved game of which it is a copy. */
export class AlreadyHere extends Refusal {}

/**
 * What to do with a game that is saved already. `copy` keeps both, and the one that was changed last counts in the
 * standings. `replace` deletes the saved one. `refuse` adds nothing if the two differ, so that a person can choose.
 */
export const IF_HERE = ['copy', 'replace', 'refuse'] as const;
export type IfHere = (typeof IF_HERE)[number];

/** Checks that the log opens and that the calibrations are whole. */
function adopt(folder: string, names: readonly string[], source: string): Game {
  const log = join(folder, LOG_FILE);
  if (!existsSync(log)) throw new Refusal(`${source} is not a refn game file, or is cut short.`);
  const isDamaged = (name: string): boolean =>
    CALIBRATION_FILE.test(name) && calibrationName(readFileSync(join(folder, name))) !== name;
  if (names.some(isDamaged)) throw new Refusal(`${source} is damaged: a calibration is not as it was saved.`);
  try {
    using game = new Game(folder, Journal.open(log, GAME_LOG));
    // The path was the sender's. Here it could name any of this user's files, and an export would then carry that off.
    // The set-up is written again even if it looks harmless, so that no undo can bring back an earlier one.
    const { recording } = game.setup;
    game.update({ recording: recording && movedTo(recording, recordingName) });
    return game;
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.message.replace(log, `The log in ${source}`)) : error;
  }
}

const written = ({ plays }: Game): string => JSON.stringify(plays.map(({ entries }) => entries));

/** The other saved copy of a game or, of several, the one that counts. */
export const copyOf = (store: GameStore, { origin, id }: Game): string | undefined =>
  withoutCopies(store.list().games.filter((other) => other.origin === origin && other.id !== id))[0]?.id;

/** How the game in the file `source` differs from its saved copy, if it does. */
export function differenceText(here: Game, sent: Game, source: string): string | undefined {
  if (written(here) === written(sent)) return undefined;
  const age = sent.changed < here.changed ? 'an older' : 'a newer';
  return `${scoreText(here.state)}. ${source} is ${age} copy of it: ${scoreText(sent.state)}.`;
}

interface Importing {
  readonly ifHere?: IfHere;
  /** How to delete the saved game that is replaced, where something may have it open. */
  readonly remove?: (id: string) => unknown;
}

/** Adds a game file to the store, whole or not at all, and returns its id. */
export async function importGame(
  store: GameStore,
  path: string,
  source = path,
  { ifHere = 'copy', remove = (id) => store.remove(id) }: Importing = {},
): Promise<string> {
  const draft = partIn(store.folder);
  try {
    mkdirSync(draft, { recursive: true });
    const sent = adopt(draft, await unpackArchive(GAME_FILE, path, source, draft), source);
    const here = copyOf(store, sent);
    const difference = here && ifHere === 'refuse' && differenceText(store.read(here), sent, source);
    if (difference) throw new AlreadyHere(`This game is already here, as ${here}: ${difference}`);
    const replaced = ifHere === 'replace' ? here : undefined;
    if (replaced) await remove(replaced);
    const id = store.claim(replaced ?? nameFor(sent.setup, sent.started));
    // Windows will not rename onto a folder, even an empty one.
    if (process.platform === 'win32') rmdirSync(join(store.folder, id));
    renameSync(draft, join(store.folder, id));
    return id;
  } catch (error) {
    throw diskRefusal(`import ${source}`, error);
  } finally {
    discard(draft);
  }
}
