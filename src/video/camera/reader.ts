// Cameras are read in a process of their own. A driver can crash, or block for ever in a call that nothing
// interrupts, and neither may end a game.
import { fork } from 'node:child_process';
import { on } from 'node:events';
import { Refusal } from '../../refusal.ts';
import type { CameraDevice } from './devices.ts';
import type { Job, News } from './messages.ts';

/** Always the built file, since Node cannot load TypeScript when tests run this one from its source. */
const MAIN = new URL('../../../dist/video/camera/reader-main.js', import.meta.url);
/** For starting the process and listing the devices, on a slow and busy machine. */
export const STARTING_MS = 60_000;
/** A process that has not ended by now has its main thread stuck too. */
const ENDING_MS = 2000;

/** Gives a job's news until the loop is left or `signal` aborts, which throws. By then the camera has been let go. */
export async function* runReader(job: Job, signal: AbortSignal): AsyncGenerator<News, void> {
  // The job goes as a message, since a URL can hold a password and arguments are public.
  const child = fork(MAIN, { serialization: 'advanced', stdio: 'ignore', execArgv: [] });
  const exited = new Promise<void>((resolve) => child.once('exit', () => resolve()).on('error', () => resolve()));
  exited.then(() => child.emit('message', { kind: 'failed', cause: 'its driver crashed' } satisfies News));
  try {
    child.send(job);
    for await (const [news] of on(child, 'message', { signal })) yield news;
  } finally {
    if (child.connected) child.disconnect();
    const stuck = setTimeout(() => child.kill('SIGKILL'), ENDING_MS);
    await exited;
    clearTimeout(stuck);
  }
}

/** The cameras on this machine, each with its modes. */
export async function listCameras(): Promise<readonly CameraDevice[]> {
  const reader = runReader({ kind: 'list' }, AbortSignal.timeout(STARTING_MS));
  const { value: news } = await reader.next().catch(() => ({ value: undefined }));
  await reader.return();
  if (news?.kind === 'listed') return news.cameras;
  const cause = news?.kind === 'failed' ? news.cause : 'a driver does not answer';
  throw new Refusal(`The cameras could not be listed: ${cause}. Unplug each in turn, and try again.`);
}
