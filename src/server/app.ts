import { fileURLToPath } from 'node:url';
import cookie from '@fastify/cookie';
import rateLimit from '@fastify/rate-limit';
import files from '@fastify/static';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyInstance } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import { apiRoutes } from './api.ts';
import { Feed } from './camera/feed.ts';
import type { AppOptions } from './context.ts';
import { explain, HttpRefusal } from './failure.ts';
import { OpenGames } from './games/open-games.ts';
import { checkPaired } from './guards/pairing.ts';
import { checkSameSite, SECURITY_HEADERS } from './guards/same-site.ts';
import { UNPAIRED_PAGE } from './guards/unpaired-page.ts';
import { MAX_BODY_BYTES, MAX_MESSAGE_BYTES, MAX_REQUESTS_PER_WINDOW, RATE_WINDOW_MS } from './limits.ts';
import { Recorder } from './live/footage/recorder.ts';
import { PhoneListener } from './phone/listener.ts';
import { addRoutes } from './route.ts';
import { addSetupSocket } from './setup/socket.ts';
import { UPLOAD_TYPE } from './upload.ts';

const PAGES = fileURLToPath(new URL('../../dist/web', import.meta.url));

/** The whole server, not yet listening. */
export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const app = Fastify({ bodyLimit: MAX_BODY_BYTES, forceCloseConnections: true });
  app.setValidatorCompiler(validatorCompiler);
  app.setErrorHandler((thrown, request, reply) => {
    const { status, error } = explain(thrown);
    if (status === 401 && request.headers.accept?.includes('text/html'))
      return reply.code(status).type('text/html; charset=utf-8').send(UNPAIRED_PAGE);
    return reply.code(status).type('application/json').removeHeader('content-disposition').send({ error });
  });
  // An upload is left unread for `saveUpload` to stream.
  app.addContentTypeParser(UPLOAD_TYPE, (_request, _payload, done) => done(null));

  await app.register(cookie);
  await app.register(websocket, { options: { maxPayload: MAX_MESSAGE_BYTES } });
  const phones = new PhoneListener(app, options);
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(SECURITY_HEADERS);
    const secret = request.protocol === 'https' ? await phones.secret() : options.pairingSecret;
    checkSameSite(request, secret !== undefined);
    if (secret) checkPaired(request, reply, secret);
  });
  await app.register(rateLimit, {
    max: MAX_REQUESTS_PER_WINDOW,
    timeWindow: RATE_WINDOW_MS,
    errorResponseBuilder: () =>
      new HttpRefusal(429, `Over the limit of ${MAX_REQUESTS_PER_WINDOW} requests in ${RATE_WINDOW_MS / 1000} s.`),
  });

  await app.register(files, { root: PAGES, wildcard: false, index: false });
  const feed = new Feed(options.cameraSource, options.onCameraOpen);
  const context = {
    ...options,
    app,
    games: new OpenGames(options.dataFolder),
    feed,
    phones,
    recorder: new Recorder(feed),
  };
  // These hooks run last to first, so the games outlast whatever is still writing to them.
  app.addHook('onClose', () => context.games.closeAll());
  addRoutes(app, apiRoutes(context));
  addSetupSocket(context);
  app.setNotFoundHandler((request, reply) => {
    // The page's own router takes any other address that a browser visits.
    if (request.method === 'GET' && !/^\/(api|assets)\//.test(request.url)) return reply.sendFile('index.html');
    throw new HttpRefusal(404, `There is no ${request.method} ${request.url.split('?')[0]}.`);
  });
  return app;
}
