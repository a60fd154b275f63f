// `npm run film`: stages a game and writes it as video, with its truth.
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { stageGame } from '../game/stage-game.ts';
import { wholeNumber } from '../options.ts';
import { writeDemo } from './demo.ts';
import { FAULTS, type Faults, USUAL_CAMERA } from './faults.ts';
import { writeGameFolder } from './game-folder.ts';

const program = new Command('npm run film --').description('Ray-trace a game of electric football.');

program
  .command('game')
  .description('Film a game on a table drawn from the seed. The options overrule what is drawn.')
  .argument('<folder>', 'where to write game.mp4, empty-board.mp4, true-calibration.json and game.json')
  .option('--seed <number>', 'picks the table, the teams and the plays', wholeNumber(0, 1e9), 1)
  .option('--plays <count>', 'how many plays', wholeNumber(1, 200), 12)
  .option('--quarter-plays <count>', 'change ends after so many plays', wholeNumber(1, 99))
  .option('--fps <rate>', 'frames a second', wholeNumber(24, 240), 60)
  .option('--rows <count>', 'the height of the picture', wholeNumber(360, 2160, 2), 720)
  .option('--length <mm>', 'between the goal lines', wholeNumber(550, 1200))
  .option('--tilt <degrees>', 'the camera, from straight overhead', wholeNumber(0, 45))
  .option('--roll <degrees>', 'the board, in the picture', wholeNumber(-44, 44))
  .addOption(new Option('--ball <colour>', 'the ball').choices(['white', 'brown']))
  .option('--clear-bases', 'stand the away team on clear bases')
  .addOption(new Option('--fault <kinds...>', 'spoil the video').choices(Object.keys(FAULTS)))
  .action(async (folder: string, { seed, plays, quarterPlays, fault = [], length, tilt, roll, ...same }) => {
    const table = { ...same, lengthMm: length, tiltDegrees: tilt, rollDegrees: roll };
    const settings = quarterPlays && { timing: 'play-count', quarterPlays };
    const faults: Faults = Object.assign({}, USUAL_CAMERA, ...fault.map((kind: keyof typeof FAULTS) => FAULTS[kind]));
    const game = stageGame({ seed, plays, table, settings });
    console.log(`Filming ${Math.round(game.timeline.time)} s of play into ${folder}`);
    await writeGameFolder(folder, game, faults);
  });

program
  .command('demo')
  .description('Film the bundled demo again.')
  .argument('[folder]', 'where to write it', join(import.meta.dirname, '../../../fixtures/generated'))
  .action(writeDemo);

await program.parseAsync().catch((error: Error) => program.error(error.message));
