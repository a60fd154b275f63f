import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { issueText } from '../../../input/issues.ts';
import { onDisk, writeWhole } from '../../../journal/disk.ts';
import type { League } from '../../../league/league.ts';
import { Refusal } from '../../../refusal.ts';
import type { Team } from '../../../rules/index.ts';
import { openLeague, type RuleOptions, rulesFrom, seasonIdOf, withRuleOptions } from '../../game-start.ts';
import { print, warn } from '../../output.ts';
import { type Options, storeCommand } from '../games/saved.ts';

const seasonCommand = (name: string, description: string): Command =>
  storeCommand(name, description).argument('<season>', 'its id or its name, or a part that no other has');

async function find(name: string, options: Options): Promise<[League, string]> {
  const league = await openLeague(options);
  return [league, seasonIdOf(league, name)];
}

async function show(league: League, id: string, options: Options): Promise<void> {
  const { sheetText } = await import('../../../game/record/print.ts');
  const { divisionSheets, leaderSheets, resultsSheet, teamsSheet } = await import('../../../league/sheets.ts');
  const { TIE_BREAKS } = await import('../../../league/standings.ts');
  const view = league.view(id);
  const { champion } = view.bracket;
  const tables = [divisionSheets(view), [resultsSheet(view), teamsSheet(view), ...leaderSheets(view)]].map((sheets) =>
    sheets.flatMap((sheet) => (sheet.rows.length > 0 ? `${sheet.title}\n${sheetText(sheet)}` : [])),
  );
  const heading = `${view.name}, under the ${view.rules.name} rules${champion ? `. Champion: ${champion}` : ''}`;
  print(options, view, [heading, ...tables[0]!, TIE_BREAKS, ...view.notes, ...tables[1]!].join('\n\n'));
}

async function change(name: string, options: Options, given: object): Promise<void> {
  const { changeSchema } = await import('../../../league/changes.ts');
  const { data, error } = changeSchema.safeParse(given);
  if (!data) throw new Refusal(issueText(error.issues[0]!));
  const [league, id] = await find(name, options);
  league.change(id, data);
  print(options, { id }, `Saved. "refn season show ${id}" shows it.`);
}

const list = storeCommand('list', 'list the seasons').action(async (options: Options) => {
  const listing = (await openLeague(options)).list();
  for (const reason of listing.unreadable) warn(reason);
  const lines = listing.seasons.map(({ id, name, teams }) => `${id}  ${name}, ${teams.length} teams`);
  print(options, listing, lines.join('\n') || 'There are no seasons. "refn season new NAME" starts one.');
});

const start = withRuleOptions(storeCommand('new', 'start a season'))
  .argument('<name>')
  .action(async (name: string, options: Options & RuleOptions) => {
    const id = (await openLeague(options)).create(name, await rulesFrom(options));
    print(options, { id }, id);
  });

const showCommand = seasonCommand('show', 'print its standings, results, playoffs and leaders').action(
  async (name: string, options: Options) => show(...(await find(name, options)), options),
);

const rules = withRuleOptions(
  seasonCommand('rules', 'print its rule file, or change the rules of its games to come'),
).action(async (name: string, options: Options & RuleOptions) => {
  const { formatRules } = await import('../../../league/rule-file.ts');
  const [league, id] = await find(name, options);
  const rules = await rulesFrom(options, league.read(id).rules);
  if (options.rules || options.set) league.change(id, { kind: 'rules', rules });
  console.log(formatRules(rules).trim());
});

const team = seasonCommand('team', 'add a team, or change one')
  .argument('<team>')
  .option('--division <name>', 'its division')
  .addOption(new Option('--rename <name>', 'its new name').conflicts('division'))
  .addOption(new Option('--merge <team>', 'the team that it becomes part of').conflicts(['division', 'rename']))
  .addOption(new Option('--drop', 'take it out').conflicts(['division', 'rename', 'merge']))
  .action(
    (
      name: string,
      team: string,
      options: Options & { division?: string; rename?: string; merge?: string; drop?: boolean },
    ) => {
      const { division, rename, merge, drop } = options;
      const kind =
        rename !== undefined ? 'rename-team' : merge !== undefined ? 'merge-team' : drop ? 'drop-team' : 'team';
      return change(name, options, { kind, team, division, to: rename, into: merge });
    },
  );

const player = seasonCommand('player', 'rename a player; a name that a teammate has merges the two')
  .argument('<team>')
  .argument('<player>', 'his name, or his number as in "#7"')
  .argument('<name>')
  .action((name: string, team: string, player: string, to: string, options: Options) =>
    change(name, options, { kind: 'rename-player', team, player, to }),
  );

const schedule = seasonCommand('schedule', 'make a schedule in which the teams all meet')
  .option('--meetings <count>', 'how often', Number, 1)
  .option('--by-division', 'only within each division')
  .action((name: string, options: Options & { meetings: number; byDivision?: boolean }) =>
    change(name, options, { kind: 'schedule', meetings: options.meetings, isByDivision: options.byDivision }),
  );

const playoffs = seasonCommand('playoffs', 'seed the playoffs from the standings')
  .argument('<teams>', 'how many; 0 takes the bracket away', Number)
  .action((name: string, teams: number, options: Options) => change(name, options, { kind: 'playoffs', teams }));

function parseScore(text: string): Record<Team, number> {
  const [, home, away] = /^\s*(\d{1,3})\s*[-–—:]\s*(\d{1,3})\s*$/.exec(text) ?? [];
  if (away === undefined) throw new InvalidArgumentError('Give the home team’s points first, as in 21-14.');
  return { home: Number(home), away: Number(away) };
}

const result = seasonCommand('result', 'enter a game by its final score alone, or as a forfeit')
  .argument('<home>')
  .argument('<away>')
  .argument('[score]', 'as in 21-14', parseScore)
  .addOption(new Option('--forfeit <team>', 'who gave the game up').choices(['home', 'away']))
  .option('--date <date>', 'when it was played, as 2031-01-18')
  .action(
    async (
      name: string,
      home: string,
      away: string,
      score: Record<Team, number> | undefined,
      options: Options & { forfeit?: Team; date?: string },
    ) => {
      const { enterResult } = await import('../../../league/membership.ts');
      const { forfeit: team, date } = options;
      if (!score === !team) throw new Refusal('Give a score, or --forfeit.');
      const result = team ? ({ type: 'forfeit', team } as const) : ({ type: 'result', score: score! } as const);
      const id = enterResult(...(await find(name, options)), { names: { home, away }, result, date });
      print(options, { id }, id);
    },
  );

const exportCommand = seasonCommand('export', 'write it as a static site with spreadsheets')
  .argument('<folder>', 'a new or empty one, or that of an earlier export')
  .action(async (name: string, folder: string, options: Options) => {
    const { siteOf } = await import('../../../league/site.ts');
    const files = await siteOf(...(await find(name, options)));
    onDisk(`write in ${folder}`, () => {
      mkdirSync(folder, { recursive: true });
      const there = readdirSync(folder).filter((entry) => !entry.startsWith('.'));
      if (there.length > 0 && !['index.html', 'standings.csv'].every((file) => there.includes(file)))
        throw new Refusal(`${folder} holds other files. Name a new folder.`);
      // A game that has left the season must leave its site too.
      const pages = there.includes('games') ? readdirSync(join(folder, 'games')) : [];
      for (const page of pages)
        if (page.endsWith('.html') && !files.has(`games/${page}`)) rmSync(join(folder, 'games', page));
    });
    for (const [file, content] of files) writeWhole(join(folder, file), content);
    print(
      options,
      { files: [...files.keys()] },
      `Wrote ${join(folder, 'index.html')} and ${files.size - 1} more files.`,
    );
  });

export const season = new Command('season').description(
  'run a league’s season: teams, schedule, standings and playoffs',
);

for (const command of [list, start, showCommand, rules, team, player, schedule, result, playoffs, exportCommand])
  season.addCommand(command, { isDefault: command === list });
