import type { Context } from '../context.ts';
import { route } from '../route.ts';

export function phoneRoutes({ phones, feed }: Context) {
  const status = () => ({ listening: phones.listening ?? null, camera: feed.quality ?? null });
  return {
    'GET /api/phones': route({ handle: status }),
    'POST /api/phones': route({ handle: () => phones.open().then(status) }),
    'DELETE /api/phones': route({ handle: () => phones.close().then(status) }),
  };
}
