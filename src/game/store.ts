import { existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { discard, onDisk } from '../journal/disk.ts';
import { Journal } from '../journal/journal.ts';
import { Damaged } from '../journal/lines.ts';
import { lock } from '../journal/lock.ts';
import { type Salvage, salvage } from '../journal/salvage.ts';
import { Refusal } from '../refusal.ts';
import { TEAMS } from '../rules/index.ts';
import { dayOf } from './dates.ts';
import { Game, parseSetup } from './game.ts';
import { GAME_LOG } from './game-log.ts';
import { partIn, sweep } from './keeping/leftovers.ts';
import { LOG_FILE, type Setup, type SetupInput, type Stored } from './log-format.ts';
import { type Digest, digestOf, type Summary } from './summary.ts';
import { checkNames, isSameName, type Player } from './teams.ts';

const GAME_ID = /^[a-z0-9][a-z0-9-]{0,99}$/;

/** Text as a file name that is safe on every system: lower-case ASCII letters, digits and hyphens. */
export const slug = (text: string, otherwise: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g)
    ?.join('-')
    .slice(0, 30)
    .replace(/-$/, '') ?? otherwise;

export const nameFor = ({ teams, date }: Setup, started: string | number): string =>
  `${date ?? dayOf(started)}-${slug(teams.home.name, 'home')}-v-${slug(teams.away.name, 'away')}`;

export interface Listing {
  /** The latest first. */
  readonly games: readonly Summary[];
  /** Games that cannot be opened, which never hide the others. `damaged` ones can be repaired. */
  readonly unreadable: readonly { readonly id: string; readonly reason: string; readonly damaged: boolean }[];
}

/** The saved games: a folder each, under `games` in the data folder. */
export class GameStore {
  readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'games');
  }

  /**
   * Starts a game, open for writing. A team given no roster has the last one saved under its name. If `furnish` fails
   * to give the game what else it needs, such as its calibration, nothing is left of it.
   */
  create(setup: SetupInput = {}, furnish?: (game: Game) => void): Game {
    const first = parseSetup(setup);
    checkNames(first.teams);
    for (const team of Object.values(first.teams))
      if (team.roster.length === 0) team.roster = this.rosterOf([team.name]);
    const folder = join(this.folder, this.claim(nameFor(first, Date.now())));
    let game: Game | undefined;
    try {
      game = new Game(folder, Journal.create(join(folder, LOG_FILE), GAME_LOG, [first]));
      furnish?.(game);
      return game;
    } catch (error) {
      game?.close();
      discard(folder);
      throw error;
    }
  }

  /** Makes an empty folder for a game and returns its id: the name, numbered if that is taken. */
  claim(name: string): string {
    return onDisk(`make a game in ${this.folder}`, () => {
      mkdirSync(this.folder, { recursive: true });
      for (let copy = 1; ; copy++) {
        const id = copy === 1 ? name : `${name}-${copy}`;
        try {
          mkdirSync(join(this.folder, id));
          return id;
        } catch (error) {
          if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
        }
      }
    });
  }

  /** Opens a game to write it. Nobody else can until it is closed. */
  open(id: string): Game {
    return this.#load(id, Journal.open);
  }

  /** A game as it is now, even while it is being played. It takes no changes and needs no closing. */
  read(id: string): Game {
    return this.#load(id, Journal.read);
  }

  has(id: string): boolean {
    return GAME_ID.test(id) && existsSync(join(this.folder, id, LOG_FILE));
  }

  ids(): string[] {
    if (!existsSync(this.folder)) return [];
    return onDisk(`list ${this.folder}`, () => readdirSync(this.folder)).filter((id) => this.has(id));
  }

  list(): Listing {
    const { digests, unreadable } = this.digests();
    return {
      games: digests.map(({ summary }) => summary).sort((a, b) => b.started.localeCompare(a.started)),
      unreadable,
    };
  }

  digests(): Pick<Listing, 'unreadable'> & { digests: Digest[] } {
    const digests: Digest[] = [];
    const unreadable: Listing['unreadable'][number][] = [];
    for (const id of this.ids()) {
      try {
        digests.push(digestOf(this.#log(id), () => this.read(id)));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        unreadable.push({ id, reason: error.message, damaged: error instanceof Damaged });
      }
    }
    return { digests, unreadable };
  }

  /** The ids of the readable games begun by a time, in ms. */
  begunBefore(time: number): string[] {
    return this.list().games.flatMap(({ id, started }) => (Date.parse(started) <= time ? [id] : []));
  }

  /** Gives up the damaged lines of a log and keeps the rest. */
  repair(id: string): Salvage {
    return salvage(this.#log(id), GAME_LOG);
  }

  /** Deletes a game with its clips, unless it is open. It is first moved out of sight, so it goes whole or not at all. */
  remove(id: string): void {
    const log = this.#log(id);
    const part = partIn(this.folder);
    onDisk(`delete ${id}`, () => {
      const unlock = lock(log);
      try {
        renameSync(join(this.folder, id), part);
      } finally {
        unlock();
      }
    });
    discard(part);
  }

  /** Deletes what an upload, an import or a deletion left behind when it was interrupted. */
  sweep(): void {
    onDisk(`list ${this.folder}`, () => [dirname(this.folder), this.folder].forEach(sweep));
  }

  /** The last roster saved under any of a team's names. */
  rosterOf(names: readonly string[]): Player[] {
    for (const { id, teams } of this.list().games) {
      const side = TEAMS.find(
        (team) => teams[team].players > 0 && names.some((name) => isSameName(teams[team].name, name)),
      );
      if (side) return this.read(id).setup.teams[side].roster;
    }
    return [];
  }

  #log(id: string): string {
    if (!this.has(id)) throw new Refusal(`There is no game called ${id} in ${this.folder}.`);
    return join(this.folder, id, LOG_FILE);
  }

  #load(id: string, load: (path: string, format: typeof GAME_LOG) => Journal<Stored>): Game {
    try {
      return new Game(join(this.folder, id), load(this.#log(id), GAME_LOG));
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
      throw new Damaged(`${error.message} "refn games repair ${id}" keeps every other line.`);
    }
  }
}
