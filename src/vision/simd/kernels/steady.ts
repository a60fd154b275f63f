// Measuring the camera's shake, and taking it out.
import { total } from './lanes';

/** A patch is this many pixels wide and high. */
const SIDE = 12;
const PLANE = 4 * SIDE * SIDE;
const MOST_STEPS = 5;
const SETTLED_PX: f32 = 0.2;

function pixels(at: i32): v128 {
  return f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(v128.load8x8_u(at)));
}

function between(a: v128, b: v128, share: v128): v128 {
  return f32x4.add(a, f32x4.mul(share, f32x4.sub(b, a)));
}

/**
 * Lucas-Kanade. `patch` is three squares of floats, each with no mean: standardised levels, and the weights that turn
 * a difference from them into a step across and down. `corner` is two floats, moved to where the patch's top left
 * corner lies. Returns the correlation there, or 0 if it is not found.
 */
export function followPatch(y: i32, width: i32, height: i32, patch: i32, corner: i32): f32 {
  for (let step = 0; step < MOST_STEPS; step++) {
    const u = load<f32>(corner);
    const v = load<f32>(corner, 4);
    if (!(u >= 0 && v >= 0 && u + <f32>SIDE < <f32>width && v + <f32>SIDE < <f32>height)) return 0;
    const right = f32x4.splat(u - floor(u));
    const below = f32x4.splat(v - floor(v));
    let sum = f32x4.splat(0);
    let squares = sum;
    let likeness = sum;
    let across = sum;
    let down = sum;
    for (let n = 0; n < SIDE * SIDE; n += 4) {
      const at = y + (<i32>v + n / SIDE) * width + <i32>u + (n % SIDE);
      const upper = between(pixels(at), pixels(at + 1), right);
      // Less mid-grey, so that the sum of squares keeps its digits.
      const seen = f32x4.sub(
        between(upper, between(pixels(at + width), pixels(at + width + 1), right), below),
        f32x4.splat(128),
      );
      sum = f32x4.add(sum, seen);
      squares = f32x4.add(squares, f32x4.mul(seen, seen));
      likeness = f32x4.add(likeness, f32x4.mul(seen, v128.load(patch + 4 * n)));
      across = f32x4.add(across, f32x4.mul(seen, v128.load(patch + 4 * n, PLANE)));
      down = f32x4.add(down, f32x4.mul(seen, v128.load(patch + 4 * n, 2 * PLANE)));
    }
    const length = sqrt(max<f32>(total(squares) - total(sum) ** 2 / <f32>(SIDE * SIDE), 1));
    const du = -total(across) / length;
    const dv = -total(down) / length;
    store<f32>(corner, u + du);
    store<f32>(corner, v + dv, 4);
    if (du * du + dv * dv < SETTLED_PX * SETTLED_PX) return total(likeness) / length;
  }
  return 0;
}

/** Tiles are this many pixels a side. */
const TILE = 64;
/** Each row of a tile, filtered across, with a row above it and two below. */
const ACROSS = <i32>memory.data(2 * TILE * (TILE + 3), 16);
/** A row that runs off the picture, with its last pixel repeated. */
const EDGE = <i32>memory.data(TILE + 16, 16);
const ROW = <i32>memory.data(TILE, 16);

/** Catmull-Rom weights in 128ths. Unlike a straight line's, they blur the same however far between pixels they are. */
function weightAt(t: f32, tap: i32): i16 {
  if (tap === 1) return <i16>(128 - weightAt(t, 0) - weightAt(t, 2) - weightAt(t, 3));
  const twice: f32 = tap === 0 ? t * (-1 + t * (2 - t)) : tap === 2 ? t * (1 + t * (4 - 3 * t)) : t * t * (t - 1);
  return <i16>nearest(twice * 64);
}

function centred(at: i32): v128 {
  return i16x8.sub(v128.load8x8_u(at), i16x8.splat(128));
}

/** Writes one tile of `out` from where it lies in `from`, (du, dv) pixels away. */
export function shiftTile(from: i32, columns: i32, rows: i32, left: i32, top: i32, du: f32, dv: f32, out: i32): void {
  const wide = min(TILE, columns - left);
  const high = min(TILE, rows - top);
  const first = left + <i32>floor(du) - 1;
  let a = i16x8.splat(weightAt(du - floor(du), 0));
  let b = i16x8.splat(weightAt(du - floor(du), 1));
  let c = i16x8.splat(weightAt(du - floor(du), 2));
  let d = i16x8.splat(weightAt(du - floor(du), 3));
  for (let row = 0; row < high + 3; row++) {
    const line = from + min(max(top + row + <i32>floor(dv) - 1, 0), rows - 1) * columns;
    const isInside = first >= 0 && first + wide + 3 <= columns;
    for (let i = 0; !isInside && i < wide + 3; i++)
      store<u8>(EDGE + i, load<u8>(line + min(max(first + i, 0), columns - 1)));
    const start = isInside ? line + first : EDGE;
    for (let i = 0; i < wide; i += 8) {
      const near = i16x8.add(i16x8.mul(b, centred(start + i + 1)), i16x8.mul(c, centred(start + i + 2)));
      const far = i16x8.add(i16x8.mul(a, centred(start + i)), i16x8.mul(d, centred(start + i + 3)));
      v128.store(ACROSS + 2 * (row * TILE + i), i16x8.add(near, far));
    }
  }
  // A rounded multiply takes 15 bits off, so that these sums are in 64ths of a level.
  a = i16x8.splat(weightAt(dv - floor(dv), 0) << 7);
  b = i16x8.splat(weightAt(dv - floor(dv), 1) << 7);
  c = i16x8.splat(weightAt(dv - floor(dv), 2) << 7);
  d = i16x8.splat(weightAt(dv - floor(dv), 3) << 7);
  for (let row = 0; row < high; row++) {
    for (let i = 0; i < wide; i += 8) {
      const at = ACROSS + 2 * (row * TILE + i);
      const upper = i16x8.add(i16x8.q15mulr_sat_s(a, v128.load(at)), i16x8.q15mulr_sat_s(b, v128.load(at, 2 * TILE)));
      const lower = i16x8.add(
        i16x8.q15mulr_sat_s(c, v128.load(at, 4 * TILE)),
        i16x8.q15mulr_sat_s(d, v128.load(at, 6 * TILE)),
      );
      const level = i16x8.shr_s(i16x8.add(i16x8.add(upper, lower), i16x8.splat(128 * 64 + 32)), 6);
      v128.store64_lane(ROW + i, i8x16.narrow_i16x8_u(level, level), 0);
    }
    copyRow(out + (top + row) * columns + left, wide);
  }
}

function copyRow(to: i32, count: i32): void {
  let i = 0;
  for (; i + 16 <= count; i += 16) v128.store(to + i, v128.load(ROW + i));
  for (; i < count; i++) store<u8>(to + i, load<u8>(ROW + i));
}
