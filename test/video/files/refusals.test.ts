import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { Refusal } from '../../../src/refusal.ts';
import { Recording } from '../../../src/video/files/recording.ts';
import { erase, makeVideo, readAll, scratchFolder } from '../media.ts';

const file = scratchFolder();
const holding = (content) => (path) => writeFileSync(path, content);

const SILENCE = Buffer.concat([
  Buffer.from('524946462404000057415645666d74201000000001000100401f0000401f0000010008006461746100040000', 'hex'),
  Buffer.alloc(1024, 128),
]);

test.each([
  ['missing.mp4', () => {}, /There is no file at/],
  ['empty.mp4', holding(''), /is empty/],
  ['folder.mp4', (path) => mkdirSync(path), /is a folder/],
  ['sound.wav', holding(SILENCE), /is audio only/],
  ['notes.mp4', holding('Third and long.\n'.repeat(99)), /is not a video or a photo/],
  ['photo.heic', holding('\0\0\0\x18ftypheic\0\0\0\0'), /Export it as a JPEG/],
  ['broken.png', holding(Buffer.from('\x89PNG\r\n\x1a\n....', 'latin1')), /is damaged or cut off/],
  ['huge.y4m', holding('YUV4MPEG2 W12000 H9000 F30:1 C420\nFRAME\n'), /12000x9000, over the limit of 35 megapixels/],
  [
    'no-index.mp4',
    (path) => writeFileSync(path, readFileSync(makeVideo(path)).subarray(0, 900)),
    /cut off before its index/,
  ],
  ['blank.mp4', (path) => makeVideo(path, { damage: erase }), /has no frame that can be decoded/],
])('%s is refused in one line', async (name, make, cause) => {
  make(file(name));
  for (const open of [readAll, Recording.open]) {
    const error = await open(file(name)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(Refusal);
    expect(error.message).toMatch(cause);
    expect(error.message).not.toContain('\n');
  }
});

test('a file cannot make the decoder open another file or a URL', async () => {
  const segment = makeVideo(file('private.ts'));
  let requests = 0;
  const server = createServer((_, response) => {
    requests++;
    response.end(readFileSync(segment));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const playlist = (target) => `#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n${target}\n#EXT-X-ENDLIST\n`;
  const url = `http://127.0.0.1:${server.address().port}/private.ts`;
  const pointers = {
    'local.m3u8': playlist('private.ts'),
    'remote.m3u8': playlist(url),
    'script.mp4': 'ffconcat version 1.0\nfile private.ts\n',
  };
  for (const [name, text] of Object.entries(pointers)) {
    writeFileSync(file(name), text);
    await expect(readAll(file(name))).rejects.toThrow('is not a video');
  }
  await expect(readAll(url)).rejects.toThrow('There is no file');
  server.close();
  expect(requests).toBe(0);
});
