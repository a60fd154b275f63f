// The saved seasons, a file each under `seasons` in the data folder, together with the games that belong to them.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { flagLines } from '../game/record/standings.ts';
import { GameStore, slug } from '../game/store.ts';
import type { Teams } from '../game/teams.ts';
import { issueText } from '../input/issues.ts';
import { parseVersioned } from '../input/json.ts';
import { decodeText, MB, readUpTo } from '../input/text.ts';
import { onDisk, writeWhole } from '../journal/disk.ts';
import { lock } from '../journal/lock.ts';
import { Refusal } from '../refusal.ts';
import { type Settings, TEAMS, type Team } from '../rules/index.ts';
import { type Bracket, bracketOf } from './bracket.ts';
import { type Change, changed } from './changes.ts';
import { type PlayerTotals, playerTotals, type TeamAverages, teamAverages } from './leaders.ts';
import { type Result, type Results, resultsOf } from './results.ts';
import type { LeagueRules } from './rule-file.ts';
import { divisionsOf, type ListedMatch, withResults } from './schedule.ts';
import { type Season, seasonSchema, teamCalled } from './season.ts';
import { standingsOf, type TeamStanding } from './standings.ts';

const HEADER = { format: 'refn-season', version: 1 } as const;
const SEASON_ID = /^[a-z0-9][a-z0-9-]{0,99}$/;
const MAX_FILE_BYTES = 16 * MB;

/** A season as its games add up. All of it is plain data, fit to send to a page. */
export interface SeasonView extends Season {
  readonly id: string;
  readonly divisions: readonly { readonly name: string; readonly standings: readonly TeamStanding[] }[];
  readonly matches: readonly ListedMatch[];
  readonly bracket: Bracket;
  /** Games under the postseason rules that decide no match of the bracket. */
  readonly otherPlayoffs: readonly Result[];
  readonly players: readonly PlayerTotals[];
  readonly averages: readonly TeamAverages[];
  /** Each result that is provisional, and each game that does not count. */
  readonly notes: readonly string[];
}

function checked(season: unknown, source: string): Season {
  const { data, error } = seasonSchema.safeParse(season);
  if (!data) throw new Refusal(`${source}${issueText(error.issues[0]!)}`);
  return data;
}

export class League {
  readonly games: GameStore;
  readonly #folder: string;

  constructor(dataFolder: string) {
    this.games = new GameStore(dataFolder);
    this.#folder = join(dataFolder, 'seasons');
  }

  ids(): string[] {
    const names = existsSync(this.#folder) ? onDisk(`list ${this.#folder}`, () => readdirSync(this.#folder)) : [];
    return names.flatMap((name) => (name.endsWith('.json') && this.has(name.slice(0, -5)) ? name.slice(0, -5) : []));
  }

  has(id: string): boolean {
    return SEASON_ID.test(id) && existsSync(join(this.#folder, `${id}.json`));
  }

  /** A season that cannot be read never hides the others. */
  list(): { seasons: (Season & { id: string })[]; unreadable: string[] } {
    const listing: ReturnType<League['list']> = { seasons: [], unreadable: [] };
    for (const id of this.ids()) {
      try {
        listing.seasons.push({ id, ...this.read(id) });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        listing.unreadable.push(error.message);
      }
    }
    return listing;
  }

  read(id: string): Season {
    const path = this.#path(id);
    const bytes = onDisk(`read ${path}`, () => readUpTo(path, MAX_FILE_BYTES, 'a season'));
    const json = parseVersioned(decodeText(bytes), path, HEADER.version);
    return checked(json, `${path} is not a season. `);
  }

  /** Makes a season with its first changes, all or none, and returns its id. */
  create(name: string, rules: LeagueRules, changes: readonly Change[] = []): string {
    const season = changes.reduce((made, change) => changed(made, change, []), checked({ name, rules }, ''));
    // The games of a season that was deleted must not join a new one of the same name.
    const used = new Set([...this.ids(), ...this.games.list().games.map(({ seasonId }) => seasonId)]);
    const stem = slug(name, 'season');
    let id = stem;
    for (let copy = 2; used.has(id); copy++) id = `${stem}-${copy}`;
    this.#write(join(this.#folder, `${id}.json`), season);
    return id;
  }

  change(id: string, change: Change): void {
    const path = this.#path(id);
    const unlock = onDisk(`open ${path}`, () => lock(path));
    try {
      const season = this.read(id);
      this.#write(path, changed(season, change, this.#results(id, season).results));
    } finally {
      unlock();
    }
  }

  /** Its games stay, as friendlies. */
  remove(id: string): void {
    onDisk(`delete ${id}`, () => rmSync(this.#path(id)));
  }

  view(id: string): SeasonView {
    const season = this.read(id);
    const all = this.#results(id, season);
    const { teams } = season;
    const { results } = all;
    const bracket = bracketOf(season.seeds, results);
    const deciding = new Set(bracket.rounds.flatMap(({ matches }) => matches.map(({ result }) => result)));
    const named = results.map(({ game, home, away }) => ({
      ...game,
      teams: { home: { ...game.teams.home, name: home }, away: { ...game.teams.away, name: away } },
    }));
    return {
      ...season,
      id,
      divisions: divisionsOf(teams).map((name) => ({
        name,
        standings: standingsOf(
          teams.filter(({ division }) => division === name),
          results,
          teams,
        ),
      })),
      matches: withResults(season.schedule, results),
      bracket,
      otherPlayoffs: results.filter((result) => result.isPlayoff && !deciding.has(result)),
      players: playerTotals(season, all),
      averages: teamAverages(season, all),
      notes: [...flagLines(named), ...all.uncounted],
    };
  }

  /**
   * How a game of the season is set up: under its rules, with each team's present name and last roster. Unless `part`
   * says otherwise, it is a playoff game if the bracket has those two teams to meet.
   */
  setupFor(
    id: string,
    names: Record<Team, string>,
    part?: Settings['season'],
  ): { seasonId: string; rules: string; settings: Settings; teams: Teams } {
    const season = this.read(id);
    const playing = TEAMS.map((side) => teamCalled(season, names[side]));
    const [home, away] = playing.map(({ name, formerly }) => ({
      name,
      roster: this.games.rosterOf([name, ...formerly]),
    }));
    const matches = bracketOf(season.seeds, this.#results(id, season).results).rounds.flatMap(({ matches }) => matches);
    const isPlayoff = matches.some(
      (match) => !match.result && playing.every(({ name }) => name === match.home || name === match.away),
    );
    const settings = { ...season.rules.settings, season: part ?? (isPlayoff ? 'post' : 'regular') };
    return { seasonId: id, rules: season.rules.name, settings, teams: { home: home!, away: away! } };
  }

  /** Refuses a game whose teams are not both in the season. */
  checkTeams(id: string, names: Record<Team, string>): void {
    const season = this.read(id);
    for (const side of TEAMS) teamCalled(season, names[side]);
  }

  #results(id: string, season: Season): Results {
    const { digests, unreadable } = this.games.digests();
    const found = resultsOf(id, season, digests);
    return {
      ...found,
      uncounted: [
        ...found.uncounted,
        ...unreadable.map(({ id }) => `${id} cannot be read, so it is not counted. Repair it from the start page.`),
      ],
    };
  }

  #path(id: string): string {
    if (!this.has(id)) throw new Refusal(`There is no season called ${id} in ${this.#folder}.`);
    return join(this.#folder, `${id}.json`);
  }

  #write(path: string, season: Season): void {
    writeWhole(path, `${JSON.stringify({ ...HEADER, ...checked(season, '') }, null, 2)}\n`);
  }
}
