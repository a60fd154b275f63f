import type { Context } from './context.ts';
import { pairingLinks } from './guards/pairing.ts';
import { route } from './route.ts';

export const aboutRoutes = ({ cameraSource, pairingSecret }: Context) => ({
  'GET /api/about': route({
    about: 'Says whether `--camera` was given, and lists the pairing links.',
    handle: ({ request }) => ({
      // The source itself stays on the server: a stream's URL may hold a password.
      serverCamera: cameraSource !== undefined,
      pairingLinks: pairingSecret ? pairingLinks(request.socket.localPort ?? 0, pairingSecret) : [],
    }),
  }),
});
