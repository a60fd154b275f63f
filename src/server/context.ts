import type { FastifyInstance } from 'fastify';
import type { Feed } from './camera/feed.ts';
import type { OpenGames } from './games/open-games.ts';
import type { Recorder } from './live/footage/recorder.ts';
import type { PhoneListener, PhoneOptions } from './phone/listener.ts';

export interface AppOptions extends PhoneOptions {
  /** The device or stream named by `--camera`. Without it, the browser supplies the pictures. */
  readonly cameraSource?: string;
  /** Told the name and the mode of that camera when it opens. */
  readonly onCameraOpen?: (got: string) => void;
}

/** What every group of routes is given. */
export interface Context extends AppOptions {
  /** For sockets, and for `addHook('onClose', ...)`. */
  readonly app: FastifyInstance;
  readonly games: OpenGames;
  readonly feed: Feed;
  readonly recorder: Recorder;
  readonly phones: PhoneListener;
}
