// `npm run bench`. docs/performance.md has the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { median } from '../maths/statistics.ts';
import { DEMO, DRIVE, footageOf, PLAYS } from './footage.ts';
import type { Lateness } from './jobs/broadcast.ts';
import type { Delays } from './jobs/delay.ts';
import type { StepTimes } from './jobs/desk.ts';
import type { Repeated } from './jobs/repeat.ts';
import type { Solved } from './jobs/solver.ts';
import { type Cost, measure } from './measure.ts';
import { writeSeason } from './season.ts';

const CLI = '../cli/main.js';
const SHORT_ROUNDS = 4;

const costText = ({ seconds, cpuSeconds, peakMb }: Cost): string =>
  `${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU, ${peakMb.toFixed(0)} MB`;
const row = (name: string, text: string): void => console.log(`  ${name.padEnd(36)}${text}`);

/** An uncut game, which starts with the home team kicking `toward` that end. */
interface Game {
  readonly video: string;
  readonly calibration: string;
  readonly toward: string;
}

function game({ video, calibration, toward }: Game): void {
  const decoding = measure<{ seconds: number }>('jobs/decode.js', video);
  console.log(`An uncut game of ${decoding.result.seconds.toFixed(0)} s, start-up included`);
  const ratio = (cost: Cost, of: keyof Cost): string => (cost[of] / decoding[of]).toFixed(1);
  const against = (cost: Cost): string =>
    `${ratio(cost, 'seconds')}x the time, ${ratio(cost, 'cpuSeconds')}x the CPU  ${costText(cost)}`;
  row("FFmpeg's decoding alone", against(decoding));
  const start = ['--kicking', 'home', '--toward', toward];
  row('refn game', against(measure(CLI, 'game', video, '--calibration', calibration, ...start, '--no-save', '--json')));
}

function stages({ video, calibration, toward }: Game): void {
  console.log("The uncut game, by share of the referee's thread");
  const { result } = measure<Record<string, number>>('jobs/stages.js', video, calibration, toward);
  for (const [stage, share] of Object.entries(result).sort(([, a], [, b]) => b - a))
    row(stage, `${(100 * share).toFixed(0)}%`);
}

function length(): void {
  console.log('One pass play after another, start-up included');
  const repeat = (format: keyof typeof PLAYS, rounds: number): Cost => {
    const { result, ...cost } = measure<Repeated>('jobs/repeat.js', PLAYS[format], String(rounds));
    const speed = (result.videoSeconds / cost.seconds).toFixed(2);
    row(`${format}, ${rounds} plays`, `${speed}x real time  ${costText(cost)}, ${result.calls} calls`);
    return cost;
  };
  repeat('720p120', SHORT_ROUNDS);
  const [short, long] = [repeat('1080p60', SHORT_ROUNDS), repeat('1080p60', 10 * SHORT_ROUNDS)];
  const ratio = (of: keyof Cost): string => (long[of] / short[of]).toFixed(2);
  row('ten times the length', `${ratio('seconds')}x the time, ${ratio('peakMb')}x the memory`);
}

function delay(): void {
  console.log('The drive at real speed, from the deciding moment');
  const capture = median(measure<number[]>('jobs/capture.js').result);
  const { result } = measure<Delays>('jobs/delay.js', DRIVE);
  const spread = (delays: number[]): string =>
    `${(capture + median(delays)).toFixed(2)} s median, ${(capture + Math.max(...delays)).toFixed(2)} s worst, of ${delays.length}`;
  row('to the whistle, on a run', spread(result.whistles));
  row('to the call, on a throw', spread([...result.hits, ...result.misses]));
  row('  that hit a figure', spread(result.hits));
  row('  that touched no one', spread(result.misses));
  row("of which the browser's part", `${capture.toFixed(2)} s`);
}

async function desk(): Promise<void> {
  console.log('One step at the replay desk, at 720p60');
  const { result } = measure<StepTimes>('jobs/desk.js', (await footageOf(DRIVE)).clip);
  for (const [way, ms] of Object.entries(result))
    row(way, `${median(ms).toFixed(0)} ms median, ${Math.max(...ms).toFixed(0)} ms worst`);
}

function solver(): void {
  console.log("A camera's fit to 1000 marks");
  const { ours, library } = measure<Solved>('jobs/solver.js').result;
  row(
    'ml-levenberg-marquardt',
    `${(library.ms / ours.ms).toFixed(1)}x the time of ours, ${(library.cost / ours.cost).toFixed(3)}x the misfit`,
  );
}

function broadcast(): void {
  console.log('The drive at real speed through the server, from the deciding moment to a screen');
  const [closed, open] = ['closed', 'open'].map((state) => {
    const { result, cpuSeconds } = measure<Lateness>('jobs/broadcast.js', state);
    const { seconds } = result;
    row(
      `broadcast ${state}`,
      `${median(seconds).toFixed(2)} s median, ${seconds.at(-1)?.toFixed(2)} s for the last of ${seconds.length}`,
    );
    return cpuSeconds;
  });
  row('open against closed', `${(open! / closed!).toFixed(2)}x the CPU time`);
}

function season(): void {
  console.log('The standings of a season of 300 games, start-up included');
  const data = mkdtempSync(join(tmpdir(), 'refn-season-'));
  try {
    const id = writeSeason(data);
    const empty = measure(CLI, 'season', 'list', '--data', data, '--json');
    const against = (cost: Cost): string => `${(cost.seconds / empty.seconds).toFixed(1)}x  ${costText(cost)}`;
    row('start-up alone', against(empty));
    for (const when of ['every log read afresh', 'from then on'])
      row(when, against(measure(CLI, 'season', 'show', id, '--data', data, '--json')));
  } finally {
    rmSync(data, { recursive: true });
  }
}

const PARTS: Record<string, (uncut: Game) => void | Promise<void>> = {
  game,
  stages,
  length,
  delay,
  desk,
  broadcast,
  season,
  solver,
};
const demo = await footageOf(DEMO);
const program = new Command('npm run bench --')
  .addArgument(new Argument('[parts...]', 'which parts to run; all by default').choices(Object.keys(PARTS)))
  .option('--video <file>', 'an uncut game', demo.clip)
  .option('--calibration <file>', 'its table', demo.calibration)
  .option('--toward <end>', 'where the home team kicks off to', 'left')
  .parse();
const asked = program.args;
console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}; ray-traced footage`,
);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]!(program.opts<Game>());
