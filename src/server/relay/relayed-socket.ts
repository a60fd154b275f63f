import { EventEmitter } from 'node:events';
import type { ServerResponse } from 'node:http';
import { decodeBatch, type RelayEvent } from './wire.ts';

const CLOSED = 3;

/** A `Socket` that sends through a stream of events, and is handed what the page posts. */
export class RelayedSocket extends EventEmitter {
  readonly OPEN = 1;
  readyState: number = this.OPEN;
  readonly #events: ServerResponse;

  constructor(events: ServerResponse, postTo: string) {
    super();
    this.#events = events;
    events.on('close', () => {
      this.readyState = CLOSED;
      this.emit('close');
    });
    events.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    this.#write('ready', postTo);
  }

  get bufferedAmount(): number {
    return this.#events.writableLength;
  }

  /** Text is JSON, which has no line breaks. */
  send(data: string | Uint8Array): void {
    if (typeof data === 'string') this.#write('text', data);
    else this.#write('bytes', Buffer.from(data).toString('base64'));
  }

  receive(batch: Uint8Array): void {
    for (const { data, isBinary } of decodeBatch(batch)) {
      if (this.readyState !== this.OPEN) return;
      this.emit('message', Buffer.from(data), isBinary);
    }
  }

  close(): void {
    this.readyState = CLOSED;
    this.#events.end();
  }

  terminate(): void {
    this.readyState = CLOSED;
    this.#events.destroy();
  }

  #write(event: RelayEvent, data: string): void {
    if (this.readyState === this.OPEN) this.#events.write(`event: ${event}\ndata: ${data}\n\n`);
  }
}
