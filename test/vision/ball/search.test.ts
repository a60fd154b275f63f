import { expect, test } from 'vitest';
import { pixelsApart } from '../../../src/calibration/units.ts';
import { LightMeter } from '../../../src/vision/ball/lighting.ts';
import { shotsAround } from '../../../src/vision/ball/search/history.ts';
import { markBetween } from '../../../src/vision/ball/search/next-mark.ts';
import { Pursuit } from '../../../src/vision/ball/search/pursuit.ts';
import { findSeed } from '../../../src/vision/ball/search/seed.ts';
import { BALL_PX, film, thrown, WHITE } from './film.ts';

const at = thrown(3200, 0.085);
const meter = new LightMeter();
const shots = film([{ at, colour: WHITE }], { seconds: 0.4 }).map((frame) => ({ frame, light: meter.read(frame) }));
const look = { ballPx: BALL_PX, colour: [200 ** 2, 0, 0], widthPx: 6.6, exposure: 0.4 / 60 };
const mark = (frame: number, aside = 0) => {
  const { u, v } = at(frame / 60);
  return { frame, time: frame / 60, centre: { u, v: v + aside } };
};
const viewOf = (frame) => ({ shot: shots[frame], under: shotsAround(shots, frame, 1) });
const view = viewOf(18);

test('a streak that was overlooked is found between the marks on either side', () => {
  expect(pixelsApart(markBetween(view, look, mark(16), mark(19)).centre, at(18 / 60))).toBeLessThan(1);
});

test('none is made up where the ball did not go straight from one to the other', () => {
  expect(markBetween(view, look, mark(16), mark(19, 45))).toBeUndefined();
});

test('a pursuit goes back for a streak that it looked for in the wrong place', () => {
  const history = shots.map((shot) => ({ ...shot, blobs: [], echoed: [] }));
  const measured = (frame) => markBetween(viewOf(frame), look, mark(frame - 1), mark(frame + 1));
  // The first step seems to go backwards, so nothing is found until the coarse test points out the ball.
  const marks = [{ ...measured(17), frame: 16, time: 16 / 60, centre: mark(19).centre }, measured(17)];
  history[19].blobs = [{ centre: mark(19).centre }];
  const pursuit = new Pursuit({ look, marks }, history, 17, 1, { least: 0, most: 0, isWanted: () => false });
  const lastAfter = (frame) => {
    pursuit.follow(history, frame, 1);
    return pursuit.marks.slice(-2).map((each) => each.frame);
  };
  expect([lastAfter(18), lastAfter(19)]).toEqual([
    [16, 17],
    [18, 19],
  ]);
});

test('blobs that seem to last two frames are no seed in a video that is not blended', () => {
  const blob = (frame) => ({ ...mark(frame), lengthPx: 22, angle: 0.2, change: [60, 5, 5], bulk: 60, unrest: 0 });
  const seedAmong = (kind) => {
    const history = shots.map((shot, frame) => ({ ...shot, blobs: [], echoed: [], [kind]: [blob(frame)] }));
    return findSeed(history, 18, 1, BALL_PX)?.marks.map(({ frame }) => frame);
  };
  expect([seedAmong('blobs'), seedAmong('echoed')]).toEqual([[17, 18], undefined]);
});
