import { useEffect, useRef } from 'preact/hooks';
import { type Live, useCues } from '../live.ts';

/** Takes the server's pictures while they are wanted. One that comes while the last is being decoded is dropped. */
export function usePictures(live: Live, isWanted: boolean, onPicture: (picture: ImageBitmap) => void): void {
  const isDecoding = useRef(false);
  useEffect(() => (isWanted ? live.wantPictures() : undefined), [isWanted]);
  useCues(live, async (cue) => {
    if (cue.kind !== 'picture' || !isWanted || isDecoding.current) return;
    isDecoding.current = true;
    onPicture(
      await createImageBitmap(cue.jpeg).finally(() => {
        isDecoding.current = false;
      }),
    );
  });
}

/** The camera's picture: straight from `stream` on the screen that has the camera, and otherwise the server's. */
export function Picture({ live, stream }: { live: Live; stream?: MediaStream }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  usePictures(live, !stream, (picture) => {
    if (canvas.current) Object.assign(canvas.current, { width: picture.width, height: picture.height });
    canvas.current?.getContext('bitmaprenderer')?.transferFromImageBitmap(picture);
  });
  return stream ? <video srcObject={stream} autoplay muted playsInline /> : <canvas ref={canvas} />;
}
