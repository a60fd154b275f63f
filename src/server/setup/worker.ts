// The thread behind the set-up socket. Finding a field takes seconds, which the server cannot spare.
import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { Refusal } from '../../refusal.ts';
import { ChunkDecoder } from '../../video/ffmpeg/chunk-decoder.ts';
import type { Delivery } from '../analysis/backlog.ts';
import type { News, Order } from './messages.ts';
import { SetupSession } from './session.ts';

export type ToWorker =
  Order | ({ readonly kind: 'chunk'; readonly fps: number } & Delivery) | { readonly kind: 'stop' };

export type FromWorker = News | Uint8Array | { readonly kind: 'chunk-done' };

const port = parentPort!;
const tell = (message: FromWorker): void => port.postMessage(message);
const session = new SetupSession(workerData, tell);
const decoder = new ChunkDecoder();

for await (const [message] of on(port, 'message') as AsyncIterable<[ToWorker]>) {
  if (message.kind === 'stop') break;
  try {
    if (message.kind === 'chunk') {
      if (message.afterDrop) decoder.skip();
      for (const frame of decoder.decode(message.chunk)) await session.see(frame, message.fps);
    } else {
      await session.obey(message);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell({ kind: 'problem', error: error.message });
  }
  if (message.kind === 'chunk') tell({ kind: 'chunk-done' });
}
decoder.close();
port.close();
