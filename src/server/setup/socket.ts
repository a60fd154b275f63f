import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { z } from 'zod';
import { measurements } from '../../calibration/measurements.ts';
import { Refusal } from '../../refusal.ts';
import { Backlog } from '../analysis/backlog.ts';
import type { Context } from '../context.ts';
import { explain } from '../failure.ts';
import { addSocket, parseMessage, refuseSocket } from '../socket.ts';
import { type Order, SETUP_SOCKET } from './messages.ts';
import type { FromWorker, ToWorker } from './worker.ts';

const orderSchema: z.ZodType<Order> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('find'),
    id: z.int(),
    look: z.int(),
    measurements,
    corners: z
      .array(z.object({ u: z.number(), v: z.number() }))
      .length(4)
      .optional(),
  }),
  z.object({ kind: z.enum(['previews', 'throws']), wanted: z.boolean() }),
  z.object({ kind: z.literal('save'), name: z.string(), isBare: z.boolean().optional() }),
]);

/** Always the built file, since a worker cannot load TypeScript when tests run this one from its source. */
const WORKER = new URL('../../../dist/server/setup/worker.js', import.meta.url);
/** Each has a thread and a decoder. A laptop, a phone and a reload that overlaps them are the most that is needed. */
const MAX_SESSIONS = 4;
/** Whoever is aiming the camera needs the present more than every frame. Test throws need every frame. */
const MAX_AIMING_LAG_SECONDS = 1.5;

/** Joins each set-up page to the camera's feed, by way of a thread of its own. */
export function addSetupSocket({ app, feed, recorder, dataFolder }: Context): void {
  const workers = new Set<Worker>();
  app.addHook('onClose', async () => {
    for (const worker of workers) worker.postMessage({ kind: 'stop' } satisfies ToWorker);
    await Promise.allSettled([...workers].map((worker) => once(worker, 'exit')));
  });

  const about = 'Finds the field, measures the picture and saves the table: see `src/server/setup/messages.ts`.';
  addSocket(app, { path: SETUP_SOCKET, about }, (socket) => {
    if (workers.size >= MAX_SESSIONS) throw new Refusal('Too many set-up pages are open. Close one.');
    const worker = new Worker(WORKER, { workerData: dataFolder });
    const order = (message: ToWorker): void => worker.postMessage(message);
    const backlog = new Backlog((delivery) => order({ kind: 'chunk', ...delivery, fps: feed.fps }));
    let throwing = false;
    workers.add(worker);

    // The recorder is there for instant replay, and knows when the frames cannot be decoded.
    const tellTrouble = (): void => socket.send(JSON.stringify({ kind: 'trouble', cause: recorder.trouble }));
    const stopRecording = recorder.listen({ onChange: tellTrouble });
    tellTrouble();
    const unsubscribe = feed.subscribe({
      onChunk: (chunk) => {
        if (chunk.key && !throwing && backlog.seconds > MAX_AIMING_LAG_SECONDS) backlog.drop();
        backlog.add(chunk);
      },
    });
    worker.on('message', (message: FromWorker) => {
      if (message instanceof Uint8Array) return socket.bufferedAmount === 0 && socket.send(message);
      if (message.kind !== 'chunk-done') return socket.send(JSON.stringify(message));
      backlog.done();
    });
    worker.on('error', (error) => refuseSocket(socket, explain(error).error));
    worker.on('exit', () => workers.delete(worker));
    socket.on('close', () => {
      unsubscribe();
      stopRecording();
      order({ kind: 'stop' });
    });
    return (data) => {
      const given = parseMessage(orderSchema, data);
      if (given.kind === 'throws') throwing = given.wanted;
      order(given);
    };
  });
}
