// The process that does one job with a camera, until refn disconnects from it.
import { attemptsFor } from './attempts.ts';
import { findDevices, modesOf } from './devices.ts';
import { link } from './link.ts';
import type { Job, News } from './messages.ts';

/** Seconds of video, to ride out a pause of the server. Past that the camera waits, and its times show the gap. */
const MOST_UNSENT = 300;
/** Time enough to close a camera that answers. */
const CLOSING_MS = 500;

const send = (news: News): Promise<unknown> => new Promise((resolve) => process.send!(news, resolve));

async function read(source: string, failed: number, signal: AbortSignal): Promise<void> {
  const attempts = await attemptsFor(source);
  const at = Math.min(failed, attempts.length - 1);
  const attempt = attempts[at]!;
  send({ kind: 'opening', isLastAttempt: at === attempts.length - 1 });
  const sent: Promise<unknown>[] = [];
  for await (const chunk of link(attempt, signal, (mode) => send({ kind: 'opened', got: `${attempt.name}: ${mode}` })))
    if (sent.push(send({ kind: 'chunk', chunk })) > MOST_UNSENT) await sent.shift();
}

async function list(): Promise<void> {
  const cameras = [];
  for (const device of await findDevices(process.platform))
    cameras.push({ ...device, modes: await modesOf(device.id) });
  send({ kind: 'listed', cameras });
}

const hangUp = new AbortController();
process.once('disconnect', () => {
  hangUp.abort();
  // An ordinary exit waits for a thread that is stuck in a driver.
  setTimeout(() => process.kill(process.pid, 'SIGKILL'), CLOSING_MS).unref();
});
process.once('message', (job: Job) => {
  const work = job.kind === 'list' ? list() : read(job.source, job.attempt, hangUp.signal);
  work.catch(({ message }: Error) => send({ kind: 'failed', cause: message }));
});
