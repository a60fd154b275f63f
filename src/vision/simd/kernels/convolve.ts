// A convolution in 16-bit integers, which multiply eight at a time and add in pairs. Pictures are rows of columns of
// channels. The filter is packed by `integer-convolution.ts`: for each 8 outputs, for each pair of inputs, 8 pairs.

/** A picture's largest value becomes this. */
const FULL_SCALE: f32 = 8191;

/** Copies a picture into `padded`, as whole numbers. Returns the size of their step. */
function quantise(picture: i32, rows: i32, rowLength: i32, padded: i32, paddedLength: i32): f32 {
  let most = f32x4.splat(1e-9);
  for (let at = 0; at < rows * rowLength; at += 4) most = f32x4.pmax(most, f32x4.abs(v128.load(picture + 4 * at)));
  const halves = f32x4.pmax(most, v128.shuffle<f32>(most, most, 2, 3, 0, 1));
  const step = max(f32x4.extract_lane(halves, 0), f32x4.extract_lane(halves, 1)) / FULL_SCALE;
  const scale = f32x4.splat(1 / step);
  for (let row = 0; row < rows; row++)
    for (let at = 0; at < rowLength; at += 8) {
      const from = picture + 4 * (row * rowLength + at);
      const pair = i16x8.narrow_i32x4_s(nearest(v128.load(from), scale), nearest(v128.load(from, 16), scale));
      v128.store(padded + 2 * (row * paddedLength + at), pair);
    }
  return step;
}

/** Adding 1.5 × 2²³ leaves the nearest whole number in a float's low bits, far faster than converting it. */
function nearest(values: v128, scale: v128): v128 {
  const shift = f32x4.splat(12582912);
  return i32x4.sub(f32x4.add(f32x4.mul(values, scale), shift), shift);
}

function finish(out: i32, low: v128, high: v128, step: f32, scales: i32, bias: i32): void {
  const size = f32x4.splat(step);
  const first = f32x4.mul(f32x4.convert_i32x4_s(low), f32x4.mul(v128.load(scales), size));
  const second = f32x4.mul(f32x4.convert_i32x4_s(high), f32x4.mul(v128.load(scales, 16), size));
  v128.store(out, f32x4.pmax(f32x4.add(first, v128.load(bias)), f32x4.splat(0)));
  v128.store(out, f32x4.pmax(f32x4.add(second, v128.load(bias, 16)), f32x4.splat(0)), 16);
}

/**
 * Convolves and rectifies one picture. `padded` starts as zeros, and `inside` is where the picture goes in it.
 * `corners` has the offset in it of each output's window, and runs on to a multiple of four; so does `out`.
 */
export function convolve(
  picture: i32,
  rows: i32,
  rowLength: i32,
  padded: i32,
  inside: i32,
  paddedLength: i32,
  corners: i32,
  places: i32,
  filter: i32,
  filterRows: i32,
  filterLength: i32,
  scales: i32,
  bias: i32,
  outputs: i32,
  out: i32,
): void {
  const step = quantise(picture, rows, rowLength, padded + 2 * inside, paddedLength);
  for (let place = 0; place < places; place += 4)
    for (let output = 0; output < outputs; output += 8) {
      const weights = filter + 2 * output * filterRows * filterLength;
      const to = out + 4 * (place * outputs + output);
      tile(padded, corners + 4 * place, paddedLength, weights, filterRows, filterLength);
      for (let n = 0; n < 4; n++) {
        const sums = SUMS + 32 * n;
        finish(
          to + 4 * n * outputs,
          v128.load(sums),
          v128.load(sums, 16),
          step,
          scales + 4 * output,
          bias + 4 * output,
        );
      }
    }
}

const SUMS = <i32>memory.data(128, 16);

/** Eight outputs at four places, which is as many sums as the processor has registers for. */
function tile(padded: i32, corners: i32, paddedLength: i32, filter: i32, rows: i32, length: i32): void {
  const a = padded + 2 * load<i32>(corners);
  const b = padded + 2 * load<i32>(corners, 4);
  const c = padded + 2 * load<i32>(corners, 8);
  const d = padded + 2 * load<i32>(corners, 12);
  let a0 = i32x4.splat(0);
  let a1 = a0;
  let b0 = a0;
  let b1 = a0;
  let c0 = a0;
  let c1 = a0;
  let d0 = a0;
  let d1 = a0;
  let weights = filter;
  for (let row = 0; row < rows; row++) {
    const end = 2 * (row * paddedLength + length);
    for (let at = 2 * row * paddedLength; at < end; at += 4, weights += 32) {
      const low = v128.load(weights);
      const high = v128.load(weights, 16);
      let pair = v128.load32_splat(a + at);
      a0 = i32x4.add(a0, i32x4.dot_i16x8_s(pair, low));
      a1 = i32x4.add(a1, i32x4.dot_i16x8_s(pair, high));
      pair = v128.load32_splat(b + at);
      b0 = i32x4.add(b0, i32x4.dot_i16x8_s(pair, low));
      b1 = i32x4.add(b1, i32x4.dot_i16x8_s(pair, high));
      pair = v128.load32_splat(c + at);
      c0 = i32x4.add(c0, i32x4.dot_i16x8_s(pair, low));
      c1 = i32x4.add(c1, i32x4.dot_i16x8_s(pair, high));
      pair = v128.load32_splat(d + at);
      d0 = i32x4.add(d0, i32x4.dot_i16x8_s(pair, low));
      d1 = i32x4.add(d1, i32x4.dot_i16x8_s(pair, high));
    }
  }
  v128.store(SUMS, a0);
  v128.store(SUMS, a1, 16);
  v128.store(SUMS, b0, 32);
  v128.store(SUMS, b1, 48);
  v128.store(SUMS, c0, 64);
  v128.store(SUMS, c1, 80);
  v128.store(SUMS, d0, 96);
  v128.store(SUMS, d1, 112);
}
