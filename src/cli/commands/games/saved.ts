// What the `refn games` commands have in common.
import { createWriteStream } from 'node:fs';
import { rename } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import type { Game } from '../../../game/game.ts';
import type { Play } from '../../../game/play.ts';
import type { GameStore } from '../../../game/store.ts';
import { discard, diskRefusal } from '../../../journal/disk.ts';
import { Refusal } from '../../../refusal.ts';
import { warnOfTornLog } from '../../output.ts';
import { STOP_SIGNALS } from '../../serving.ts';

export interface Options {
  readonly data?: string;
  readonly json?: boolean;
}

export const storeCommand = (name: string, description: string): Command =>
  new Command(name)
    .description(description)
    .option('--data <folder>', 'where games and tables are kept')
    .option('--json', 'print one JSON value');

export const gameCommand = (name: string, description: string): Command =>
  storeCommand(name, description).argument('<game>', 'its id, a part that no other id has, or "last"');

export async function openStore({ data }: Options): Promise<GameStore> {
  const { dataFolder } = await import('../../../game/data-folder.ts');
  const { GameStore } = await import('../../../game/store.ts');
  return new GameStore(dataFolder(data));
}

export function idOf(store: GameStore, name: string): string {
  if (store.has(name)) return name;
  const latest = name === 'last' && store.list().games[0]?.id;
  const [id, ...others] = latest ? [latest] : store.ids().filter((other) => other.includes(name.toLowerCase()));
  if (!id) throw new Refusal(`There is no game called ${name} in ${store.folder}. "refn games" lists them.`);
  if (others.length > 0) throw new Refusal(`${name} could be ${[id, ...others].join(' or ')}. Give more of the id.`);
  return id;
}

export async function findGame(name: string, options: Options, how: 'read' | 'open'): Promise<Game> {
  const store = await openStore(options);
  const game = store[how](idOf(store, name));
  if (game.torn) warnOfTornLog();
  return game;
}

export function playNumbered(game: Game, number: string): Play {
  const play = game.plays.find((other) => other.number === Number(number));
  if (!play) throw new Refusal(`${game.id} has no play ${number}. "refn games show" numbers them.`);
  return play;
}

export const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MB`;

/** Writes a file whole or not at all, even if the command is interrupted. */
export async function saveAs(path: string, content: Readable): Promise<void> {
  const part = `${path}.part`;
  const abandon = (signal: NodeJS.Signals): void => {
    discard(part);
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, abandon);
  try {
    await pipeline(content, createWriteStream(part));
    await rename(part, path);
  } catch (error) {
    discard(part);
    throw diskRefusal(`write ${path}`, error);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, abandon);
  }
}
