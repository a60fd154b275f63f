import type { Table } from '../../calibration/table.ts';
import type { Pixel } from '../../calibration/units.ts';
import type { Frame, Picture } from '../../video/frame.ts';
import { NO_SWAY, type Sway, SwayMeter, shiftAt } from './sway.ts';

/** A picture that has moved less than this is left alone: the measure itself wanders nearly as much. */
const UNMOVED_PX = 0.13;
/** Bases are measured as well through this much shake, which the motor gives most cameras. A faint streak is not. */
const HARMLESS_PX = 0.4;
/** One stray measure, under four arms, does not add up to this. */
const PROOF_PX = 0.4;
/** Once the camera has shaken, every frame is steadied for this long, so that none differs from its neighbours. */
const SHAKING_SECONDS = 0.7;
/** A camera that has not stirred for a while is checked only this often, in frames. */
const CALM = { afterSeconds: 3, everyFrames: 5 };
/** Each square of this many pixels is moved as one. */
const TILE_PX = 64;

/** Takes the camera's shake and drift out of frames, so that the paint stays where the table's empty board has it. */
export class Steadier {
  readonly #meter: SwayMeter;
  #sway = NO_SWAY;
  #movedAt = -Infinity;
  /** Where it has lately been, and since when. */
  #rest = { sway: NO_SWAY, since: Infinity };
  /** The running sum of how far it has been beyond `UNMOVED_PX`. */
  #evidence = 0;
  #count = 0;

  constructor(table: Table) {
    this.#meter = new SwayMeter(table);
  }

  /** For how long the camera has stood still in a new place. It is then cheaper to register it there. */
  displacedSeconds(time: number): number {
    return time - this.#movedAt < SHAKING_SECONDS ? time - this.#rest.since : 0;
  }

  /** `isRunning`: the motor is on, so no ball is in play. */
  steady(frame: Frame, isRunning = false): Frame {
    const { time } = frame;
    const isCalm = this.#evidence === 0 && time - Math.max(this.#movedAt, this.#rest.since) > CALM.afterSeconds;
    if (isCalm && this.#count++ % CALM.everyFrames !== 0) return frame;
    // With the paint hidden, or moved too far to follow, the camera is taken to be where it last was.
    const sway = this.#meter.measure(frame, this.#sway) ?? this.#meter.measure(frame, NO_SWAY) ?? this.#sway;
    this.#sway = sway;
    this.#evidence = Math.max(
      0,
      Math.min(
        this.#evidence + farthestPx(sway, NO_SWAY, frame) - (isRunning ? HARMLESS_PX : UNMOVED_PX),
        2 * PROOF_PX,
      ),
    );
    if (this.#evidence >= PROOF_PX) this.#movedAt = time;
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
    const out = new Uint8ClampedArray(from.length);
    for (let top = 0; top < rows; top += TILE_PX)
      for (let left = 0; left < columns; left += TILE_PX) {
        const { u, v } = shiftAt(sway, picture, { u: step * (left + TILE_PX / 2), v: step * (top + TILE_PX / 2) });
        shiftTile(from, out, columns, rows, left, top, u / step, v / step);
      }
    return new Uint8Array(out.buffer);
  };
  return { width, height, y: plane(picture.y, 1), u: plane(picture.u, 2), v: plane(picture.v, 2) };
}

/** Catmull-Rom weights in 128ths. Unlike a straight line's, they blur the same however far between pixels they are. */
function weightsAt(t: number): [number, number, number, number] {
  const [a, c, d] = [t * (-1 + t * (2 - t)), t * (1 + t * (4 - 3 * t)), t * t * (t - 1)].map(
    (twice) => Math.round(64 * twice) | 0,
  );
  return [a!, 128 - a! - c! - d!, c!, d!];
}

const across = new Int32Array(TILE_PX * (TILE_PX + 3));
/** A row that runs off the picture, with its last pixel repeated. */
const edge = new Uint8Array(TILE_PX + 3);

function shiftTile(
  from: Uint8Array,
  out: Uint8ClampedArray,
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
    const first = left + wholeU - 1;
    const isInside = first >= 0 && first + wide + 2 <= last;
    for (let i = 0; !isInside && i < wide + 3; i++) edge[i] = from[line + Math.min(Math.max(first + i, 0), last)]!;
    filterRow(isInside ? from : edge, isInside ? line + first : 0, row * TILE_PX, wide, a, b, c, d);
  }
  for (let row = 0; row < high; row++) filterDown(out, (top + row) * columns + left, row * TILE_PX, wide, e, f, g, h);
}

function filterRow(
  from: Uint8Array,
  start: number,
  to: number,
  count: number,
  a: number,
  b: number,
  c: number,
  d: number,
): void {
  const into = across;
  for (let i = 0; i < count; i++) {
    const at = start + i;
    into[to + i] =
      Math.imul(a, from[at]!) + Math.imul(b, from[at + 1]!) + Math.imul(c, from[at + 2]!) + Math.imul(d, from[at + 3]!);
  }
}

function filterDown(
  out: Uint8ClampedArray,
  to: number,
  start: number,
  count: number,
  a: number,
  b: number,
  c: number,
  d: number,
): void {
  const from = across;
  for (let i = 0; i < count; i++) {
    const at = start + i;
    const upper = Math.imul(a, from[at]!) + Math.imul(b, from[at + TILE_PX]!);
    out[to + i] = (upper + Math.imul(c, from[at + 2 * TILE_PX]!) + Math.imul(d, from[at + 3 * TILE_PX]!) + 8192) >> 14;
  }
}
