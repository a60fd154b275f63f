import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadTable } from '../../src/calibration/table-file.ts';
import { Reel } from '../../src/review/reel.ts';
import { sceneOf } from '../../src/review/scene.ts';
import { writePlayVideo } from '../../src/review/share.ts';
import { CLASSIC } from '../game/filmed.ts';
import { callOf } from '../game/table.ts';
import { makeVideo, readAll, scratchFolder, testCard } from '../video/media.ts';

const file = scratchFolder();
const [WIDTH, HEIGHT] = [640, 360];
const ballIn = (frame) => ({ u: 200 + 40 * frame, v: 150 });

function drawn(frame) {
  const picture = { ...testCard(0, WIDTH, HEIGHT), y: new Uint8Array(WIDTH * HEIGHT).fill(60) };
  const { u, v } = ballIn(frame);
  for (let row = v - 2; row <= v + 2; row++) picture.y.fill(220, row * WIDTH + u - 2, row * WIDTH + u + 3);
  return picture;
}

test('a play’s clip holds on the strobe of its throw', async () => {
  const path = makeVideo(file('play.mp4'), { width: WIDTH, height: HEIGHT, frames: 8, draw: drawn });
  const reel = await Reel.open({ path, first: { frame: 0, time: 0 } });
  const flight = [2, 3, 4];
  const call = callOf(4, 'pass', 'complete', []);
  const evidence = { ...call.evidence, ball: flight.map((frame) => ({ frame, pixel: ballIn(frame) })) };
  const table = await loadTable(join(CLASSIC, 'calibration.json'));
  const scene = { ...sceneOf(table, reel.facts), calls: [{ ...call, evidence }] };
  const pacing = { from: 0, to: 7, speed: 1, slow: 'all' };
  await writePlayVideo(file('clip.mp4'), reel, { scene, overlays: ['strobe'], title: '' }, pacing);
  await reel.rest();
  const { frames } = await readAll(file('clip.mp4'));
  const balls = frames.map(({ y }) => flight.filter((n) => y[ballIn(n).v * WIDTH + ballIn(n).u] > 150).length);
  expect(balls).toEqual([0, 0, 1, 1, 1, ...Array(15).fill(3), 0, 0, 0]);
});
