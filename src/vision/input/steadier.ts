import type { Table } from '../../calibration/table.ts';
import type { Pixel } from '../../calibration/units.ts';
import type { Frame, Picture } from '../../video/frame.ts';
import { NO_SWAY, type Sway, SwayMeter, shiftAt } from './sway.ts';

/** A picture that has moved less than this is left alone: the measure itself wanders nearly as much. */
const UNMOVED_PX = 0.13;
/** Once the camera has shaken, every frame is steadied for this long, so that none differs from its neighbours. */
const SHAKING_SECONDS = 2;
/** A camera that has not stirred for a while is checked only this often, in frames. */
const CALM = { afterSeconds: 3, everyFrames: 3 };
/** Each square of this many pixels is moved as one. */
const TILE_PX = 64;

/** Takes the camera's shake and drift out of frames, so that the paint stays where the table's empty board has it. */
export class Steadier {
  readonly #meter: SwayMeter;
  #sway = NO_SWAY;
  #movedAt = -Infinity;
  /** Where it has lately been, and since when. */
  #rest = { sway: NO_SWAY, since: Infinity };
  #count = 0;

  constructor(table: Table) {
    this.#meter = new SwayMeter(table);
  }

  /** For how long the camera has stood still in a new place. It is then cheaper to register it there. */
  displacedSeconds(time: number): number {
    return time - this.#movedAt < SHAKING_SECONDS ? time - this.#rest.since : 0;
  }

  steady(frame: Frame): Frame {
    const { time } = frame;
    const isCalm = time - Math.max(this.#movedAt, this.#rest.since) > CALM.afterSeconds;
    if (isCalm && this.#count++ % CALM.everyFrames !== 0) return frame;
    // With the paint hidden, or moved too far to follow, the camera is taken to be where it last was.
    const sway = this.#meter.measure(frame, this.#sway) ?? this.#meter.measure(frame, NO_SWAY) ?? this.#sway;
    this.#sway = sway;
    if (farthestPx(sway, NO_SWAY, frame) > UNMOVED_PX) this.#movedAt = time;
    if (!(time >= this.#rest.since) || farthestPx(sway, this.#rest.sway, frame) > UNMOVED_PX)
      this.#rest = { sway, since: time };
    return time - this.#movedAt < SHAKING_SECONDS ? { ...frame, ...movedBack(frame, sway) } : frame;
  }
}

/** The most that two sways differ by, halfway from the picture's middle to its corners. */
function farthestPx(a: Sway, b: Sway, picture: Picture): number {
  const apart = (at: Pixel): number => {
    const [first, second] = [shiftAt(a, picture, at), shiftAt(b, picture, at)];
    return Math.hypot(first.u - second.u, first.v - second.v);
  };
  return Math.max(
    ...[0.25, 0.75].flatMap((u) => [0.25, 0.75].map((v) => apart({ u: u * picture.width, v: v * picture.height }))),
  );
}

function movedBack(picture: Picture, sway: Sway): Picture {
  const { width, height } = picture;
  const plane = (from: Uint8Array, step: number): Uint8Array => {
    const [columns, rows] = [Math.ceil(width / step), Math.ceil(height / step)];
    const out = new Uint8Array(from.length);
    for (let top = 0; top < rows; top += TILE_PX)
      for (let left = 0; left < columns; left += TILE_PX) {
        const { u, v } = shiftAt(sway, picture, { u: step * (left + TILE_PX / 2), v: step * (top + TILE_PX / 2) });
        shiftTile(from, out, columns, rows, left, top, u / step, v / step);
      }
    return out;
  };
  return { width, height, y: plane(picture.y, 1), u: plane(picture.u, 2), v: plane(picture.v, 2) };
}

/** Catmull-Rom weights in 128ths. Unlike a straight line's, they blur the same however far between pixels they are. */
function weightsAt(t: number): [number, number, number, number] {
  const [a, c, d] = [t * (-1 + t * (2 - t)), t * (1 + t * (4 - 3 * t)), t * t * (t - 1)].map((twice) =>
    Math.round(64 * twice),
  );
  return [a!, 128 - a! - c! - d!, c!, d!];
}

const across = new Int32Array(TILE_PX * (TILE_PX + 3));

function shiftTile(
  from: Uint8Array,
  out: Uint8Array,
  columns: number,
  rows: number,
  left: number,
  top: number,
  du: number,
  dv: number,
): void {
  const [wholeU, wholeV] = [Math.floor(du) | 0, Math.floor(dv) | 0];
  const [a, b, c, d] = weightsAt(du - wholeU);
  const [e, f, g, h] = weightsAt(dv - wholeV);
  const [wide, high] = [Math.min(TILE_PX, columns - left), Math.min(TILE_PX, rows - top)];
  const last = columns - 1;
  for (let row = 0; row < high + 3; row++) {
    const line = Math.min(Math.max(top + row + wholeV - 1, 0), rows - 1) * columns;
    let x = left + wholeU - 1;
    let p = from[line + Math.min(Math.max(x++, 0), last)]!;
    let q = from[line + Math.min(Math.max(x++, 0), last)]!;
    let r = from[line + Math.min(Math.max(x++, 0), last)]!;
    for (let at = row * TILE_PX, end = at + wide; at < end; at++, x++) {
      const s = from[line + Math.min(Math.max(x, 0), last)]!;
      across[at] = Math.imul(a, p) + Math.imul(b, q) + Math.imul(c, r) + Math.imul(d, s);
      p = q;
      q = r;
      r = s;
    }
  }
  for (let row = 0; row < high; row++)
    for (let at = row * TILE_PX, end = at + wide, to = (top + row) * columns + left; at < end; at++, to++) {
      const sum =
        Math.imul(e, across[at]!) +
        Math.imul(f, across[at + TILE_PX]!) +
        Math.imul(g, across[at + 2 * TILE_PX]!) +
        Math.imul(h, across[at + 3 * TILE_PX]!);
      const level = (sum + 8192) >> 14;
      out[to] = Math.min(Math.max(level, 0), 255);
    }
}
