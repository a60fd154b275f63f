// `npm run bench [drive] [stages] [length] [delay] [broadcast] [season]`. docs/performance.md has the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from '../maths/statistics.ts';
import { DRIVE, footageOf, PLAYS } from './footage.ts';
import type { Lateness } from './jobs/broadcast.ts';
import type { Delays } from './jobs/delay.ts';
import type { Repeated } from './jobs/repeat.ts';
import { type Cost, measure } from './measure.ts';
import { writeSeason } from './season.ts';

const CLI = '../cli/main.js';
const SHORT_ROUNDS = 4;

const costText = ({ seconds, cpuSeconds, peakMb }: Cost): string =>
  `${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU, ${peakMb.toFixed(0)} MB`;
const row = (name: string, text: string): void => console.log(`  ${name.padEnd(30)}${text}`);

async function drive(): Promise<void> {
  console.log('The drive, start-up included');
  const { clip, calibration } = await footageOf(DRIVE);
  const decoding = measure(CLI, 'probe', clip, '--json');
  const against = (cost: Cost): string => `${(cost.seconds / decoding.seconds).toFixed(1)}x  ${costText(cost)}`;
  row('decoding alone', against(decoding));
  const start = ['--kicking', 'home', '--toward', 'left'];
  row('refn game', against(measure(CLI, 'game', clip, '--calibration', calibration, ...start, '--no-save', '--json')));
  row('MOG2 and components', against(measure('jobs/mog2.js', clip)));
}

function stages(): void {
  console.log("The drive, by share of the referee's thread");
  const { result } = measure<Record<string, number>>('jobs/stages.js', DRIVE);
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
  const { result } = measure<Delays>('jobs/delay.js', DRIVE);
  const spread = (delays: number[]): string =>
    `${median(delays).toFixed(2)} s median, ${Math.max(...delays).toFixed(2)} s worst, of ${delays.length}`;
  row('to the whistle, on a run', spread(result.whistles));
  row('to the call, on a throw', spread(result.throws));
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

const PARTS: Record<string, () => void | Promise<void>> = { drive, stages, length, delay, broadcast, season };
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`The benchmark has no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}
console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}; ray-traced footage`,
);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]!();
