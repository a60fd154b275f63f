// `npm run bench:throws`: how well generated throws are called. docs/accuracy.md has the method.
import { mkdirSync } from 'node:fs';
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
  .option('--video <folder>', 'rule on clips, half with a camera fault; those not in the folder are filmed')
  .parse()
  .opts<{ count: number; seed: number; video?: string }>();

async function score(each: number): Promise<Score> {
  const trial = trialOf(each);
  if (!video) return mark(trial, ruleOnSighting(trial));
  const { calls, snap } = await ruleOnVideo(trial, video);
  const marked = mark(trial, calls, snap);
  console.error(`Seed ${each}: ${trial.call} at ${trial.fps} fps, fault: ${trial.fault}: ${marked.grade}`);
  return marked;
}

if (video) mkdirSync(video, { recursive: true });
const marks: Score[] = [];
for (const each of steps(seed, seed + count - 1)) marks.push(await score(each));
console.log(`${count} throws from seed ${seed}, as ${video ? 'ray-traced video' : 'simulated sightings'}`);
for (const [name, figure] of summary(marks, video !== undefined)) console.log(`  ${name.padEnd(46)}${figure}`);
