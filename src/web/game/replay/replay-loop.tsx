import { useEffect, useRef } from 'preact/hooks';
import type { CallReplay } from '../../../server/live/footage/call-replay.ts';
import { useApi } from '../../api.ts';
import { loadImage } from '../../viewer/board-mesh.ts';

const SLOWER = 4;
const HOLD_MS = 700;
/** The magnifier shows this share of the replay's height. */
const MAGNIFIED_SHARE = 0.36;
const MAGNIFIER_PIXELS = 360;

function drawFrame(canvas: HTMLCanvasElement, image: HTMLImageElement, { ball }: CallReplay['frames'][number]): void {
  const { width, height } = Object.assign(canvas, { width: image.width, height: image.height });
  const pen = canvas.getContext('2d')!;
  pen.drawImage(image, 0, 0);
  if (!ball) return;
  // A wide ring, which leaves the ball itself to be seen.
  pen.strokeStyle = '#ffd21f';
  pen.lineWidth = width / 300;
  pen.arc(ball.u * width, ball.v * height, width / 24, 0, 2 * Math.PI);
  pen.stroke();
}

function drawMagnified(canvas: HTMLCanvasElement, image: HTMLImageElement, { focus }: CallReplay): void {
  const side = image.height * MAGNIFIED_SHARE;
  const start = (share: number, length: number): number =>
    Math.max(0, Math.min(length - side, share * length - side / 2));
  const pen = canvas.getContext('2d')!;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(
    image,
    start(focus.u, image.width),
    start(focus.v, image.height),
    side,
    side,
    0,
    0,
    canvas.width,
    canvas.height,
  );
}

/** A call's replay in slow motion, pausing on the deciding frame. A doubt has that frame magnified beside it. */
export function ReplayLoop({ gameId, entry, magnified }: { gameId: string; entry: number; magnified: boolean }) {
  const { value: replay } = useApi('GET /api/games/:id/entries/:entry/replay', { params: { id: gameId, entry } });
  const loop = useRef<HTMLCanvasElement>(null);
  const magnifier = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    if (!replay) return;
    const { frames, deciding } = replay;
    let timer: ReturnType<typeof setTimeout>;
    Promise.all(frames.map(({ picture }) => loadImage(picture))).then((images) => {
      function show(index: number): void {
        if (!loop.current) return;
        drawFrame(loop.current, images[index]!, frames[index]!);
        const gap = (frames[index + 1]?.time ?? 0) - frames[index]!.time;
        const isHeld = index === deciding || index === frames.length - 1;
        timer = setTimeout(show, isHeld ? HOLD_MS : gap * 1000 * SLOWER, (index + 1) % frames.length);
      }
      if (magnifier.current) drawMagnified(magnifier.current, images[deciding]!, replay);
      show(0);
    });
    return () => clearTimeout(timer);
  }, [replay, magnified]);

  if (!replay) return null;
  return (
    <div class="replay">
      <figure>
        <canvas ref={loop} role="img" aria-label="Replay" />
        <figcaption class="eyebrow">Replay ¼×</figcaption>
      </figure>
      {magnified && (
        <figure>
          <canvas
            ref={magnifier}
            width={MAGNIFIER_PIXELS}
            height={MAGNIFIER_PIXELS}
            role="img"
            aria-label="The moment, magnified"
          />
          <figcaption class="eyebrow">The moment</figcaption>
        </figure>
      )}
    </div>
  );
}
