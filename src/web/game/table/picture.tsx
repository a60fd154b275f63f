import { useEffect, useRef } from 'preact/hooks';
import { type Live, useHappenings } from '../live.ts';

/** The camera's picture: straight from `stream` on the screen that has the camera, and otherwise the server's. */
export function Picture({ live, stream }: { live: Live; stream?: MediaStream }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isDrawing = useRef(false);

  useEffect(() => (stream ? undefined : live.wantPictures()), [stream]);

  useHappenings(live, async (happening) => {
    if (happening.kind !== 'picture' || stream || isDrawing.current) return;
    isDrawing.current = true;
    const bitmap = await createImageBitmap(happening.jpeg).finally(() => {
      isDrawing.current = false;
    });
    if (canvas.current) Object.assign(canvas.current, { width: bitmap.width, height: bitmap.height });
    canvas.current?.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
  });

  return stream ? <video srcObject={stream} autoplay muted playsInline /> : <canvas ref={canvas} />;
}
