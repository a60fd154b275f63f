// The pictures that let a person check a call. They need only the stored call, the camera and the clip's frames.
import sharp from 'sharp';
import type { Camera } from '../calibration/camera.ts';
import type { Call } from '../officiating/call.ts';
import type { Picture } from '../video/frame.ts';
import { toSharp } from '../video/pictures/photo.ts';
import { toRgb } from '../video/pictures/rgb.ts';
import { headline, marginText, rivalBars } from './captions.ts';
import { closeUp, type Pane, planView, wholePlay } from './plan-view.ts';
import { sideView } from './side-view.ts';
import { type Frames, strobe } from './strobe.ts';
import { drawing, INK } from './svg.ts';

export { framesNeeded } from './strobe.ts';

const PAGE = { width: 1400, height: 880, edge: 24, gap: 14, headline: 82, sidebar: 440, charts: 236 };

/**
 * A PNG of the play as a strobe picture, with a close-up of the deciding spot, a side view of the ball's height and
 * the rival explanations. `camera` is the one that the call was judged with.
 */
export async function drawEvidence(call: Call, camera: Camera, frames: Frames): Promise<Buffer> {
  const { width, height, edge, gap } = PAGE;
  const { evidence } = call;
  const [flew, disputed] = [evidence.ball.length > 1, evidence.rivals.length > 0];
  const top = edge + PAGE.headline + gap;
  const chartsTop = height - edge - PAGE.charts;
  const heightOver = (chart: boolean): number => (chart ? chartsTop - gap : height - edge) - top;
  const main = { left: edge, width: width - 2 * edge - gap - PAGE.sidebar };
  const side = { left: width - edge - PAGE.sidebar, width: PAGE.sidebar };
  const charts = { top: chartsTop, height: PAGE.charts };

  const play = wholePlay(call, camera, { ...main, top, height: heightOver(flew) });
  const close = closeUp(call, camera, { ...side, top, height: heightOver(disputed) });
  const moment = `frame ${call.frame}, ${call.time.toFixed(3)} s`;
  return compose(
    await strobe(call, camera, frames),
    [play, close],
    [
      headline(call, { left: edge, top: edge, width: width - 2 * edge, height: PAGE.headline }, moment),
      planView(call, camera, play, flew ? 'The ball in every frame' : 'The deciding frame'),
      planView(call, camera, close, closeUpHeading(call)),
      flew ? sideView(evidence, { ...main, ...charts }) : '',
      disputed ? rivalBars(evidence, { ...side, ...charts }) : '',
    ],
  );
}

const closeUpHeading = ({ evidence }: Call): string => (evidence.margin ? marginText(evidence.margin) : 'Close up');

async function compose(picture: Picture, panes: readonly Pane[], drawn: readonly string[]): Promise<Buffer> {
  const { width, height } = PAGE;
  const rgb = toRgb(picture);
  const layers = await Promise.all(
    panes.map(async ({ box, crop }) => ({
      input: await toSharp(rgb).extract(crop).resize(box.width, box.height, { fit: 'fill' }).raw().toBuffer(),
      raw: { width: box.width, height: box.height, channels: 3 as const },
      left: box.left,
      top: box.top,
    })),
  );
  return sharp({ create: { width, height, channels: 3, background: INK.night } })
    .composite([...layers, { input: Buffer.from(drawing(width, height, ...drawn)) }])
    .removeAlpha()
    .png()
    .toBuffer();
}
