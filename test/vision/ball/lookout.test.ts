import { expect, test } from 'vitest';
import { pixelsApart } from '../../../src/calibration/units.ts';
import { steps } from '../../../src/maths/statistics.ts';
import { LightMeter } from '../../../src/vision/ball/lighting.ts';
import { Lookout } from '../../../src/vision/ball/search/lookout.ts';
import { BALL_PX, film, thrown, WHITE } from './film.ts';

test('a ball is kept among more faint specks than are reported', () => {
  const at = thrown();
  const frames = film([{ at, colour: WHITE }], { seconds: 0.35 }).slice(18);
  const { y, width, height } = frames[1];
  for (const u of steps(8, 360, 24)) for (const row of [8, 9]) y.fill(115, row * width + u, row * width + u + 6);
  const [meter, lookout] = [new LightMeter(), new Lookout(BALL_PX, { left: 0, top: 0, right: width, bottom: height })];
  const [before, now, after] = frames.map((frame) => lookout.sample(frame, meter.read(frame)));
  const blobs = lookout.blobs({ earlier: before, before, now, after });
  expect(blobs).toHaveLength(12);
  expect(pixelsApart(blobs[0].centre, at(frames[1].time))).toBeLessThan(BALL_PX / 2);
});
