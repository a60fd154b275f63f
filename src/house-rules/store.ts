import { randomInt } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { onDisk } from '../journal/disk.ts';
import { Journal } from '../journal/journal.ts';
import { Refusal } from '../refusal.ts';
import type { Aide } from './aide.ts';
import { sameName } from './answer.ts';
import { optional, orElse, readFields, type Typed, whole, words } from './fields.ts';
import { logFormat, Match, type MatchEntry } from './match.ts';

const LOG_NAME = /^(\d{4}-\d\d-\d\d-\d+)\.jsonl$/;
const SEEDS = 2 ** 31;

export const NEW_MATCH = {
  home: orElse(words('Home team'), 'Home'),
  away: orElse(words('Away team'), 'Away'),
  seed: optional(whole('Seed for the dice', 0, SEEDS - 1), 'The same seed rolls the same dice. Leave empty for any.'),
};

/** One aide's matches: a log each, named by its day and its number on that day. */
export class MatchStore {
  readonly #aide: Aide;
  readonly #folder: string;

  constructor(dataFolder: string, aide: Aide) {
    this.#aide = aide;
    this.#folder = join(dataFolder, 'house-rules', aide.name);
  }

  /** The latest first. */
  ids(): string[] {
    const files = existsSync(this.#folder) ? onDisk(`list ${this.#folder}`, () => readdirSync(this.#folder)) : [];
    return files
      .flatMap((file) => LOG_NAME.exec(file)?.[1] ?? [])
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  }

  /** A match that cannot be read is listed with the reason, and hides no other. */
  list(): { id: string; title: string }[] {
    return this.ids().map((id) => {
      try {
        const { names } = this.read(id).replay().state;
        return { id, title: `${names.home} v ${names.away}` };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return { id, title: error.message };
      }
    });
  }

  /** Starts a match, open for writing, with the settings and tables of the last one. */
  create(typed: Typed = {}): Match {
    const { home, away, seed = randomInt(SEEDS) } = readFields(NEW_MATCH, typed, { home: '', away: '' });
    if (sameName(home, away)) throw new Refusal('Give the two teams different names.');
    const ids = this.ids();
    const day = new Date().toLocaleDateString('sv');
    const id = `${day}-${Number(ids.find((id) => id.startsWith(day))?.split('-')[3] ?? 0) + 1}`;
    const first = [{ names: { home, away }, seed }, ...this.#carriedOver(ids[0])];
    return new Match(this.#aide, id, Journal.create(this.#path(id), logFormat(this.#aide), first));
  }

  /** Opens a match to write it. Nobody else can until it is closed. */
  open(id: string): Match {
    return new Match(this.#aide, id, Journal.open(this.#existing(id), logFormat(this.#aide)));
  }

  read(id: string): Match {
    return new Match(this.#aide, id, Journal.read(this.#existing(id), logFormat(this.#aide)));
  }

  /** A damaged match must not stop the next one from starting. */
  #carriedOver(id: string | undefined): MatchEntry[] {
    try {
      return id ? this.read(id).carriedOver : [];
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  }

  #path(id: string): string {
    return join(this.#folder, `${id}.jsonl`);
  }

  #existing(id: string): string {
    if (!this.ids().includes(id)) throw new Refusal(`There is no ${this.#aide.title} match called ${id}.`);
    return this.#path(id);
  }
}
