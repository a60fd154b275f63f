import { Command } from 'commander';
import { print } from '../output.ts';

export const doctor = new Command('doctor')
  .description('check the decoder, the TensorFlow backend, the data folder and the speed of this machine')
  .option('--data <folder>', 'where games are kept')
  .option('--json', 'print one JSON value')
  .action(async (options: { data?: string; json?: boolean }) => {
    const { checkUp } = await import('../check-up.ts');
    const findings = await checkUp(options.data);
    const lines = findings.map(({ name, ok, found }) => `${ok ? 'ok     ' : 'PROBLEM'} ${name}: ${found}`);
    print(options, { findings }, lines.join('\n'));
    if (findings.some(({ ok }) => !ok)) process.exitCode = 1;
  });
