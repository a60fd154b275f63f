import type { FastifyInstance } from 'fastify';

/** What every group of routes is given. */
export interface Context {
  /** For sockets, and for `addHook('onClose', ...)`. */
  readonly app: FastifyInstance;
  /** Where games, tables and matches are kept. */
  readonly dataFolder: string;
  /** The device or stream named by `--camera`. Without it, the browser supplies the pictures. */
  readonly cameraSource?: string;
  /** Set under `--lan`. */
  readonly pairingSecret?: string;
}
