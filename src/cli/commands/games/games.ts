import { Command } from 'commander';
import { correctCommands } from './correct.ts';
import { fileCommands } from './files.ts';
import { highlightsCommand } from './highlights.ts';
import { keepCommands } from './keep.ts';
import { recordCommands } from './record.ts';
import { resultCommands } from './result.ts';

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
