import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly peakMb: number;
}

/** Runs a built script in a process of its own, so that start-up counts and nothing is shared. */
export function measure<Result>(script: string, ...args: string[]): Cost & { result: Result } {
  const hook = new URL('./jobs/usage.js', import.meta.url).href;
  const started = performance.now();
  const run = spawnSync(process.execPath, ['--import', hook, join(import.meta.dirname, script), ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - started) / 1000;
  if (run.status !== 0) throw new Error(`${script} failed: ${run.stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(run.output[3]!);
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { seconds, cpuSeconds, peakMb: usage.maxRSS / 1024, result: JSON.parse(run.stdout) };
}
