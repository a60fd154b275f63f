import { Command, Option } from 'commander';
import { captureFpsOption } from '../capture-fps.ts';
import { type StartOptions, setupFrom, withStartOptions } from '../game-start.ts';
import type { GameOptions } from '../referee-game.ts';

export const game = withStartOptions(new Command('game'))
  .description('referee a recording from its opening kickoff, and save it as a game')
  .argument('<videos...>', 'one file, or its chapters in order')
  .requiredOption('--calibration <file>', 'from "refn calibrate"')
  .addOption(new Option('--kicking <team>', 'who kicks off').choices(['home', 'away']).makeOptionMandatory())
  .addOption(new Option('--toward <end>', 'the end kicked to').choices(['left', 'right']).makeOptionMandatory())
  .option('--home <name>', "the home team's name", 'Home')
  .option('--away <name>', "the away team's name", 'Away')
  .option('--data <folder>', 'where games are kept')
  .option('--no-save', 'only print the plays')
  .option('--save-observations <file>', 'keep what the camera saw, to rule on again with no decoding')
  .option('--from-observations <file>', 'rule on what was kept, in place of watching the video')
  .option('--draw <folder>', 'write a picture of each line-up and each ball, as the camera saw them')
  .addOption(captureFpsOption())
  .option('--json', 'print one JSON value')
  .action(async (videos: string[], options: GameOptions & StartOptions) => {
    const { refereeGame } = await import('../referee-game.ts');
    await refereeGame(videos, { ...options, start: await setupFrom(options) });
  });
