// `npm run bench:throws`: how well generated throws are called. docs/accuracy.md has the method.
import { Command } from 'commander';
import { steps } from '../../maths/statistics.ts';
import { wholeNumber } from '../../simulator/options.ts';
import { ruleOnSighting, ruleOnVideo } from './referees.ts';
import { mark, type Score, summary } from './score.ts';
import { trialOf } from './trials.ts';

const { count, seed, video } = new Command('npm run bench:throws --')
  .description('Rule on generated throws, half of them into crowds, over varied tables and camera angles.')
  .option('--count <throws>', 'how many', wholeNumber(1, 100_000), 600)
  .option('--seed <number>', 'the first seed; each throw takes the next', wholeNumber(0, 1e9), 1)
  .option('--video', 'film each throw, half of them with a camera fault, and run "refn rule" on it')
  .parse()
  .opts<{ count: number; seed: number; video?: true }>();

const marks: Score[] = [];
for (const each of steps(seed, seed + count - 1)) {
  const trial = trialOf(each);
  marks.push(mark(trial, video ? await ruleOnVideo(trial) : ruleOnSighting(trial)));
  if (video)
    console.error(`Seed ${each}: ${trial.call} at ${trial.fps} fps, fault: ${trial.fault}: ${marks.at(-1)!.grade}`);
}
console.log(`${count} throws from seed ${seed}, as ${video ? 'ray-traced video' : 'simulated sightings'}`);
for (const [name, figure] of summary(marks, video === true)) console.log(`  ${name.padEnd(46)}${figure}`);
