import { configFor, Encoder } from './encoder.ts';
import { readFrames } from './frames.ts';
import type { Uplink } from './uplink.ts';

interface Options {
  readonly signal: AbortSignal;
  /** An encoder is ready. */
  onStart(): void;
  onFrame(): void;
}

/** Encodes a track's frames into the uplink, until the track ends or `signal` aborts. */
export function sendFrames(track: MediaStreamTrack, uplink: Uplink, { signal, onStart, onFrame }: Options) {
  let encoder: Encoder | undefined;
  let shape = '';
  let isOver = false;

  return new Promise<void>((resolve, reject) => {
    const fail = (error: Error): void =>
      reject(new Error(`The browser stopped encoding the picture: ${error.message}`));

    /** Sized by the frames themselves: a phone's settings can describe its sensor the other way round. */
    async function reshape({ width, height }: DOMRectReadOnly, wanted: string): Promise<void> {
      encoder?.close();
      encoder = undefined;
      const config = await configFor({ width, height, fps: track.getSettings().frameRate ?? 30 });
      if (isOver || shape !== wanted) return;
      const onError = (error: Error, wasFirst: boolean): void => {
        if (wasFirst) shape = '';
        else fail(error);
      };
      encoder = new Encoder(config, (chunk) => uplink.send(chunk) || encoder?.restart(), onError);
      uplink.tell({ kind: 'config', codec: config.codec, width, height });
      onStart();
    }

    function take(frame: VideoFrame & { readonly rotation?: number }): void {
      const size = frame.visibleRect!;
      const before = shape;
      shape = `${size.width} ${size.height} ${frame.rotation}`;
      if (shape !== before) reshape(size, shape).catch(reject);
      else if (uplink.isReady) encoder?.encode(frame);
      else encoder?.restart();
      onFrame();
    }

    if (signal.aborted) return resolve();
    signal.onabort = track.onended = () => resolve();
    readFrames(track, (frame) => isOver || take(frame)).then(resolve, fail);
  }).finally(() => {
    isOver = true;
    encoder?.close();
  });
}
