import { Command } from 'commander';
import type { AideName } from '../../house-rules/aides.ts';

/** An aide's subcommands are made from its topics, so they are built only once it is the command that was asked for. */
const aide = (name: AideName, description: string): Command =>
  new Command(name)
    .description(description)
    .usage('[options] [command]')
    .helpOption(false)
    .addHelpText('after', `\n"refn ${name} --help" lists its commands.`)
    .allowUnknownOption()
    .argument('[words...]')
    .action(async (words: string[]) => {
      const { aideCommand } = await import('../aide-command.ts');
      await aideCommand(name).description(description).parseAsync(words, { from: 'user' });
    });

export const apba = aide('apba', 'apply the house rules for APBA Football');
export const bloodBowl = aide('blood-bowl', 'apply the house rules for Blood Bowl');
