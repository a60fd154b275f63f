import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { explain } from './failure.ts';
import { MAX_JSON_MESSAGE_BYTES, MAX_MESSAGES_PER_WINDOW, RATE_WINDOW_MS } from './limits.ts';
import { addRelay } from './relay/routes.ts';

const POLICY_VIOLATION = 1008;

/** What a WebSocket and its stand-in over plain requests have in common. */
export interface Socket {
  readonly OPEN: number;
  readonly readyState: number;
  readonly bufferedAmount: number;
  send(data: string | Uint8Array): void;
  close(code?: number): void;
  terminate(): void;
  on(event: 'message', listener: MessageHandler): unknown;
  on(event: 'close', listener: () => void): unknown;
}

/** Ends a socket, first telling the page why, since a close frame has room for only a few words. */
export function refuseSocket(socket: Socket, error: string): void {
  socket.send(JSON.stringify({ kind: 'refused', error }));
  socket.close(POLICY_VIOLATION);
}

export type MessageHandler = (data: Buffer, isBinary: boolean) => void;

/**
 * Adds a WebSocket route, and its relay, whose messages are held to the stated rate. `connect` may return a handler
 * for them. An error in either closes the socket with its reason.
 */
export function addSocket(
  app: FastifyInstance,
  { path, about }: { path: string; about: string },
  connect: (socket: Socket, request: FastifyRequest) => MessageHandler | undefined | Promise<undefined>,
): void {
  function open(socket: Socket, request: FastifyRequest): void {
    const refuse = (error: unknown): void => refuseSocket(socket, explain(error).error);
    let handle: MessageHandler | undefined;
    let window = { from: performance.now(), messages: 0 };
    socket.on('message', (data, isBinary) => {
      if (socket.readyState !== socket.OPEN) return;
      if (performance.now() - window.from > RATE_WINDOW_MS) window = { from: performance.now(), messages: 0 };
      if (++window.messages > MAX_MESSAGES_PER_WINDOW)
        return refuseSocket(
          socket,
          `Over the limit of ${MAX_MESSAGES_PER_WINDOW} messages in ${RATE_WINDOW_MS / 1000} s.`,
        );
      try {
        handle?.(data, isBinary);
      } catch (error) {
        refuse(error);
      }
    });
    try {
      const connected = connect(socket, request);
      if (connected instanceof Promise) connected.catch(refuse);
      else handle = connected;
    } catch (error) {
      refuse(error);
    }
  }
  app.get(path, { websocket: true, schema: { description: about } }, (socket, request) => open(socket, request));
  addRelay(app, path, open);
}

export function parseMessage<Message>(schema: z.ZodType<Message>, data: Buffer): Message {
  if (data.length > MAX_JSON_MESSAGE_BYTES)
    throw new Refusal(`The message is over the limit of ${MAX_JSON_MESSAGE_BYTES / 1024} kB.`);
  try {
    return schema.parse(JSON.parse(data.toString()));
  } catch {
    throw new Refusal('That is not one of this socket’s messages.');
  }
}
