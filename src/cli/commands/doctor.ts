import { homedir } from 'node:os';
import { sep } from 'node:path';
import { Command } from 'commander';
import { print } from '../output.ts';

export const doctor = new Command('doctor')
  .description('check this machine and its cameras, and print what a bug report needs')
  .option('--data <folder>', 'where games are kept')
  .option('--json', 'print one JSON value')
  .action(async (options: { data?: string; json?: boolean }) => {
    const { checkUp } = await import('../check-up.ts');
    const findings = await checkUp(options.data);
    const lines = findings.map(({ name, ok, found }) => `${ok ? 'ok     ' : 'PROBLEM'} ${name}: ${found}`);
    // The text is for pasting in public, and the home folder's path holds the user's name.
    print(options, { findings }, lines.join('\n').replaceAll(`${homedir()}${sep}`, `~${sep}`));
    if (findings.some(({ ok }) => !ok)) process.exitCode = 1;
  });
