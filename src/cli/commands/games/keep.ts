// Keeping a game from the command line, in the engine's own events.

import { Argument, Option } from 'commander';
import type { Game } from '../../../game/game.ts';
import type { Entry } from '../../../game/play.ts';
import { onDisk } from '../../../journal/disk.ts';
import { Refusal } from '../../../refusal.ts';
import type { GameEvent, Team } from '../../../rules/index.ts';
import {
  openLeague,
  rulesFrom,
  type StartOptions,
  seasonIdOf,
  setupFrom,
  withRuleOptions,
  withStartOptions,
} from '../../game-start.ts';
import { print } from '../../output.ts';
import { findGame, gameCommand, type Options, openStore, storeCommand } from './saved.ts';

export const EVENTS = 'an event, or a list of them, in JSON (see docs/formats.md)';

/** The game checks their shape. */
export function parseEvents(text: string): GameEvent[] {
  try {
    return [JSON.parse(text)].flat();
  } catch {
    throw new Refusal(`Give ${EVENTS}, such as '{"type":"toss","winner":"home"}'.`);
  }
}

/** What was ruled, the plays that no longer fit, and how the game now stands. */
export async function changeOf(game: Game, entry?: Entry): Promise<{ value: object; lines: string[] }> {
  const { cite, describeState } = await import('../../../rules/index.ts');
  const { flagsOn, isAdjourned } = await import('../../../game/record/flags.ts');
  const flags = flagsOn(game);
  const { names, score, quarter, clock } = game.state;
  const rulings = entry?.rulings ?? [];
  const misfits = game.misfits.map(({ number, misfit }) => ({ play: number, reason: misfit }));
  const situation = describeState(game.state);
  const lines = [
    ...rulings.filter(({ kind }) => kind !== 'next').map(({ text, rules }) => cite(text, rules)),
    ...misfits.map(
      ({ play, reason }) => `${play ? `Play ${play}` : 'An entry between plays'} no longer fits. ${reason}`,
    ),
    `${names.home} ${score.home}, ${names.away} ${score.away}. Now: ${situation}.`,
    ...flags,
    ...(isAdjourned(game) ? ['The game is adjourned.'] : []),
  ];
  return { value: { entry: entry?.id, rulings, misfits, score, quarter, clock, situation, flags }, lines };
}

export async function printChange(game: Game, options: Options, entry?: Entry): Promise<void> {
  const { value, lines } = await changeOf(game, entry);
  print(options, value, lines.join('\n'));
}

const start = withStartOptions(storeCommand('new', 'start a game to be kept by hand'))
  .option('--home <name>', 'the home team', 'Home')
  .option('--away <name>', 'the away team', 'Away')
  .action(async (options: Options & StartOptions) => {
    using game = (await openStore(options)).create(await setupFrom(options));
    print(options, { id: game.id }, game.id);
  });

const enter = gameCommand('enter', 'add what happened next')
  .argument('<events>', EVENTS)
  .action(async (name: string, events: string, options: Options) => {
    using game = await findGame(name, options, 'open');
    await printChange(game, options, game.enter(parseEvents(events)));
  });

const setup = withRuleOptions(
  gameCommand('setup', 'change a game’s teams, date or season; other rules have every play counted again'),
)
  .option('--home <name>', 'the home team')
  .option('--away <name>', 'the away team')
  .option('--date <date>', 'when it was played, as 2031-01-18')
  .option('--season <season>', 'the season that it belongs to')
  .addOption(new Option('--friendly', 'take it out of its season').conflicts('season'))
  .action(async (name: string, options: Options & StartOptions & { friendly?: boolean }) => {
    const { giveSetup } = await import('../../../game/setup.ts');
    const { moveGame } = await import('../../../league/membership.ts');
    const { season, date, friendly } = options;
    const league = await openLeague(options);
    using game = await findGame(name, options, 'open');
    const rules = await rulesFrom(options, { name: game.setup.rules ?? 'REFN', settings: game.setup.settings });
    // Tried on a draft first, so that one bad option changes nothing.
    for (const target of [game.draft(), game]) {
      giveSetup(target, { names: options, settings: rules.settings, rules: rules.name });
      if (date) target.update({ date });
      if (season || friendly) moveGame(league, target, season && seasonIdOf(league, season));
    }
    await printChange(game, options);
  });

const step = (way: 'undo' | 'redo', description: string) =>
  gameCommand(way, description).action(async (name: string, options: Options) => {
    using game = await findGame(name, options, 'open');
    game[way]();
    await printChange(game, options);
  });

const log = gameCommand('log', 'list a game’s entries, and who made each').action(
  async (name: string, options: Options) => {
    const { sheetText } = await import('../../../game/record/print.ts');
    const { plays } = await findGame(name, options, 'read');
    const entries = plays.flatMap((play) => play.entries.map((entry) => ({ play: play.number, ...entry })));
    const rows = entries.map(({ id, play, by, events, setAside, overruled, question }) => {
      const standing = setAside ? 'set aside' : question?.open ? 'question' : overruled ? 'corrected' : '';
      return [id, play ?? '', by, standing, JSON.stringify(events)];
    });
    print(options, { entries }, sheetText({ title: 'Log', columns: ['Entry', 'Play', 'By', '', 'Events'], rows }));
  },
);

const roster = gameCommand('roster', 'print a team’s roster, or import it from CSV')
  .addArgument(new Argument('<team>').choices(['home', 'away']))
  .argument('[file]', 'CSV with Number and Name columns')
  .action(async (name: string, team: Team, file: string | undefined, options: Options) => {
    const { sheetText } = await import('../../../game/record/print.ts');
    const { importRoster, MAX_ROSTER_BYTES } = await import('../../../game/record/roster.ts');
    using game = await findGame(name, options, file ? 'open' : 'read');
    if (file) {
      const { readUpTo } = await import('../../../input/text.ts');
      const bytes = onDisk(`read ${file}`, () => readUpTo(file, MAX_ROSTER_BYTES, 'a roster'));
      importRoster(game, team, bytes, file);
    }
    const { name: teamName, roster } = game.setup.teams[team];
    const rows = roster.map((player) => [player.number, player.name, player.position ?? '']);
    const table = sheetText({ title: teamName, columns: ['No.', 'Name', 'Position'], rows });
    print(options, { roster }, rows.length > 0 ? table : `${teamName} has no roster.`);
  });

export const keepCommands = [
  start,
  enter,
  setup,
  step('undo', 'take back the last step'),
  step('redo', 'bring back the step last undone'),
  log,
  roster,
];
