import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Recording } from '../../../src/video/files/recording.ts';
import { erase, fingerprint, makeVideo, readAll, scramble, scratchFolder, testCard } from '../media.ts';

const file = scratchFolder();
const frames = 50;

const made = (recipe) => (path) => makeVideo(path, { frames, ...recipe });
const edited = (recipe, edit) => (path) => writeFileSync(path, edit(readFileSync(made(recipe)(path))));
const openGroups = { settings: { 'x264-params': 'open-gop=1:bframes=3:b-adapt=0:scenecut=0' } };

test.each([
  ['reordered.mp4', made({})],
  ['open-groups.mkv', made(openGroups)],
  ['gradual-refresh.mkv', made({ settings: { 'x264-params': 'intra-refresh=1:bframes=0' } })],
  ['hevc.mov', made({ encoder: 'libx265', settings: { preset: 'ultrafast' }, matrix: [0, 1, -1, 0] })],
  ['trimmed.mp4', made({ ticks: [...Array(frames).keys()].map((tick) => tick - 5) })],
  ['fragmented.mp4', made({ container: { movflags: 'frag_keyframe+empty_moov' } })],
  ['vp8-no-cues.webm', made({ encoder: 'libvpx', container: { live: 1 } })],
  ['vp9.webm', made({ encoder: 'libvpx-vp9', settings: { deadline: 'realtime' } })],
  ['untimed.avi', made({ encoder: 'mpeg4', settings: { bf: 2 } })],
  ['bare.h264', made({})],
  ['interlaced.ts', made({ interlaced: true, settings: { flags: '+ildct' } })],
  ['joined.ts', edited({}, (bytes) => Buffer.concat([bytes, bytes]))],
  ['starts-mid-group.ts', edited(openGroups, (bytes) => bytes.subarray(188 * 20))],
  ['cut-off.mkv', edited({}, (bytes) => bytes.subarray(0, Math.floor(bytes.length * 0.8)))],
  ['lost-frame.mp4', made({ settings: { bf: 0 }, damage: (data, at) => (at === 20 ? erase(data) : data) })],
  [
    'damaged-key.mp4',
    made({ settings: { bf: 0, sc_threshold: 0 }, damage: (data, at) => (at === 24 ? scramble(data) : data) }),
  ],
])('a frame of %s is the same by every route', async (name, make) => {
  make(file(name));
  const streamed = (await readAll(file(name))).frames.map(fingerprint);
  const recording = await Recording.open(file(name));
  expect(streamed.length).toBeGreaterThan(24);
  expect([...recording.times]).toEqual(streamed.map(({ fileTime }) => fileTime));

  const backwards = [...streamed].reverse();
  for (const frame of backwards) {
    // Closing empties the cache, so each of these is a jump.
    await recording.close();
    expect(fingerprint(await recording.frame(frame.index))).toEqual(frame);
  }
  for (const order of [streamed, backwards]) {
    await recording.close();
    expect((await Promise.all(order.map(({ index }) => recording.frame(index)))).map(fingerprint)).toEqual(order);
  }
  const stretch = [];
  for await (const frame of recording.frames(13, 24)) stretch.push(fingerprint(frame));
  expect(stretch).toEqual(streamed.slice(13, 25));
  await recording.close();
});

test('frame 17831 of a 60 fps MKV is at 297.183 s', async () => {
  const cards = [testCard(0, 16, 16), { ...testCard(0, 16, 16), y: new Uint8Array(256).fill(60) }];
  const draw = (number) => cards[Number(number === 17831)];
  const recipe = { fps: 60, frames: 18000, width: 16, height: 16, draw, settings: { preset: 'ultrafast', g: 250 } };
  const recording = await Recording.open(makeVideo(file('long.mkv'), recipe));
  const frame = await recording.frame(17831);
  expect([frame.fileTime.toFixed(3), frame.y[0] < 100]).toEqual(['297.183', true]);
  expect(recording.indexAt(297.18)).toBe(17831);
  await expect(recording.frame(18000)).rejects.toThrow('has no frame 18000. Its frames are 0 to 17999');
  await recording.close();
});
