import { createRequire } from 'node:module';
import { Command } from 'commander';
import { apba, bloodBowl } from './commands/aides.ts';
import { calibrate } from './commands/camera/calibrate.ts';
import { cameras } from './commands/camera/cameras.ts';
import { locate } from './commands/camera/locate.ts';
import { probe } from './commands/camera/probe.ts';
import { doctor } from './commands/doctor.ts';
import { game } from './commands/game.ts';
import { games } from './commands/games/games.ts';
import { backup, restore } from './commands/league/backup.ts';
import { rules } from './commands/league/rules.ts';
import { season } from './commands/league/season.ts';
import { situation } from './commands/league/situation.ts';
import { replay } from './commands/replay.ts';
import { review } from './commands/review.ts';
import { rule } from './commands/rule.ts';
import { serve } from './commands/serve.ts';
import { track } from './commands/track.ts';
import { NOTES } from './notes.ts';

/**
 * The command line. A command's file declares its arguments and loads the work with `import()` inside its action,
 * so that no command pays for another's libraries.
 */
export function program(): Command {
  const { version } = createRequire(import.meta.url)('../../package.json');
  const refn = new Command('refn')
    .version(version)
    .description('A camera referee for electric football under the REFN rules');
  const commands: Command[] = [
    serve,
    cameras,
    probe,
    calibrate,
    locate,
    track,
    rule,
    game,
    games,
    season,
    backup,
    restore,
    review,
    replay,
    situation,
    rules,
    doctor,
    apba,
    bloodBowl,
  ];
  for (const command of commands) refn.addCommand(command);
  for (const command of [refn, ...commands])
    if (NOTES[command.name()]) command.addHelpText('after', `\n${NOTES[command.name()]}`);
  return refn;
}
