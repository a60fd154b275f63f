import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { clipExtension, copyClip } from '../../../src/video/clips/copy-clip.ts';
import { writeClip } from '../../../src/video/clips/write-clip.ts';
import { ChunkDecoder } from '../../../src/video/ffmpeg/chunk-decoder.ts';
import { encode, meanError, readAll, scratchFolder, testCard } from '../media.ts';

const file = scratchFolder();
const timeOf = (number) => 100 + number / 60 + (number % 3) / 1000;

const RECIPES = {
  h264: { settings: { tune: 'zerolatency', sc_threshold: 0 } },
  vp8: { encoder: 'libvpx', settings: { deadline: 'realtime' } },
  vp9: { encoder: 'libvpx-vp9', settings: { deadline: 'realtime', 'lag-in-frames': 0 } },
  jpeg: { encoder: 'mjpeg', pixels: 'yuvj420p', fullRange: true },
};
const chunksOf = (codec, more = {}) =>
  encode({ ...RECIPES[codec], frames: 30, ...more }).packets.map((packet, number) => ({
    codec,
    data: packet.data,
    key: packet.isKeyframe,
    time: timeOf(number),
  }));

describe.each(Object.keys(RECIPES))('%s chunks', (codec) => {
  const chunks = chunksOf(codec);

  test('each gives its frame at once, at its capture time', () => {
    const decoder = new ChunkDecoder();
    for (const [index, chunk] of chunks.entries()) {
      const frames = decoder.decode(chunk);
      expect(frames).toMatchObject([{ index, time: chunk.time }]);
      expect(frames[0].afterLoss).toBeUndefined();
      expect(meanError(frames[0], testCard(index))).toBeLessThan(5);
    }
    decoder.close();
  });

  test('a copied clip starts on a key frame and holds the very same pictures', async () => {
    const decoder = new ChunkDecoder();
    const live = chunks.slice(5).flatMap((chunk) => decoder.decode(chunk));
    const path = file(codec + clipExtension(codec));
    expect(await copyClip(path, chunks.slice(5))).toBe(timeOf(codec === 'jpeg' ? 5 : 12));
    const { frames, warnings } = await readAll(path);
    expect(warnings).toEqual([]);
    expect(frames.map(({ y }) => Buffer.from(y))).toEqual(live.map(({ y }) => Buffer.from(y)));
    for (const { index, time } of frames) expect(Math.abs(time - (live[index].time - live[0].time))).toBeLessThan(6e-4);
  });

  test('a chunk of rubbish marks what follows it', () => {
    const decoder = new ChunkDecoder();
    const harmed = chunks.with(5, { ...chunks[5], data: Buffer.alloc(3, 0xff) });
    const frames = harmed.flatMap((chunk) => decoder.decode(chunk));
    expect(frames[5].afterLoss).toBe(true);
    expect(frames.at(-1).afterLoss).toBeUndefined();
  });
});

test('after dropped chunks the decoder waits for a key frame, and follows a new codec and size', () => {
  const decoder = new ChunkDecoder();
  const chunks = chunksOf('h264');
  decoder.decode(chunks[0]);
  decoder.skip();
  const frames = chunks.slice(3, 14).flatMap((chunk) => decoder.decode(chunk));
  expect(frames.map(({ time, afterLoss }) => [time, afterLoss])).toEqual([
    [timeOf(12), true],
    [timeOf(13), undefined],
  ]);
  expect(decoder.decode(chunksOf('h264', { width: 64 })[0])).toMatchObject([{ index: 3, width: 64 }]);
  expect(decoder.decode(chunksOf('vp8')[0])).toMatchObject([{ index: 4, width: 96 }]);
});

test('a written clip keeps each real time and nearly every level, and carries no tags', async () => {
  const cards = Array.from({ length: 40 }, (_, number) => ({ ...testCard(number), time: timeOf(number) }));
  await writeClip(file('written.mp4'), cards);
  const { frames } = await readAll(file('written.mp4'));
  expect(frames).toHaveLength(40);
  for (const frame of frames) {
    expect(frame.time).toBeCloseTo(timeOf(frame.index) - 100, 4);
    expect(meanError(frame, cards[frame.index])).toBeLessThan(1.2);
  }
  expect(readFileSync(file('written.mp4'), 'latin1')).not.toMatch(/soun|Lavf|\xa9xyz/);
});

test('a clip takes odd sizes, a change of size and frames that share a time', async () => {
  await writeClip(
    file('odd.mp4'),
    [testCard(0, 85, 47), testCard(1)].map((card) => ({ ...card, time: 0 })),
  );
  expect((await readAll(file('odd.mp4'))).frames).toMatchObject([
    { width: 86, height: 48 },
    { width: 86, height: 48 },
  ]);
});

test('a clip that cannot be finished leaves nothing behind', async () => {
  const card = { ...testCard(0), time: 0 };
  function* failing() {
    yield card;
    throw new Error('source failed');
  }
  await expect(writeClip(file('half.mp4'), failing())).rejects.toThrow('source failed');
  await expect(writeClip(file('nowhere/clip.mp4'), [card])).rejects.toThrow('could not be written');
  expect(readdirSync(file('')).filter((name) => name.startsWith('half'))).toEqual([]);
});
