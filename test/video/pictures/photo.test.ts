import { expect, test } from 'vitest';
import { encodeJpeg } from '../../../src/video/pictures/jpeg.ts';
import { readPhoto, toSharp, writePng } from '../../../src/video/pictures/photo.ts';
import { fromRgb, toRgb } from '../../../src/video/pictures/rgb.ts';
import { HEIGHT, meanError, readAll, scratchFolder, testCard, WIDTH } from '../media.ts';

const file = scratchFolder();

test.each([
  ['white', [255, 255, 255], [235, 128, 128]],
  ['black', [0, 0, 0], [16, 128, 128]],
  ['red', [255, 0, 0], [63, 102, 240]],
  ['green', [0, 255, 0], [173, 42, 26]],
])('%s has its BT.709 value, at an odd size too', (_, rgb, yuv) => {
  const picture = fromRgb({ width: 3, height: 3, data: Uint8Array.from({ length: 27 }, (_, at) => rgb[at % 3]) });
  expect([picture.y[8], picture.u[3], picture.v[3]]).toEqual(yuv);
  for (const [at, value] of toRgb(picture).data.entries()) expect(Math.abs(value - rgb[at % 3])).toBeLessThanOrEqual(1);
});

test('a PNG reads back as a video of one frame, whatever it is named', async () => {
  await writePng(file('card.mp4'), testCard(0));
  const { frames } = await readAll(file('card.mp4'));
  expect(frames).toHaveLength(1);
  expect(meanError(frames[0], testCard(0))).toBeLessThan(0.1);
});

test('a photo is turned by its EXIF orientation', async () => {
  const picture = await readPhoto(await toSharp(testCard(0)).withMetadata({ orientation: 6 }).jpeg().toBuffer());
  expect([picture.width, picture.height]).toEqual([HEIGHT, WIDTH]);
  expect(picture.y[8 * HEIGHT + HEIGHT - 8]).toBeGreaterThan(220);
});

test('a grey photo is read', async () => {
  const picture = await readPhoto(await toSharp(testCard(0)).toColourspace('b-w').png().toBuffer());
  expect(meanError(picture, testCard(0))).toBeLessThan(1);
});

test('a JPEG shows the colours of the picture, at the width asked for', async () => {
  const turf = [30, 140, 60];
  const picture = fromRgb({
    width: 65,
    height: 33,
    data: Uint8Array.from({ length: 65 * 33 * 3 }, (_, at) => turf[at % 3]),
  });
  const shown = toRgb(await readPhoto(encodeJpeg(picture, { width: 33, quality: 'fine' })));
  expect([shown.width, shown.height]).toEqual([33, 17]);
  for (const [at, value] of turf.entries()) expect(Math.abs(shown.data[at] - value)).toBeLessThanOrEqual(4);
});
