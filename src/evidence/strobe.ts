import { type Camera, pixelsPerMm, toBoard } from '../calibration/camera.ts';
import { type Pixel, pixelsApart } from '../calibration/units.ts';
import { clamp } from '../maths/statistics.ts';
import type { Call } from '../officiating/call.ts';
import { Refusal } from '../refusal.ts';
import type { Frame, Picture } from '../video/frame.ts';

export type Frames = Iterable<Frame> | AsyncIterable<Frame>;

/** Takes in the ball and a little of its shadow. A fast ball's streak reaches further, up to half way to the next. */
const PATCH_MM = { least: 7, most: 30 };
/** A streak is faint, so its difference from the board is stretched. Smaller differences are noise. */
const CONTRAST = { gain: 1.5, noiseLevels: 6 };

/** The first and the last frame that the pictures of `call` draw on. */
export function framesNeeded(call: Call): { from: number; to: number } {
  const frames = [call.frame, ...call.evidence.ball.map(({ frame }) => frame)];
  return { from: Math.min(...frames), to: Math.max(...frames) };
}

interface Patch {
  /** Offsets into each plane, and that plane's values there. */
  readonly luma: readonly number[];
  readonly chroma: readonly number[];
  readonly values: readonly (readonly [number, number, number])[];
}

/** The deciding frame with the ball of every other frame laid over it. It holds one frame at a time. */
export async function strobe(call: Call, camera: Camera, frames: Frames): Promise<Picture> {
  const { ball } = call.evidence;
  const { to } = framesNeeded(call);
  const patches: Patch[] = [];
  let deciding: Frame | undefined;
  for await (const frame of frames) {
    if (!deciding || Math.abs(frame.index - call.frame) < Math.abs(deciding.index - call.frame)) deciding = frame;
    const i = ball.findIndex((each) => each.frame === frame.index);
    if (i >= 0) {
      const { pixel } = ball[i]!;
      const steps = [ball[i - 1], ball[i + 1]].map((other) => (other ? pixelsApart(other.pixel, pixel) : 0));
      const scale = pixelsPerMm(camera, toBoard(camera, pixel));
      patches.push(patchOf(frame, pixel, clamp(Math.max(...steps) / 2, PATCH_MM.least * scale, PATCH_MM.most * scale)));
    }
    if (frame.index >= to) break;
  }
  if (!deciding) throw new Refusal('The clip of this play has no frames, so its evidence cannot be drawn.');
  return overlaid(deciding, patches);
}

function patchOf({ width, height, y, u, v }: Picture, centre: Pixel, radius: number): Patch {
  const patch = { luma: [] as number[], chroma: [] as number[], values: [] as [number, number, number][] };
  for (let row = Math.max(0, Math.ceil(centre.v - radius)); row < Math.min(height, centre.v + radius); row++) {
    const half = Math.sqrt(Math.max(0, radius ** 2 - (row - centre.v) ** 2));
    for (let column = Math.max(0, Math.ceil(centre.u - half)); column < Math.min(width, centre.u + half); column++) {
      const [luma, chroma] = [row * width + column, (row >> 1) * ((width + 1) >> 1) + (column >> 1)];
      patch.luma.push(luma);
      patch.chroma.push(chroma);
      patch.values.push([y[luma]!, u[chroma]!, v[chroma]!]);
    }
  }
  return patch;
}

/** Where patches overlap, the one that differs most from the board shows. */
function overlaid(board: Picture, patches: readonly Patch[]): Picture {
  const from = [board.y, board.u, board.v];
  const [y, u, v] = from.map((plane) => new Uint8Array(plane));
  const shown = new Map<number, number>();
  for (const { luma, chroma, values } of patches) {
    for (const [i, value] of values.entries()) {
      const places = [luma[i]!, chroma[i]!, chroma[i]!];
      const changes = value.map((level, plane) => level - from[plane]![places[plane]!]!);
      const change = Math.hypot(...changes);
      if (change <= (shown.get(luma[i]!) ?? CONTRAST.noiseLevels)) continue;
      shown.set(luma[i]!, change);
      for (const [n, plane] of [y!, u!, v!].entries()) {
        const gain = n === 0 ? CONTRAST.gain : 1;
        plane[places[n]!] = clamp(from[n]![places[n]!]! + gain * changes[n]!, 16, 235);
      }
    }
  }
  return { width: board.width, height: board.height, y: y!, u: u!, v: v! };
}
