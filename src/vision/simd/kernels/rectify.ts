// Samples straight runs of a picture and of the empty board, as the networks take them. A picture is its three planes,
// one after another.

/** A change of this many levels is half of full scale: green on green stays visible beside white on black. */
const FAINT_LEVELS: f32 = 20;

function clamped(value: f32, size: i32): f32 {
  const most = <f32>size - 1.001;
  return value > 0 ? (value < most ? value : most) : 0;
}

/** One place in a plane of both pictures, which are `apart` bytes apart: each one's upper row, then its lower row, weighted. */
function tap(plane: i32, apart: i32, width: i32, height: i32, atU: f32, atV: f32): v128 {
  const u = <i32>(clamped(atU, width) * 128 + 0.5);
  const v = <i32>(clamped(atV, height) * 128 + 0.5);
  const at = plane + (v >> 7) * width + (u >> 7);
  let pairs = v128.load16_splat(at);
  pairs = v128.load16_lane(at + width, pairs, 1);
  pairs = v128.load16_lane(at + apart, pairs, 2);
  pairs = v128.load16_lane(at + apart + width, pairs, 3);
  const across = i32x4.splat((128 - (u & 127)) | ((u & 127) << 16));
  const down = i64x2.splat(<i64>(128 - (v & 127)) | ((<i64>(v & 127)) << 32));
  return i32x4.mul(i32x4.dot_i16x8_s(i16x8.extend_low_i8x16_u(pairs), across), down);
}

function squashed(change: v128): v128 {
  return f32x4.div(f32x4.add(change, change), f32x4.add(f32x4.abs(change), f32x4.splat(FAINT_LEVELS)));
}

/** The taps of the three planes, as levels above black and from grey. Luma has had two. */
function levelsOf(upper: v128, lower: v128): v128 {
  const sums = f32x4.convert_i32x4_s(i32x4.add(upper, lower));
  return f32x4.sub(f32x4.mul(sums, f32x4(1.0 / 32768, 1.0 / 16384, 1.0 / 16384, 0)), f32x4(16, 128, 128, 0));
}

/**
 * Each run is seven floats: its first pixel, the step to the next, how many samples it has, and the last two of each
 * sample's eight channels. The first six are its colour, times `dim`, and the change in that from the empty board.
 */
export function rectifyRuns(
  picture: i32,
  empty: i32,
  width: i32,
  height: i32,
  dim: f32,
  runs: i32,
  count: i32,
  out: i32,
): void {
  const apart = empty - picture;
  const wide = (width + 1) >> 1;
  const high = (height + 1) >> 1;
  const blues = picture + width * height;
  const reds = blues + wide * high;
  let to = out;
  for (let run = runs; run < runs + 28 * count; run += 28) {
    const du = load<f32>(run, 8);
    const dv = load<f32>(run, 12);
    // Luma is the mean of two taps on a diagonal, so that fine paint does not alias in a sharp picture.
    const spread = sqrt(du * du + dv * dv) / 5;
    for (let step: f32 = 0; step < load<f32>(run, 16); step++, to += 32) {
      const u = load<f32>(run) + du * step;
      const v = load<f32>(run, 4) + dv * step;
      const luma = i32x4.add(
        tap(picture, apart, width, height, u - spread, v - spread),
        tap(picture, apart, width, height, u + spread, v + spread),
      );
      const blue = tap(blues, apart, wide, high, u / 2 - 0.25, v / 2 - 0.25);
      const red = tap(reds, apart, wide, high, u / 2 - 0.25, v / 2 - 0.25);
      const shown = v128.shuffle<i32>(luma, blue, 0, 4, 1, 5);
      const bare = v128.shuffle<i32>(luma, blue, 2, 6, 3, 7);
      const seen = f32x4.mul(
        levelsOf(v128.shuffle<i32>(shown, red, 0, 1, 4, 4), v128.shuffle<i32>(shown, red, 2, 3, 5, 5)),
        f32x4.splat(dim),
      );
      const under = levelsOf(v128.shuffle<i32>(bare, red, 0, 1, 6, 6), v128.shuffle<i32>(bare, red, 2, 3, 7, 7));
      v128.store(to, f32x4.sub(f32x4.mul(seen, f32x4(1.0 / 64, 1.0 / 32, 1.0 / 32, 0)), f32x4(1.5, 0, 0, 0)));
      v128.store(to, squashed(f32x4.sub(seen, under)), 12);
      store<u64>(to, load<u64>(run, 20), 24);
    }
  }
}

/** Takes the same runs. Writes the last two channels of each sample: the brightness along the runs, and the amount of change there. */
export function addBodies(
  picture: i32,
  empty: i32,
  width: i32,
  height: i32,
  dim: f32,
  runs: i32,
  count: i32,
  out: i32,
): void {
  const apart = empty - picture;
  const wide = (width + 1) >> 1;
  const chromas = wide * ((height + 1) >> 1);
  let to = out;
  for (let run = runs; run < runs + 28 * count; run += 28)
    for (let step: f32 = 0; step < load<f32>(run, 16); step++, to += 32) {
      const u = clamped(load<f32>(run) + load<f32>(run, 8) * step, width);
      const v = clamped(load<f32>(run, 4) + load<f32>(run, 12) * step, height);
      const luma = tap(picture, apart, width, height, u, v);
      const seen = (<f32>(i32x4.extract_lane(luma, 0) + i32x4.extract_lane(luma, 1)) / 16384 - 16) * dim;
      const under = <f32>(i32x4.extract_lane(luma, 2) + i32x4.extract_lane(luma, 3)) / 16384 - 16;
      const blue = picture + width * height + (<i32>v >> 1) * wide + (<i32>u >> 1);
      const tint = changeAt(blue, apart) + changeAt(blue + chromas, apart);
      const change = (abs(seen - under) / 2 + <f32>tint) / 2;
      store<f32>(to, seen / 64 - 1.5, 24);
      store<f32>(to, (4 * change) / (change + FAINT_LEVELS) - 0.5, 28);
    }
}

function changeAt(at: i32, apart: i32): i32 {
  return abs(<i32>load<u8>(at) - <i32>load<u8>(at + apart));
}
