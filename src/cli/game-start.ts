// The options of every command that starts a game.
import type { Command } from 'commander';
import type { SetupInput } from '../game/log-format.ts';
import type { League } from '../league/league.ts';
import type { LeagueRules } from '../league/rule-file.ts';
import { Refusal } from '../refusal.ts';

export interface RuleOptions {
  readonly data?: string;
  readonly rules?: string;
  readonly set?: readonly string[];
}

export interface StartOptions extends RuleOptions {
  readonly home?: string;
  readonly away?: string;
  readonly season?: string;
  readonly date?: string;
}

export const withRuleOptions = (command: Command): Command =>
  command
    .option('--rules <file>', 'a league’s rule file, or the name of saved rules')
    .option('--set <setting=value...>', 'a setting from docs/rules.md, such as passAttempts=1');

export const withStartOptions = (command: Command): Command =>
  withRuleOptions(command)
    .option('--season <season>', 'the season that it belongs to, whose rules it takes')
    .option('--date <date>', 'when it was played, as 2031-01-18');

function parseSetting(text: string): [string, unknown] {
  const [name = '', value] = text.split('=');
  if (value === undefined)
    throw new Refusal(`--set takes a setting and its value, as in passAttempts=1, not "${text}".`);
  return [name, /^(true|false|\d+(\.\d+)?)$/.test(value) ? JSON.parse(value) : value];
}

/** The rules of `--rules`, or else `usual`, with each `--set` on top. */
export async function rulesFrom({ data, rules, set = [] }: RuleOptions, usual?: LeagueRules): Promise<LeagueRules> {
  const { dataFolder } = await import('../game/data-folder.ts');
  const { checkSettings, REFN } = await import('../league/rule-file.ts');
  const { RuleStore } = await import('../league/rule-store.ts');
  const { name, settings } = rules === undefined ? (usual ?? REFN) : new RuleStore(dataFolder(data)).find(rules);
  return { name, settings: checkSettings({ ...settings, ...Object.fromEntries(set.map(parseSetting)) }, '--set') };
}

export async function openLeague({ data }: RuleOptions): Promise<League> {
  const { dataFolder } = await import('../game/data-folder.ts');
  const { League } = await import('../league/league.ts');
  return new League(dataFolder(data));
}

/** A season by its id or its name, or by a part of either that no other has. */
export function seasonIdOf(league: League, name: string): string {
  if (league.has(name)) return name;
  const wanted = name.toLowerCase();
  const found = league
    .list()
    .seasons.filter((season) => [season.id, season.name.toLowerCase()].some((each) => each.includes(wanted)));
  const [season, ...others] = found.some((each) => each.name === name)
    ? found.filter((each) => each.name === name)
    : found;
  if (!season) throw new Refusal(`There is no season called ${name}. "refn season" lists them.`);
  if (others.length > 0) throw new Refusal(`${name} could be ${found.map(({ id }) => id).join(' or ')}. Give the id.`);
  return season.id;
}

export async function setupFrom(options: StartOptions): Promise<SetupInput> {
  const { home = 'Home', away = 'Away', season, date } = options;
  const league = season === undefined ? undefined : await openLeague(options);
  const setup = league?.setupFor(seasonIdOf(league, season!), { home, away });
  const { name, settings } = await rulesFrom(options, setup && { name: setup.rules, settings: setup.settings });
  return { teams: { home: { name: home }, away: { name: away } }, ...setup, rules: name, settings, date };
}
