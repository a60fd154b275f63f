import type { Table } from '../../calibration/table.ts';
import type { Pixel } from '../../calibration/units.ts';
import type { Frame, Picture } from '../../video/frame.ts';
import { addressOf, kernels, Slot } from '../simd/simd.ts';
import { FramePool } from './frame-pool.ts';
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
const CALM = { afterSeconds: 1, everyFrames: 5 };
/** Paint that a wide search cannot find is hidden, and is not searched for again so soon. */
const SEARCH_SECONDS = 2;
/** Each square of this many pixels is moved as one. */
const TILE_PX = 64;

/** Takes the camera's shake and drift out of frames, so that the paint stays where the table's empty board has it. */
export class Steadier {
  readonly #meter: SwayMeter;
  readonly #pool: FramePool;
  #sway = NO_SWAY;
  #movedAt = -Infinity;
  /** Where it has lately been, and since when. */
  #rest = { sway: NO_SWAY, since: Infinity };
  /** The running sum of how far it has been beyond `UNMOVED_PX`. */
  #evidence = 0;
  #searchFailedAt = -Infinity;
  #count = 0;

  constructor(table: Table, pool: FramePool = new FramePool()) {
    this.#pool = pool;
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
    const sway = this.#measure(frame) ?? this.#sway;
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
    return time - this.#movedAt < SHAKING_SECONDS
      ? { ...frame, ...movedBack(frame, sway, this.#pool.like(frame)) }
      : frame;
  }

  #measure(frame: Frame): Sway | undefined {
    const meter = this.#meter;
    const near =
      meter.measure(frame, this.#sway) ?? (this.#sway === NO_SWAY ? undefined : meter.measure(frame, NO_SWAY));
    if (near || frame.time - this.#searchFailedAt < SEARCH_SECONDS) return near;
    const far = meter.search(frame);
    if (!far) this.#searchFailedAt = frame.time;
    return far;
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

const moved = new Slot();

function movedBack(picture: Picture, sway: Sway, out: Picture): Picture {
  let from = addressOf(picture);
  for (const plane of [out.y, out.u, out.v]) {
    const step = plane === out.y ? 1 : 2;
    const [columns, rows] = [Math.ceil(picture.width / step), Math.ceil(picture.height / step)];
    const to = moved.reserve(plane.length);
    for (let top = 0; top < rows; top += TILE_PX)
      for (let left = 0; left < columns; left += TILE_PX) {
        const { u, v } = shiftAt(sway, picture, { u: step * (left + TILE_PX / 2), v: step * (top + TILE_PX / 2) });
        kernels.shiftTile(from, columns, rows, left, top, u / step, v / step, to);
      }
    moved.get(plane);
    from += plane.length;
  }
  return out;
}
