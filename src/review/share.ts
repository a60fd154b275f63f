// A frame as a PNG and a play as an MP4, with the viewer's overlays and each frame's number and time.
import { framesNeeded, strobe } from '../evidence/strobe.ts';
import { drawing, INK, rectangle, text } from '../evidence/svg.ts';
import { writeClip } from '../video/clips/write-clip.ts';
import type { Frame, Picture } from '../video/frame.ts';
import { encodePng } from '../video/pictures/photo.ts';
import { resized } from '../video/pictures/resize.ts';
import { type Ink, inked, inkOf } from './ink.ts';
import { callAt, type Overlay, overlayLayers, type Scene } from './overlays.ts';
import type { Reel } from './reel.ts';
import { stampText } from './stamp.ts';

export interface Annotation {
  /** Left out for a recording whose field was not found. */
  readonly scene?: Scene;
  readonly overlays: readonly Overlay[];
  /** What the play came to, for the strip along the bottom. */
  readonly title: string;
}

export interface Pacing {
  readonly from: number;
  readonly to: number;
  /** A share of real speed. */
  readonly speed: number;
  /** Whether that speed holds for the whole play, or only about each call. */
  readonly slow: 'all' | 'calls';
}

/** Lines and letters are sized as if the picture were shown this wide. */
const NOMINAL_WIDTH = 1100;
const STRIP_HEIGHT = 30;
/** Slow motion about a call takes in the throw before it and the fall after it. */
const SLOW_SECONDS = { before: 0.35, after: 0.25 };
/** Frames closer together than a screen can show are left out. */
const LEAST_GAP_SECONDS = 1 / 70;
/** After each flight, its strobe picture stays for a second and a half. */
const STROBE_HOLD = { frames: 15, gapSeconds: 0.1 };

/** The strobe picture of the call nearest a frame, if a ball flew in it. */
export async function strobeAt(reel: Reel, scene: Scene | undefined, frame: number): Promise<Picture | undefined> {
  const call = callAt(scene?.calls ?? [], frame);
  if (!scene || !call || call.evidence.ball.length < 2) return undefined;
  const { from, to } = framesNeeded(call);
  return strobe(call, scene.camera, reel.frames(from, to));
}

function strip(width: number, unit: number, left: string, right: string): string {
  const [height, size] = [Math.floor(STRIP_HEIGHT * unit), 15 * unit];
  const room = Math.max(0, Math.floor(width / (0.55 * size)) - right.length - 6);
  const words = left.length > room ? `${left.slice(0, room)}…` : left;
  return [
    rectangle({ left: 0, top: 0, width, height }, { fill: INK.night, 'fill-opacity': 0.85 }),
    rectangle({ left: 0, top: 0, width: 6 * unit, height }, { fill: INK.yellow }),
    text(words, { u: 16 * unit, v: 0.68 * height }, size),
    text(right, { u: width - 10 * unit, v: 0.68 * height }, size, { 'text-anchor': 'end', fill: INK.yellow }),
  ].join('');
}

/** Returns the function that annotates each frame. It draws again only the layers that have changed. */
function annotator({ width, height }: Reel['facts'], { scene, overlays, title }: Annotation) {
  const unit = Math.min(width / NOMINAL_WIDTH, height / STRIP_HEIGHT / 4);
  const stripHeight = Math.floor(STRIP_HEIGHT * unit);
  const last: { svg: string; ink: Ink }[] = [];
  return async (frame: Frame, aside = ''): Promise<Picture> => {
    const layers = scene ? overlayLayers(scene, { overlays, frame: frame.index, unit }) : [];
    for (const [at, svg] of layers.entries())
      if (last[at]?.svg !== svg)
        last[at] = { svg, ink: svg ? await inkOf(drawing(width, height, svg)) : new Uint16Array() };
    const words = drawing(width, stripHeight, strip(width, unit, title, aside + stampText(frame)));
    const below = stripHeight > 0 ? [await inkOf(words, height - stripHeight)] : [];
    return inked(resized(frame, width, height), [...last.map(({ ink }) => ink), ...below]);
  };
}

export async function framePng(reel: Reel, index: number, annotation: Annotation): Promise<Buffer> {
  const frame = await reel.frame(index);
  const strobed = annotation.overlays.includes('strobe') ? await strobeAt(reel, annotation.scene, index) : undefined;
  return encodePng(await annotator(reel.facts, annotation)({ ...frame, ...strobed }));
}

export async function writePlayVideo(path: string, reel: Reel, annotation: Annotation, pacing: Pacing): Promise<void> {
  const annotate = annotator(reel.facts, annotation);
  const calls = annotation.scene?.calls ?? [];
  const isSlow = (time: number): boolean =>
    pacing.slow === 'all' ||
    calls.length === 0 ||
    calls.some((call) => time > call.time - SLOW_SECONDS.before && time < call.time + SLOW_SECONDS.after);
  const strobes = calls.filter(
    ({ evidence, frame }) =>
      annotation.overlays.includes('strobe') &&
      evidence.ball.length > 1 &&
      frame >= Math.max(pacing.from, reel.facts.first) &&
      frame <= Math.min(pacing.to, reel.facts.last),
  );

  async function* retimed(): AsyncGenerator<Picture & { time: number }> {
    let [clock, shown] = [0, -Infinity];
    let before: number | undefined;
    for await (const frame of reel.frames(pacing.from, pacing.to)) {
      const speed = isSlow(frame.time) ? pacing.speed : 1;
      clock += (frame.time - (before ?? frame.time)) / speed;
      before = frame.time;
      if (clock - shown < LEAST_GAP_SECONDS) continue;
      shown = clock;
      yield { ...(await annotate(frame, speed < 1 ? `1/${Math.round(1 / speed)} speed · ` : '')), time: clock };
      const flown = strobes[0];
      if (!flown || frame.index < Math.min(framesNeeded(flown).to, pacing.to)) continue;
      strobes.shift();
      const strobed = { ...(await reel.frame(flown.frame)), ...(await strobeAt(reel, annotation.scene, flown.frame)) };
      const picture = await annotate(strobed, 'strobe · ');
      for (let held = 0; held < STROBE_HOLD.frames; held++) {
        clock += STROBE_HOLD.gapSeconds;
        yield { ...picture, time: clock };
      }
      shown = clock;
    }
  }
  await writeClip(path, retimed(), 'viewing');
}
