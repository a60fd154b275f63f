import { Command } from 'commander';
import { correctCommands } from './games/correct.ts';
import { fileCommands } from './games/files.ts';
import { highlightsCommand } from './games/highlights.ts';
import { keepCommands } from './games/keep.ts';
import { recordCommands } from './games/record.ts';
import { resultCommands } from './games/result.ts';

export const games = new Command('games').description('list, export, correct and tidy the saved games');

for (const command of [
  ...recordCommands,
  ...keepCommands,
  ...correctCommands,
  ...resultCommands,
  ...fileCommands,
  highlightsCommand,
]) {
  games.addCommand(command, { isDefault: command.name() === 'list' });
}
