import { InvalidArgumentError, Option } from 'commander';
import { decimal } from './arguments.ts';

/** For every command that reads a video. Its value is `options.captureFps`. */
export const captureFpsOption = (): Option =>
  new Option('--capture-fps <rate>', 'the rate at which untagged slow motion was shot').argParser((text) => {
    const rate = decimal(text.replace(/fps$/i, ''));
    if (rate > 0) return rate;
    throw new InvalidArgumentError('Give frames a second, such as 240.');
  });
