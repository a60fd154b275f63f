import { expect, test } from 'vitest';
import { SceneWatch } from '../../../src/vision/scene/scene.ts';

// A sketch of a table at one pixel to the millimetre: blocks of colour on a lined green board.
const [WIDTH, HEIGHT] = [640, 400];
const camera = {
  width: WIDTH,
  height: HEIGHT,
  focal: 900,
  centre: { u: WIDTH / 2, v: HEIGHT / 2 },
  k1: 0,
  k2: 0,
  position: { x: WIDTH / 2, y: HEIGHT / 2, z: 900 },
  rotation: [1, 0, 0, 0, 1, 0, 0, 0, -1],
};
const [GREEN, WHITE, RED, SKIN] = [
  [95, 105, 95],
  [220, 128, 128],
  [60, 110, 200],
  [150, 110, 150],
];

function sketch(blocks, { light = () => 1, shift = 0 } = {}) {
  const planes = [WIDTH * HEIGHT, (WIDTH * HEIGHT) / 4, (WIDTH * HEIGHT) / 4].map((n, i) =>
    new Uint8Array(n).fill(GREEN[i]),
  );
  const [y, u, v] = planes;
  const lines = Array.from({ length: 20 }, (_, i) => [20 + 30 * i, 0, 3, HEIGHT, WHITE]);
  for (const [left, top, width, height, colour] of [...lines, ...blocks])
    for (let row = Math.round(top); row < Math.min(top + height, HEIGHT); row++)
      for (let column = Math.round(left + shift); column < Math.min(left + shift + width, WIDTH); column++) {
        y[row * WIDTH + column] = colour[0];
        u[(row >> 1) * (WIDTH / 2) + (column >> 1)] = colour[1];
        v[(row >> 1) * (WIDTH / 2) + (column >> 1)] = colour[2];
      }
  for (let row = 0; row < HEIGHT; row++)
    for (let at = row * WIDTH, gain = light(row); at < (row + 1) * WIDTH; at++) y[at] = 16 + (y[at] - 16) * gain;
  return { width: WIDTH, height: HEIGHT, y, u, v };
}

const figure = (x, y, colour) => [
  [x, y, 22, 17, colour],
  [x + 7, y + 4, 8, 9, colour === RED ? WHITE : RED],
];
const teams = (x) =>
  Array.from({ length: 22 }, (_, i) => figure(x + 70 * (i % 2), 30 + 31 * (i >> 1), i % 2 ? RED : WHITE)).flat();
const arm = (reach, x = 450) => [x, 0, 70, reach, SKIN];
const ramp = (time, from, to) => Math.min(Math.max(time - from, 0), to - from);

function watch(seconds, pictureAt) {
  const field = { walls: { left: 10, right: WIDTH - 10, top: 10, bottom: HEIGHT - 10 } };
  const watcher = new SceneWatch({ field, camera, emptyBoard: sketch([]) });
  return Array.from({ length: seconds * 30 }, (_, index) => {
    const time = index / 30;
    return { time, ...watcher.see({ ...pictureAt(time), index, time, fileTime: time }) };
  });
}

const stirs = ({ stirring }) => stirring.length > 0;

test('running figures stir the picture for as long as they run', () => {
  const seen = watch(2, (time) => sketch(teams(150 + 70 * ramp(time, 0.4, 1.4))));
  expect(seen.find(stirs).time).toBeCloseTo(0.43, 1);
  expect(seen.findLast(stirs).time).toBeCloseTo(1.43, 1);
  expect(seen.filter(({ cut, knocked, hands }) => cut || knocked || hands)).toEqual([]);
});

test('a dark hand is found, though it passes for shade under the wall and on broad white lines', () => {
  const [DARK_SKIN, SHADED_WALL, SHADED_LINE] = [
    [75, 120, 140],
    [70, 122, 136],
    [90, 126, 132],
  ];
  const stripes = (height, colour) => [420, 452, 484, 516].map((x) => [x, 0, 8, height, colour]);
  const wall = [0, 0, WIDTH, 18, SHADED_WALL];
  const field = { walls: { left: 10, right: WIDTH - 10, top: 10, bottom: HEIGHT - 10 } };
  const watcher = new SceneWatch({ field, camera, emptyBoard: sketch([...stripes(HEIGHT, WHITE), wall]) });
  const seen = Array.from({ length: 30 }, (_, index) => {
    const [time, reach] = [index / 30, Math.min(12 * index, 240)];
    const blocks = [...stripes(HEIGHT, WHITE), [430, 0, 84, reach, DARK_SKIN], ...stripes(reach, SHADED_LINE), wall];
    return watcher.see({ ...sketch(blocks), index, time, fileTime: time });
  });
  const { hands } = seen.at(-1);
  expect([436, 468, 500].map((x) => hands?.covers({ x, y: 200 }, 4))).toEqual([true, true, true]);
});

test('a hand is found though the whole margin is painted its colour', () => {
  const margin = [0, 0, WIDTH, 44, SKIN];
  const field = { walls: { left: 10, right: WIDTH - 10, top: 10, bottom: HEIGHT - 10 } };
  const watcher = new SceneWatch({ field, camera, emptyBoard: sketch([margin]) });
  const seen = Array.from({ length: 30 }, (_, index) => {
    const time = index / 30;
    return watcher.see({ ...sketch([margin, arm(Math.min(12 * index, 240))]), index, time, fileTime: time });
  });
  expect(seen.at(-1).hands?.covers({ x: 485, y: 200 }, 4)).toBe(true);
});

test('figures that a hand pushes about do not stir by themselves', () => {
  const seen = watch(2, (time) => {
    const x = 300 + 100 * ramp(time, 0.8, 2);
    const pushed = [0, 1, 2].flatMap((i) => figure(x + 72, 120 + 25 * i, RED));
    return sketch([...teams(100), ...pushed, arm(400 * ramp(time, 0.2, 0.7), x)]);
  });
  expect(seen.filter((scene) => scene.time > 0.8 && stirs(scene))).toEqual([]);
  const { hands } = seen.at(-1);
  expect(hands).toMatchObject({ moving: true });
  expect([hands.covers({ x: 450, y: 100 }), hands.covers({ x: 110, y: 100 })]).toEqual([true, false]);
});

test('a hand is gone once it leaves, though it was there in the first frame', () => {
  const seen = watch(1, (time) => sketch([...teams(100), arm(200 - 500 * ramp(time, 0.2, 0.6))]));
  expect([seen[0], seen.at(-1)].map(({ hands }) => hands !== undefined)).toEqual([true, false]);
  expect(seen.filter(({ cut }) => cut)).toEqual([]);
});

test('an arm in a striped sleeve is one hand from the wall to the fingers', () => {
  const sleeve = Array.from({ length: 12 }, (_, i) => [450, 12 * i, 70, 6, i % 2 ? WHITE : RED]);
  const { hands } = watch(1, (time) => sketch([...teams(100), ...(time > 0.3 ? [arm(260), ...sleeve] : [])])).at(-1);
  expect([20, 100, 240].map((y) => hands.covers({ x: 485, y }, 4))).toEqual([true, true, true]);
});

test('a thing left lying across the wall stops counting as a hand', () => {
  const picture = sketch([...teams(100), arm(200)]);
  expect(watch(12, () => picture).at(-1).hands).toBeUndefined();
});

test('rolling bands of flicker are not motion', () => {
  const seen = watch(1, (time) => sketch(teams(150), { light: (row) => 0.9 + 0.12 * Math.sin(row / 20 + 70 * time) }));
  expect(seen.filter(stirs)).toEqual([]);
});

test('a cut is seen in the frame it happens, and stirs nothing', () => {
  const seen = watch(1, (time) => sketch(teams(time < 0.5 ? 150 : 330)));
  expect(seen.filter(({ cut }) => cut).map(({ time }) => time)).toEqual([0.5]);
  expect(seen.filter(stirs)).toEqual([]);
});

test('whatever a knock on the camera stirs is known to be a knock', () => {
  const seen = watch(1, (time) => sketch(teams(150), { shift: time < 0.5 ? 0 : 4 }));
  expect(seen.some(({ knocked }) => knocked)).toBe(true);
  expect(seen.filter((scene) => stirs(scene) && !scene.knocked)).toEqual([]);
});
