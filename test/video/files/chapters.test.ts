import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Recording } from '../../../src/video/files/recording.ts';
import { fingerprint, makeVideo, meanError, readAll, scratchFolder, testCard } from '../media.ts';

const file = scratchFolder();

function chapter(name, first, frames, recipe = {}) {
  makeVideo(file(name), { frames, draw: (number) => testCard(first + number), ...recipe });
  return file(name);
}

const threeChapters = (recipe = {}) => [
  chapter('1.mp4', 0, 14, recipe),
  chapter('2.mp4', 14, 9, recipe),
  chapter('3.mov', 23, 7, recipe),
];

test('chapters are numbered and timed as one video, with each join marked', async () => {
  const [first, ...chapters] = threeChapters();
  const shares = [];
  const { frames, warnings } = await readAll(first, { chapters, captureFps: 120, onProgress: (s) => shares.push(s) });
  expect(frames.length).toBe(30);
  for (const [at, frame] of frames.entries()) {
    expect([frame.index, frame.fileTime, frame.time]).toEqual([
      at,
      expect.closeTo(at / 30),
      expect.closeTo(at / 120, 4),
    ]);
    expect(meanError(frame, testCard(at))).toBeLessThan(meanError(frame, testCard(at + 1)));
  }
  expect(frames.filter(({ afterLoss }) => afterLoss).map(({ index }) => index)).toEqual([14, 23]);
  expect(warnings).toEqual([]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

test('a frame by number is the frame that reading from the start gives', async () => {
  const [first, ...chapters] = threeChapters();
  const read = (await readAll(first, { chapters })).frames.map(fingerprint);
  const recording = await Recording.open(first, { chapters });
  const jumps = [29, 0, 14, 13, 23, 22];
  expect((await Promise.all(jumps.map((n) => recording.frame(n)))).map(fingerprint)).toEqual(jumps.map((n) => read[n]));
  const streamed = [];
  for await (const frame of recording.frames(12, 24)) streamed.push(fingerprint(frame));
  expect(streamed).toEqual(read.slice(12, 25));
  expect(recording.indexAt(20 / 30)).toBe(20);
  await recording.close();
});

test.each([
  ['of another size', () => makeVideo(file('2.mp4'), { width: 64, height: 96 }), /2\.mp4 .* it is 64x96, not 96x64/],
  ['that is no video', () => writeFileSync(file('2.mp4'), 'notes'), /2\.mp4/],
  ['at another speed', () => makeVideo(file('2.mp4'), { fps: 60 }), /2\.mp4 .* another speed/],
])('a later file %s is refused before any frame is read', async (_, make, why) => {
  const first = chapter('1.mp4', 0, 5);
  make();
  const options = { chapters: [file('2.mp4')], captureFps: 120, onProgress: () => expect.unreachable() };
  await expect(readAll(first, options)).rejects.toThrow(why);
  await expect(Recording.open(first, options)).rejects.toThrow(why);
});
