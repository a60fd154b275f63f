import type { Context } from '../context.ts';
import { route } from '../route.ts';

export function phoneRoutes({ phones, feed }: Context) {
  const status = () => ({ listening: phones.listening ?? null, camera: feed.quality ?? null });
  return {
    'GET /api/phones': route({
      about: 'The HTTPS listener’s pairing links, and the quality of the camera’s link.',
      handle: status,
    }),
    'POST /api/phones': route({
      about: 'Opens the HTTPS listener, on the next port if that is free.',
      handle: () => phones.open().then(status),
    }),
    'DELETE /api/phones': route({
      about: 'Closes the HTTPS listener.',
      handle: () => phones.close().then(status),
    }),
  };
}
