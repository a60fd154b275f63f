import { Argument } from 'commander';
import type { Game } from '../../../game/game.ts';
import type { Team } from '../../../rules/index.ts';
import { printChange } from './keep.ts';
import { findGame, gameCommand, type Options } from './saved.ts';

type Words = typeof import('../../../game/correct/result.ts');

async function say(name: string, options: Options, word: (words: Words, game: Game) => void): Promise<void> {
  using game = await findGame(name, options, 'open');
  word(await import('../../../game/correct/result.ts'), game);
  await printChange(game, options);
}

export const resultCommands = [
  gameCommand('approve', 'accept a finished game’s open questions, and log that its result is approved')
    .option('--by <name>', 'who approves it')
    .action((name: string, options: Options & { by?: string }) =>
      say(name, options, ({ approve }, game) => approve(game, options.by)),
    ),
  gameCommand('forfeit', 'end a game that a team gives up')
    .addArgument(new Argument('<team>').choices(['home', 'away']))
    .action((name: string, team: Team, options: Options) =>
      say(name, options, ({ giveResult }, game) => giveResult(game, { type: 'forfeit', team })),
    ),
  gameCommand('adjourn', 'halt a game until another day').action((name: string, options: Options) =>
    say(name, options, ({ adjourn }, game) => adjourn(game, true)),
  ),
  gameCommand('resume', 'go on with an adjourned game').action((name: string, options: Options) =>
    say(name, options, ({ adjourn }, game) => adjourn(game, false)),
  ),
];
