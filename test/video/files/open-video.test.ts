import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openVideo } from '../../../src/video/files/open-video.ts';
import { probeVideo } from '../../../src/video/files/probe.ts';
import { erase, HEIGHT, makeVideo, meanError, readAll, scramble, scratchFolder, testCard, WIDTH } from '../media.ts';

const file = scratchFolder();

describe('the picture is as displayed', () => {
  const corners = { 'top left': [0, 0], 'top right': [1, 0], 'bottom left': [0, 1], 'bottom right': [1, 1] };
  const whiteCorner = ({ y, width, height }) =>
    Object.keys(corners).find(
      (name) => y[(corners[name][1] ? height - 8 : 8) * width + (corners[name][0] ? width - 8 : 8)] > 220,
    );

  // A stored pixel (x, y) is shown at (a x + c y, b x + d y).
  test.each([
    ['upright', [1, 0, 0, 1], WIDTH, 'top left'],
    ['a quarter turn clockwise', [0, 1, -1, 0], HEIGHT, 'top right'],
    ['upside down', [-1, 0, 0, -1], WIDTH, 'bottom right'],
    ['a quarter turn anticlockwise', [0, -1, 1, 0], HEIGHT, 'bottom left'],
    ['mirrored', [-1, 0, 0, 1], WIDTH, 'top right'],
    ['flipped', [1, 0, 0, -1], WIDTH, 'bottom left'],
    ['transposed', [0, 1, 1, 0], HEIGHT, 'top left'],
    ['transposed the other way', [0, -1, -1, 0], HEIGHT, 'bottom right'],
  ])('%s', async (name, matrix, width, corner) => {
    const [frame] = (await readAll(makeVideo(file(`${name}.mp4`), { matrix, frames: 2 }))).frames;
    expect([frame.width, whiteCorner(frame)]).toEqual([width, corner]);
  });

  test('wide pixels are made square before the turn', async () => {
    const [frame] = (await readAll(makeVideo(file('wide.mp4'), { pixelAspect: 2, matrix: [0, 1, -1, 0] }))).frames;
    expect([frame.width, frame.height]).toEqual([HEIGHT, 2 * WIDTH]);
  });

  test.each([
    ['10-bit.mp4', { pixels: 'yuv420p10le', settings: { crf: 5 } }],
    ['full-range.mp4', { fullRange: true, settings: { crf: 5 } }],
    ['mjpeg.avi', { encoder: 'mjpeg', pixels: 'yuvj420p', fullRange: true, settings: { qmax: 2 } }],
  ])('%s comes out as 8-bit limited range', async (name, recipe) => {
    const { frames } = await readAll(makeVideo(file(name), recipe));
    expect(meanError(frames[5], testCard(5))).toBeLessThan(1.5);
  });

  test('an interlaced frame shows one moment', async () => {
    const draw = () => ({ ...testCard(0), y: testCard(0).y.map((_, at) => (Math.floor(at / WIDTH) % 2 ? 50 : 200)) });
    const path = makeVideo(file('interlaced.ts'), { draw, interlaced: true, settings: { flags: '+ildct' } });
    const { frames } = await readAll(path);
    expect([frames.length, frames[3].height]).toEqual([12, HEIGHT]);
    expect(Math.min(...frames[3].y)).toBeGreaterThan(190);
  });
});

describe('time', () => {
  const ticksOf = ({ frames }) => frames.map(({ fileTime }) => Math.round(fileTime * 30));

  test.each(['mp4', 'mkv', 'ts'])('each frame of an uneven %s has its own, from 0', async (extension) => {
    const read = await readAll(makeVideo(file(`uneven.${extension}`), { ticks: [9, 10, 11, 13, 14, 18, 19] }));
    expect(ticksOf(read)).toEqual([0, 1, 2, 4, 5, 9, 10]);
    expect(read.frames.some((frame) => frame.afterLoss)).toBe(false);
  });

  test('frames that an edit list trims are not shown', async () => {
    const { frames } = await readAll(makeVideo(file('trimmed.mp4'), { ticks: [-3, -2, -1, 0, 1, 2, 3] }));
    expect(ticksOf({ frames })).toEqual([0, 1, 2, 3]);
    expect(meanError(frames[0], testCard(3))).toBeLessThan(meanError(frames[0], testCard(2)));
  });

  const tagged = (fps) => ({ tags: { 'com.android.capture.fps': fps }, container: { movflags: 'use_metadata_tags' } });
  test.each([
    ['tagged 240 and timed at 30', tagged(240), {}, 240],
    ['tagged 240 and timed at 240', { ...tagged(240), fps: 240 }, {}, 240],
    ['tagged a little off its timing', tagged(31), {}, 30],
    ['untagged, with the rate given', {}, { captureFps: 120 }, 120],
    ['tagged, with another rate given', tagged(240), { captureFps: 120 }, 120],
  ])('video %s runs in real time', async (name, recipe, options, fps) => {
    const found = await probeVideo(makeVideo(file(`${name}.mp4`), recipe), options);
    expect(found.seconds).toBeCloseTo(11 / (recipe.fps ?? 30), 6);
    expect(found.realSeconds).toBeCloseTo(11 / fps, 6);
  });
});

describe('faults', () => {
  test.each([
    ['mp4', { container: { movflags: 'faststart' } }],
    ['mkv', {}],
    ['avi', { encoder: 'mpeg4' }],
  ])('a cut-off %s gives the frames it has, with a warning', async (extension, recipe) => {
    const path = makeVideo(file(`cut.${extension}`), { ...recipe, frames: 60, settings: { bf: 0 } });
    const whole = await readAll(path);
    const bytes = readFileSync(path);
    writeFileSync(path, bytes.subarray(0, Math.floor(bytes.length * 0.7)));
    const { frames, warnings } = await readAll(path);
    expect(whole.warnings).toEqual([]);
    expect(frames.length).toBeGreaterThan(20);
    expect(frames.at(-1)).toEqual(whole.frames[frames.length - 1]);
    expect(warnings).toEqual([expect.stringMatching(/is cut off at 1\.\d\d s/)]);
  });

  test.each([
    ['scrambled', scramble],
    ['lost', erase],
  ])('a %s frame keeps its number, and is marked until the next key frame', async (name, harm) => {
    const damage = (data, number) => (number === 15 ? harm(data) : data);
    const settings = { bf: 0, sc_threshold: 0, crf: 10 };
    const { frames, warnings } = await readAll(makeVideo(file(`${name}.mp4`), { frames: 36, settings, damage }));
    expect(frames).toHaveLength(36);
    expect(frames.filter((frame) => frame.afterLoss).map(({ index }) => index)).toEqual([
      15, 16, 17, 18, 19, 20, 21, 22, 23,
    ]);
    expect(warnings).toEqual([expect.stringContaining('is damaged at 0.50 s')]);
  });

  test('the frame after a long gap is marked', async () => {
    const { frames, warnings } = await readAll(makeVideo(file('gap.mkv'), { ticks: [0, 1, 2, 32, 33] }));
    expect(frames.map((frame) => frame.afterLoss === true)).toEqual([false, false, false, true, false]);
    expect(warnings).toEqual([expect.stringContaining('has no frames between 0.07 s and 1.07 s')]);
  });

  test('two recordings joined end to end play on through a change of size and clock', async () => {
    const parts = [{}, { width: 128, height: 96 }].map((size, at) =>
      makeVideo(file(`${at}.ts`), { ...size, frames: 48 }),
    );
    writeFileSync(file('joined.ts'), Buffer.concat(parts.map((part) => readFileSync(part))));
    const { frames, warnings } = await readAll(file('joined.ts'));
    expect(frames.map(({ fileTime }) => Math.round(fileTime * 30))).toEqual([...Array(96).keys()]);
    expect([frames[47].width, frames[48].width]).toEqual([WIDTH, 128]);
    expect(warnings).toContainEqual(expect.stringContaining('changes size to 128x96 at 1.60 s'));
  });
});

test('videos that are read one after another lend the same memory, and two that are read at once do not', async () => {
  const path = makeVideo(file('lent.mp4'), { frames: 2 });
  const lentBy = async (frames) => (await frames.next()).value.y.buffer;
  const [first, second, third] = [1, 2, 3].map(() => openVideo(path, { lends: true })[Symbol.asyncIterator]());
  const [one, two] = [await lentBy(first), await lentBy(second)];
  await first.return();
  expect([two === one, (await lentBy(third)) === one]).toEqual([false, true]);
  await Promise.all([second.return(), third.return()]);
});
