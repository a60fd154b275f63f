import { Worker } from 'node:worker_threads';
import { Refusal } from '../../refusal.ts';
import type { Outcome, Tasks } from './worker.ts';

/** Always the built file, since a worker cannot load TypeScript when tests run this one from its source. */
const WORKER = new URL('../../../dist/server/review/worker.js', import.meta.url);

/** Runs one of review's long tasks in a thread of its own, so that stepping through frames stays quick meanwhile. */
export function inWorker<Name extends keyof Tasks>(
  task: Name,
  input: Parameters<Tasks[Name]>[0],
  signal?: AbortSignal,
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  signal?.throwIfAborted();
  const worker = new Worker(WORKER, { workerData: { task, input } });
  return new Promise((resolve, reject) => {
    // Ending the thread would strand its decoder. It is asked to stop, and nobody waits for it.
    const abandon = (): void => {
      worker.postMessage('stop');
      reject(signal?.reason);
    };
    signal?.addEventListener('abort', abandon);
    worker.on('message', (outcome: Outcome) => {
      if ('refusal' in outcome) reject(new Refusal(outcome.refusal));
      else resolve(outcome.value as never);
    });
    worker.on('error', reject);
    worker.on('exit', () => {
      signal?.removeEventListener('abort', abandon);
      reject(new Error('The work stopped unexpectedly.'));
    });
  });
}

let queue: Promise<unknown> = Promise.resolve();

/** Does heavy work that anyone can ask for, such as writing a video, one job at a time. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}
