import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { HttpRefusal } from '../failure.ts';
import { MAX_MESSAGE_BYTES } from '../limits.ts';
import { RelayedSocket } from './relayed-socket.ts';
import { RELAY_SUFFIX } from './wire.ts';

/** Serves the socket at `path` over plain requests. */
export function addRelay(
  app: FastifyInstance,
  path: string,
  connect: (socket: RelayedSocket, request: FastifyRequest) => void,
): void {
  const sockets = new Map<string, RelayedSocket>();
  app.get(path + RELAY_SUFFIX, { exposeHeadRoute: false }, (request, reply) => {
    const id = randomUUID();
    const socket = new RelayedSocket(reply.hijack().raw, `${request.url.split('?')[0]}/${id}`);
    sockets.set(id, socket);
    socket.on('close', () => sockets.delete(id));
    connect(socket, request);
  });

  app.register(async (posts) => {
    posts.removeAllContentTypeParsers();
    posts.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
    posts.post<{ Params: { relay: string }; Body?: Buffer }>(
      `${path}${RELAY_SUFFIX}/:relay`,
      { bodyLimit: MAX_MESSAGE_BYTES },
      ({ params, body }, reply) => {
        const socket = sockets.get(params.relay);
        if (!socket) throw new HttpRefusal(404, 'That connection has closed. Open another.');
        if (body) socket.receive(body);
        return reply.code(204).send();
      },
    );
  });
}
