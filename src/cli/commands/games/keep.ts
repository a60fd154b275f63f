// Keeping a game from the command line, in the engine's own events.
import { Argument } from 'commander';
import type { Game } from '../../../game/game.ts';
import type { Entry } from '../../../game/play.ts';
import { onDisk } from '../../../journal/disk.ts';
import { Refusal } from '../../../refusal.ts';
import type { GameEvent, Team } from '../../../rules/index.ts';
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

function parseSetting(text: string): [string, unknown] {
  const [name = '', value = ''] = text.split('=');
  return [name, /^(true|false|\d+(\.\d+)?)$/.test(value) ? JSON.parse(value) : value];
}

/** What was ruled, the plays that no longer fit, and how the game now stands. */
export async function changeOf(game: Game, entry?: Entry): Promise<{ value: object; lines: string[] }> {
  const { cite, describeState } = await import('../../../rules/index.ts');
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
  ];
  return { value: { entry: entry?.id, rulings, misfits, score, quarter, clock, situation }, lines };
}

async function printChange(game: Game, options: Options, entry?: Entry): Promise<void> {
  const { value, lines } = await changeOf(game, entry);
  print(options, value, lines.join('\n'));
}

const start = storeCommand('new', 'start a game to be kept by hand')
  .option('--home <name>', 'the home team', 'Home')
  .option('--away <name>', 'the away team', 'Away')
  .option('--set <setting=value...>', 'a setting from docs/rules.md, such as season=post')
  .action(async (options: Options & { home: string; away: string; set?: string[] }) => {
    const teams = { home: { name: options.home }, away: { name: options.away } };
    const settings = Object.fromEntries(options.set?.map(parseSetting) ?? []);
    using game = (await openStore(options)).create({ teams, settings });
    print(options, { id: game.id }, game.id);
  });

const enter = gameCommand('enter', 'add what happened next')
  .argument('<events>', EVENTS)
  .action(async (name: string, events: string, options: Options) => {
    using game = await findGame(name, options, 'open');
    await printChange(game, options, game.enter(parseEvents(events)));
  });

const setup = gameCommand('setup', 'change a game’s teams or settings, or give them again after a repair')
  .option('--home <name>', 'the home team')
  .option('--away <name>', 'the away team')
  .option('--set <setting=value...>', 'a setting from docs/rules.md; every play is counted again')
  .action(async (name: string, options: Options & { home?: string; away?: string; set?: string[] }) => {
    const { giveSetup } = await import('../../../game/setup.ts');
    using game = await findGame(name, options, 'open');
    const settings = { ...game.setup.settings, ...Object.fromEntries(options.set?.map(parseSetting) ?? []) };
    giveSetup(game, { names: options, settings });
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
