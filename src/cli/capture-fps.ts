import { InvalidArgumentError, Option } from 'commander';

/** For every command that reads a video. Its value is `options.captureFps`. */
export const captureFpsOption = (): Option =>
  new Option('--capture-fps <rate>', 'the rate at which untagged slow motion was shot').argParser((text) => {
    const rate = Number(text);
    if (rate > 0 && Number.isFinite(rate)) return rate;
    throw new InvalidArgumentError('Give frames a second, such as 240.');
  });
