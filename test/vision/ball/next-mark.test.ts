import { expect, test } from 'vitest';
import { pixelsApart } from '../../../src/calibration/units.ts';
import { LightMeter } from '../../../src/vision/ball/lighting.ts';
import { shotsAround } from '../../../src/vision/ball/search/history.ts';
import { markBetween } from '../../../src/vision/ball/search/next-mark.ts';
import { BALL_PX, film, thrown, WHITE } from './film.ts';

const at = thrown(3200, 0.085);
const meter = new LightMeter();
const shots = film([{ at, colour: WHITE }], { seconds: 0.4 }).map((frame) => ({ frame, light: meter.read(frame) }));
const look = { ballPx: BALL_PX, colour: [200 ** 2, 0, 0], widthPx: 6.6, exposure: 0.4 / 60 };
const mark = (frame: number, aside = 0) => {
  const { u, v } = at(frame / 60);
  return { frame, time: frame / 60, centre: { u, v: v + aside } };
};
const view = { shot: shots[18], under: shotsAround(shots, 18, 1) };

test('a streak that was overlooked is found between the marks on either side', () => {
  expect(pixelsApart(markBetween(view, look, mark(16), mark(19)).centre, at(18 / 60))).toBeLessThan(1);
});

test('none is made up where the ball did not go straight from one to the other', () => {
  expect(markBetween(view, look, mark(16), mark(19, 45))).toBeUndefined();
});
