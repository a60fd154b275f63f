import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeClip } from '../../src/video/clips/write-clip.ts';
import { scratch } from '../scratch.ts';
import { film, type Thing, thrown, WHITE } from '../vision/ball/film.ts';
import { refn } from './run-refn.ts';

async function tracked(things: Thing[], ...words: string[]) {
  const folder = scratch();
  const [clip, picture] = [join(folder, 'clip.mp4'), join(folder, 'track.png')];
  await writeClip(clip, film(things, { fps: 30 }));
  return { picture, ...refn('track', clip, '--ball-size', '10', '--picture', picture, ...words) };
}

test('track lists the ball frame by frame, and draws it', async () => {
  const at = thrown();
  const { stdout, picture } = await tracked([{ at, colour: WHITE }], '--json');
  const { u, v } = at(10 / 30);
  expect(JSON.parse(stdout).ball).toContainEqual(
    expect.objectContaining({ frame: 10, pixel: [expect.closeTo(u, -0.5), expect.closeTo(v, -0.5)] }),
  );
  expect(readFileSync(picture).subarray(1, 4).toString()).toBe('PNG');
});

test('track says so when there is no ball, and draws nothing', async () => {
  const { status, stdout, picture } = await tracked([]);
  expect([status, existsSync(picture)]).toEqual([0, false]);
  expect(stdout).toContain('No ball was seen');
});

test('track refuses a size that is not a number of pixels', () => {
  expect(refn('track', 'clip.mp4', '--ball-size', 'big')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('3 to 200'),
  });
});
