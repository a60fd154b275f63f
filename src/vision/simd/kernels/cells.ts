// A glance is three planes of `count` 16-bit cells: luma, blue difference and red difference. A mask has a byte a cell.

/** In levels of 255: above sensor and compression noise, and above the tint of a second lamp. */
const COLOUR_NOISE: i16 = 16;
/** Light and shade scale a colour's three parts together. Beyond these tenths the surface itself has changed. */
const BRIGHTEST: i16 = 16;
const DARKEST: i16 = 3;
/** Most cells are all but unchanged, and a cheap test passes over those. */
const UNCHANGED_LEVELS: i16 = 7;
/** Motion changes a cell by more than the noise of a dim, compressed picture, in levels... */
const CHANGE_LEVELS: i16 = 6;
/** ...and by more than this share of its level, which is what flicker does where one band meets the next. */
const FLICKER_PERCENT: i16 = 9;

const BRIGHTER: i16 = 1;
const DARKER: i16 = 2;
const OF_A_THING: i16 = 4;
const UNDER_HAND: i16 = 8;

/** `places` has, for each cell, its pixel in the luma plane and in the two chroma planes, which are `chromas` long. */
export function gatherCells(y: i32, width: i32, u: i32, chromas: i32, places: i32, count: i32, out: i32): void {
  for (let cell = 0; cell < count; cell++) {
    const at = y + load<i32>(places + 8 * cell);
    const pair = u + load<i32>(places + 8 * cell, 4);
    const around = <i32>load<u8>(at - 1) + load<u8>(at + 1) + load<u8>(at - width) + load<u8>(at + width);
    store<i16>(out + 2 * cell, (around >> 2) - 16);
    store<i16>(out + 2 * (count + cell), <i32>load<u8>(pair) - 128);
    store<i16>(out + 2 * (2 * count + cell), <i32>load<u8>(pair + chromas) - 128);
  }
}

function part(glance: i32, plane: i32, count: i32, cell: i32): v128 {
  return v128.load(glance + 2 * (plane * count + cell));
}

/** All ones in the lane of each cell that is set. */
function lanesOf(mask: i32, cell: i32): v128 {
  return i16x8.ne(v128.load8x8_u(mask + cell), i16x8.splat(0));
}

function storeMask(mask: i32, cell: i32, lanes: v128): void {
  const ones = i16x8.shr_u(lanes, 15);
  v128.store64_lane(mask + cell, i8x16.narrow_i16x8_u(ones, ones), 0);
}

/** Leaves out the lanes beyond the last cell. */
function within(lanes: v128, cell: i32, count: i32): v128 {
  return v128.and(lanes, i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>min(count - cell, 8))));
}

function countOf(lanes: v128): i32 {
  return popcnt(i16x8.bitmask(lanes));
}

/** Whether cells show a different surface in two glances, rather than the same one differently lit. */
function differs(a: i32, b: i32, count: i32, cell: i32): v128 {
  // The gain is lit / unlit. It is multiplied through, to stay in whole numbers.
  const lit = i16x8.add(part(a, 0, count, cell), i16x8.splat(COLOUR_NOISE / 2));
  const unlit = i16x8.add(i16x8.max_s(part(b, 0, count, cell), i16x8.splat(0)), i16x8.splat(COLOUR_NOISE / 2));
  const tenfold = i16x8.mul(lit, i16x8.splat(10));
  const isRelit = v128.or(
    i16x8.gt_s(tenfold, i16x8.mul(unlit, i16x8.splat(BRIGHTEST))),
    i16x8.lt_s(tenfold, i16x8.mul(unlit, i16x8.splat(DARKEST))),
  );
  const blue = tintOf(part(a, 1, count, cell), part(b, 1, count, cell), lit, unlit);
  const red = tintOf(part(a, 2, count, cell), part(b, 2, count, cell), lit, unlit);
  return v128.or(isRelit, i16x8.gt_u(i16x8.add_sat_u(blue, red), i16x8.mul(unlit, i16x8.splat(COLOUR_NOISE))));
}

/** |a unlit - b lit|, as far as 16 bits reach. */
function tintOf(a: v128, b: v128, lit: v128, unlit: v128): v128 {
  const low = i32x4.sub(i32x4.extmul_low_i16x8_s(a, unlit), i32x4.extmul_low_i16x8_s(b, lit));
  const high = i32x4.sub(i32x4.extmul_high_i16x8_s(a, unlit), i32x4.extmul_high_i16x8_s(b, lit));
  return i16x8.narrow_i32x4_u(i32x4.abs(low), i32x4.abs(high));
}

function apart(a: i32, b: i32, plane: i32, count: i32, cell: i32): v128 {
  return i16x8.abs(i16x8.sub(part(a, plane, count, cell), part(b, plane, count, cell)));
}

export function markThings(glance: i32, empty: i32, calibrated: i32, count: i32, things: i32): void {
  for (let cell = 0; cell < count; cell += 8) {
    const tint = i16x8.add(apart(glance, empty, 1, count, cell), apart(glance, empty, 2, count, cell));
    let lanes = i16x8.gt_s(i16x8.add(apart(glance, empty, 0, count, cell), tint), i16x8.splat(UNCHANGED_LEVELS));
    if (v128.any_true(lanes)) lanes = v128.and(lanes, differs(glance, empty, count, cell));
    if (v128.any_true(lanes)) lanes = v128.and(lanes, differs(glance, calibrated, count, cell));
    storeMask(things, cell, lanes);
  }
}

export function markDiffering(a: i32, b: i32, count: i32, mask: i32): void {
  for (let cell = 0; cell < count; cell += 8) {
    const lanes = lanesOf(mask, cell);
    if (v128.any_true(lanes)) storeMask(mask, cell, v128.and(lanes, differs(a, b, count, cell)));
  }
}

/** `matrix` is nine 16-bit numbers, in 1024ths. */
export function relight(glance: i32, matrix: i32, count: i32, out: i32): void {
  for (let plane = 0; plane < 3; plane++) {
    const a = v128.load16_splat(matrix + 6 * plane);
    const b = v128.load16_splat(matrix + 6 * plane + 2);
    const c = v128.load16_splat(matrix + 6 * plane + 4);
    for (let cell = 0; cell < count; cell += 8) {
      const y = part(glance, 0, count, cell);
      const u = part(glance, 1, count, cell);
      const v = part(glance, 2, count, cell);
      const low = rounded(
        i32x4.extmul_low_i16x8_s(a, y),
        i32x4.extmul_low_i16x8_s(b, u),
        i32x4.extmul_low_i16x8_s(c, v),
      );
      const high = rounded(
        i32x4.extmul_high_i16x8_s(a, y),
        i32x4.extmul_high_i16x8_s(b, u),
        i32x4.extmul_high_i16x8_s(c, v),
      );
      v128.store(out + 2 * (plane * count + cell), i16x8.narrow_i32x4_s(low, high));
    }
  }
}

function rounded(a: v128, b: v128, c: v128): v128 {
  return i32x4.shr_s(i32x4.add(i32x4.add(a, b), i32x4.add(c, i32x4.splat(512))), 10);
}

/** Writes two counts: the cells that things and no hand covered, and those of them that the things have left. */
export function countLeft(
  was: i32,
  wasThings: i32,
  wasHands: i32,
  now: i32,
  things: i32,
  count: i32,
  counts: i32,
): void {
  let covered = 0;
  let left = 0;
  for (let cell = 0; cell < count; cell += 8) {
    const lanes = within(v128.andnot(lanesOf(wasThings, cell), lanesOf(wasHands, cell)), cell, count);
    if (!v128.any_true(lanes)) continue;
    covered += countOf(lanes);
    left += countOf(v128.and(v128.andnot(lanes, lanesOf(things, cell)), differs(now, was, count, cell)));
  }
  store<i32>(counts, covered);
  store<i32>(counts + 4, left);
}

/** Writes two counts: the cells set in either mask, and in only one. */
export function countMoved(a: i32, b: i32, count: i32, counts: i32): void {
  let either = 0;
  let one = 0;
  for (let cell = 0; cell < count; cell += 8) {
    either += countOf(within(v128.or(lanesOf(a, cell), lanesOf(b, cell)), cell, count));
    one += countOf(within(v128.xor(lanesOf(a, cell), lanesOf(b, cell)), cell, count));
  }
  store<i32>(counts, either);
  store<i32>(counts + 4, one);
}

/** Writes a byte of flags for each square of cells, `side` to a side, which is at most 8. */
export function markBlocks(
  was: i32,
  now: i32,
  wasThings: i32,
  things: i32,
  wasHands: i32,
  hands: i32,
  columns: i32,
  rows: i32,
  side: i32,
  blocks: i32,
): void {
  const across = (columns + side - 1) / side;
  for (let top = 0; top < rows; top += side)
    for (let left = 0; left < columns; left += side) {
      let flags = i16x8.splat(0);
      for (let row = top; row < min(top + side, rows); row++) {
        const cell = row * columns + left;
        const level = v128.load(was + 2 * cell);
        const change = i16x8.sub(v128.load(now + 2 * cell), level);
        const least = i16x8.add(i16x8.splat(100 * CHANGE_LEVELS), i16x8.mul(level, i16x8.splat(FLICKER_PERCENT)));
        const size = i16x8.mul(i16x8.min_s(i16x8.abs(change), i16x8.splat(300)), i16x8.splat(100));
        const way = v128.bitselect(i16x8.splat(BRIGHTER), i16x8.splat(DARKER), i16x8.gt_s(change, i16x8.splat(0)));
        const thing = v128.and(v128.xor(lanesOf(wasThings, cell), lanesOf(things, cell)), i16x8.splat(OF_A_THING));
        const hand = v128.and(v128.or(lanesOf(wasHands, cell), lanesOf(hands, cell)), i16x8.splat(UNDER_HAND));
        flags = v128.or(v128.or(flags, hand), v128.and(v128.or(way, thing), i16x8.gt_s(size, least)));
      }
      flags = within(flags, left, min(left + side, columns));
      let all = i64x2.extract_lane(flags, 0) | i64x2.extract_lane(flags, 1);
      all |= all >> 32;
      store<u8>(blocks + (top / side) * across + left / side, <u8>(all | (all >> 16)));
    }
}
