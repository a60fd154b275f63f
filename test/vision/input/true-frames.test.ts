import { expect, test } from 'vitest';
import { Random } from '../../../src/maths/random.ts';
import { TrueFrames } from '../../../src/vision/input/true-frames.ts';

const [WIDTH, HEIGHT] = [160, 120];

/** A bright bar at `x`, with the odd rows' bar at `oddX` if the picture is combed. */
function picture(x, oddX = x) {
  const y = new Uint8Array(WIDTH * HEIGHT).fill(60);
  for (let row = 0; row < HEIGHT; row++) {
    const left = (row % 2 ? oddX : x) % 130;
    y.fill(200, row * WIDTH + left, row * WIDTH + left + 24);
  }
  return { width: WIDTH, height: HEIGHT, y, u: new Uint8Array(4800), v: new Uint8Array(4800) };
}

function take(count, frameAt) {
  const frames = new TrueFrames();
  const kept = Array.from({ length: count }, (_, index) => frames.take({ index, ...frameAt(index) })).filter(Boolean);
  return { kept, flaw: frames.flaw, late: kept.filter(({ index }) => index >= count / 2) };
}

test('whole frames on an even beat pass unchanged, moving or still', () => {
  const { kept, flaw } = take(120, (i) => ({ ...picture(8 * Math.min(i, 50)), time: i / 60 }));
  expect([kept.map(({ time }) => time), flaw]).toEqual([Array.from({ length: 120 }, (_, i) => i / 60), undefined]);
});

test.each([
  [30, 60],
  [25, 30],
  [50, 60],
])('%i frames a second saved as %i are each kept once, under their own numbers', (filmed, saved) => {
  const shown = (i) => Math.floor((i * filmed) / saved);
  const { late } = take(120, (i) => ({ ...picture(8 * shown(i)), time: i / saved }));
  const firsts = Array.from({ length: 60 }, (_, i) => 60 + i).filter((i) => shown(i) !== shown(i - 1));
  expect(late.map(({ index }) => index)).toEqual(firsts);
});

test('the cadence of repeats is kept while nothing moves', () => {
  const { late } = take(120, (i) => ({ ...picture(8 * Math.min(i >> 1, 25)), time: i / 60 }));
  expect(late).toHaveLength(30);
});

test('frames stamped on arrival, most of a period late, are put on an even beat with a dropped one left out', () => {
  const random = new Random(1);
  const tick = (i) => i + Number(i >= 150);
  const { late } = take(200, (i) => ({ ...picture(8 * i), time: (tick(i) + random.between(0, 0.7)) / 30 }));
  const periods = late.slice(1).map(({ time }, i) => 30 * (time - late[i].time));
  expect(periods.map(Math.round)).toEqual(late.slice(1).map(({ index }) => (index === 150 ? 2 : 1)));
  expect(Math.max(...periods.map((each) => Math.abs(each - Math.round(each))))).toBeLessThan(0.02);
});

test('combed frames with no flag are named as the cause, and one field of each is kept', () => {
  const { flaw, kept } = take(20, (i) => ({ ...picture(16 * i, 16 * i + 8), time: i / 30 }));
  expect(flaw).toContain('interlaced');
  expect(kept[19].y).toEqual(picture(16 * 19).y);
});
