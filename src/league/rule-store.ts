// Rule files on the disk: any that is named, and those saved under `rules` in the data folder.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { slug } from '../game/store.ts';
import { isSameName } from '../game/teams.ts';
import { decodeText, MB, readUpTo } from '../input/text.ts';
import { onDisk, writeWhole } from '../journal/disk.ts';
import { Refusal } from '../refusal.ts';
import { formatRules, type LeagueRules, parseRules, REFN } from './rule-file.ts';

export const MAX_RULES_BYTES = MB;

export const readRules = (path: string): LeagueRules =>
  parseRules(decodeText(onDisk(`read ${path}`, () => readUpTo(path, MAX_RULES_BYTES, 'a rule file'))), path);

export class RuleStore {
  readonly #folder: string;

  constructor(dataFolder: string) {
    this.#folder = join(dataFolder, 'rules');
  }

  /** A file that cannot be read never hides the others. */
  list(): { saved: LeagueRules[]; unreadable: string[] } {
    const files = this.#files();
    return {
      saved: files.flatMap(({ rules }) => rules ?? []),
      unreadable: files.flatMap(({ reason }) => reason ?? []),
    };
  }

  /** Saved rules by their name, or else a file by its path. */
  find(nameOrPath: string): LeagueRules {
    const named = [REFN, ...this.list().saved].find(({ name }) => isSameName(name, nameOrPath));
    return named && !existsSync(nameOrPath) ? named : readRules(nameOrPath);
  }

  /** Takes the place of any with the same name. */
  save(rules: LeagueRules): void {
    if (isSameName(rules.name, REFN.name))
      throw new Refusal('The REFN rules stay as they are. Give yours another name.');
    let path = this.#pathOf(rules.name);
    for (let copy = 1; !path; copy++) {
      const free = join(this.#folder, `${slug(rules.name, 'rules')}${copy > 1 ? `-${copy}` : ''}.json`);
      if (!existsSync(free)) path = free;
    }
    writeWhole(path, formatRules(rules));
  }

  remove(name: string): void {
    const path = this.#pathOf(name);
    if (!path) throw new Refusal(`No rules are saved as ${name}.`);
    onDisk(`delete ${path}`, () => rmSync(path));
  }

  #pathOf(name: string): string | undefined {
    return this.#files().find(({ rules }) => rules && isSameName(rules.name, name))?.path;
  }

  #files(): { path: string; rules?: LeagueRules; reason?: string }[] {
    const names = existsSync(this.#folder)
      ? readdirSync(this.#folder).filter((name) => /^[^.].*\.json$/.test(name))
      : [];
    return names.map((name) => {
      const path = join(this.#folder, name);
      try {
        return { path, rules: readRules(path) };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return { path, reason: error.message };
      }
    });
  }
}
