// The tests that run on every frame in which a ball may fly. A grid is three planes of `count` 16-bit cells.
import { total } from './lanes';

const BLACK = 16;
const GREY = 128;
/** Gains are whole numbers with this many bits after the point. */
const GAIN_BITS = 13;
const ONE = 1 << GAIN_BITS;

/** Four bytes, `step` apart. */
function gather(from: i32, step: i32, picks: v128): v128 {
  if (step <= 5) return i8x16.swizzle(v128.load(from), picks);
  return i32x4(load<u8>(from), load<u8>(from + step), load<u8>(from + 2 * step), load<u8>(from + 3 * step));
}

/** Picks every `step`th byte into a lane of its own. */
function picksFor(step: i32): v128 {
  return v128.or(i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(step)), i32x4.splat(0x80808000));
}

function storeCells(to: i32, values: v128): void {
  v128.store64_lane(to, i16x8.narrow_i32x4_s(values, values), 0);
}

/** One row of a grid, in half levels, from every `stride`th pixel with its gain taken out. Planes are `plane` bytes apart. */
export function sampleRow(
  y: i32,
  width: i32,
  u: i32,
  v: i32,
  stride: i32,
  columns: i32,
  columnGains: i32,
  rowGain: i32,
  pedestal: i32,
  tint: i32,
  out: i32,
  plane: i32,
): void {
  const half = stride >> 1;
  const lumas = picksFor(stride);
  const chromas = picksFor(half);
  const one = i32x4.splat(ONE);
  for (let column = 0; column < columns; column += 4) {
    const gain = i32x4.shr_s(i32x4.mul(i32x4.splat(rowGain), v128.load(columnGains + 4 * column)), GAIN_BITS);
    const colourGain = i32x4.add(one, i32x4.shr_s(i32x4.mul(i32x4.sub(gain, one), i32x4.splat(tint)), GAIN_BITS));
    const at = y + column * stride;
    const pair = i32x4.add(gather(at, stride, lumas), gather(at + width + 1, stride, lumas));
    const lit = i32x4.shr_s(i32x4.mul(i32x4.add(pair, i32x4.splat(pedestal - 2 * BLACK)), gain), GAIN_BITS);
    const blue = i32x4.sub(gather(u + column * half, half, chromas), i32x4.splat(GREY));
    const red = i32x4.sub(gather(v + column * half, half, chromas), i32x4.splat(GREY));
    storeCells(out + 2 * column, i32x4.sub(lit, i32x4.splat(pedestal)));
    storeCells(out + 2 * column + plane, i32x4.shr_s(i32x4.mul(blue, colourGain), GAIN_BITS - 1));
    storeCells(out + 2 * column + 2 * plane, i32x4.shr_s(i32x4.mul(red, colourGain), GAIN_BITS - 1));
  }
}

function apart(a: i32, b: i32): v128 {
  return i16x8.abs(i16x8.sub(v128.load(a), v128.load(b)));
}

function difference(a: i32, b: i32, plane: i32): v128 {
  return i16x8.add(apart(a, b), i16x8.add(apart(a + plane, b + plane), apart(a + 2 * plane, b + 2 * plane)));
}

/**
 * Lists the cells that differ by `faintest` or more from both `before` and `after`, where those two agree: for each,
 * its number and the highest threshold that it passes. Returns how many there are.
 */
export function markPassing(before: i32, now: i32, after: i32, plane: i32, count: i32, faintest: i16, list: i32): i32 {
  let found = 0;
  for (let cell = 0; cell < count; cell += 8) {
    const at = 2 * cell;
    const least = i16x8.min_s(difference(now + at, before + at, plane), difference(now + at, after + at, plane));
    const margin = i16x8.sub(least, i16x8.shr_s(v128.load(now + at), 5));
    const isPlain = i16x8.ge_s(margin, i16x8.splat(faintest));
    if (!v128.any_true(isPlain)) continue;
    const isPassing = i16x8.gt_s(least, i16x8.shl(difference(before + at, after + at, plane), 1));
    v128.store(LANES, margin);
    for (let bits = i16x8.bitmask(v128.and(isPlain, isPassing)); bits !== 0; bits &= bits - 1) {
      const lane = ctz(bits);
      if (cell + lane >= count) break;
      store<i32>(list + 8 * found, cell + lane);
      store<i32>(list + 8 * found++, load<i16>(LANES + 2 * lane), 4);
    }
  }
  return found;
}

const LANES = <i32>memory.data(16, 16);

/** Darker samples than this, in levels above black, are mostly noise. */
const DARKEST: f32 = 12;
/** Each pass keeps the samples this near to the last estimate, which shuts out hands and figures. */
const TOLERANCES = <i32>memory.data<f32>([0.5, 0.12, 0.04]);

/**
 * For each row of two squares of floats, finds the ratio that lights `now` like `last`, and writes it to `ratios`.
 * `turned` gets `now` so lit, with its rows as columns, ready for a second call.
 */
export function levelLines(last: i32, now: i32, side: i32, pedestal: f32, ratios: i32, turned: i32): void {
  const lift = f32x4.splat(pedestal);
  for (let line = 0; line < side; line++) {
    const start = 4 * line * side;
    let ratio: f32 = 1;
    for (let pass = 0; pass < 3; pass++) {
      let before = f32x4.splat(0);
      let after = before;
      let count = 0;
      for (let at = start; at < start + 4 * side; at += 16) {
        const was = v128.load(last + at);
        const lifted = f32x4.add(v128.load(now + at), lift);
        const miss = f32x4.abs(f32x4.sub(f32x4.sub(f32x4.mul(lifted, f32x4.splat(ratio)), lift), was));
        const allowed = f32x4.add(f32x4.mul(was, v128.load32_splat(TOLERANCES + 4 * pass)), f32x4.splat(1));
        const counts = v128.and(f32x4.ge(was, f32x4.splat(DARKEST)), f32x4.le(miss, allowed));
        before = f32x4.add(before, v128.and(f32x4.add(was, lift), counts));
        after = f32x4.add(after, v128.and(lifted, counts));
        count += popcnt(i32x4.bitmask(counts));
      }
      if (count < side / 4) break;
      ratio = total(before) / total(after);
    }
    store<f32>(ratios + 4 * line, ratio);
    for (let n = 0; n < side; n++)
      store<f32>(turned + 4 * (n * side + line), (load<f32>(now + start + 4 * n) + pedestal) * ratio - pedestal);
  }
}
