import { describe, expect, test } from 'vitest';
import { toPixel } from '../../src/calibration/camera.ts';
import { mean, steps } from '../../src/maths/statistics.ts';
import { middleOfStreak } from '../../src/observations/sighting.ts';
import { FAULTS } from '../../src/simulator/film/faults.ts';
import { Film } from '../../src/simulator/film/film.ts';
import { stageGame } from '../../src/simulator/index.ts';

const { venue, timeline, plays, observations } = stageGame({
  seed: 3,
  script: [{ play: 'pass', throws: ['miss'] }],
  start: { next: 'down', possession: 'home', ballOn: 30 },
  table: { rows: 360, lengthMm: 600, tiltDegrees: 25, ball: 'white', lamp: true, fps: 60 },
  acuity: { noise: 0 },
});
const film = new Film(venue);
const { width } = venue.camera;
const shot = (from: number, frames: number, faults = {}, camera = film) => [
  ...camera.frames(timeline, { from, to: (Math.ceil(60 * from - 1e-6) + frames - 0.5) / 60, faults }),
];
const changed = (a, b, levels = 12) => [...a.y.keys()].filter((i) => Math.abs(a.y[i] - b.y[i]) > levels);
const [snap] = plays[0].board;
const ready = Math.ceil(plays[0].from * 60) / 60;

test('a picture that is drawn in parts is the picture that is drawn at once', () => {
  const { launch } = plays[0].calls[0];
  const pictures = [ready, snap.off + 0.1, launch - 0.1, launch + 0.05, launch + 0.1].map((time) => shot(time, 1)[0]);
  expect(changed(pictures.at(-1), shot(launch + 0.1, 1, {}, new Film(venue))[0])).toEqual([]);
});

test('the ball is drawn where its streak is observed', () => {
  const { streaks } = observations.findLast(({ kind }) => kind === 'ball').sighting;
  const streak = streaks[3];
  const [before] = shot(streaks[0].time - 0.1, 1);
  const [during] = shot(streak.time, 1);
  const { u, v } = middleOfStreak(streak);
  const lit = changed(during, before).filter((i) => during.y[i] > before.y[i] && Math.abs((i % width) - u) < 25);
  expect(Math.hypot(mean(lit.map((i) => i % width)) - u, mean(lit.map((i) => Math.floor(i / width))) - v)).toBeLessThan(
    2,
  );
});

test('arms cover the board when hands are observed, and the exposure follows them', () => {
  const time = observations.find(({ kind, present }) => kind === 'hands' && present).time + 1;
  const fixed = shot(time, 20).at(-1);
  const following = shot(time, 20, { autoExposure: 1 }).at(-1);
  const offBy = ({ y }) => Math.abs(mean([...y]) - mean([...film.table.emptyBoard.y]));
  expect(changed(fixed, film.table.emptyBoard).length / fixed.y.length).toBeGreaterThan(0.08);
  expect(offBy(following)).toBeLessThan(0.8 * offBy(fixed));
});

describe('faults', () => {
  const clean = shot(ready, 3);

  test('with none, a still board gives the same picture again', () => {
    expect(changed(clean[0], clean[2], 0)).toEqual([]);
  });

  test('shake moves the edges of the paint, and leaves the light as it was', () => {
    const [first, , last] = shot(ready, 3, FAULTS.shake);
    expect(changed(first, last).length).toBeGreaterThan(500);
    expect(mean([...last.y])).toBeCloseTo(mean([...clean[2].y]), 0);
  });

  test('flicker lies in bands across the picture', () => {
    const [{ y }] = shot(ready, 1, FAULTS.flicker);
    const rowOf = (plane, row) => mean([...plane.subarray(row * width, (row + 1) * width)]) - 16;
    const gains = steps(0, 350, 10).map((row) => rowOf(y, row) / rowOf(clean[0].y, row));
    expect(Math.max(...gains) - Math.min(...gains)).toBeGreaterThan(0.04);
  });

  test('a caption scrolls below the field', () => {
    const [first, , last] = shot(ready, 3, FAULTS.caption);
    const rows = changed(first, last).map((i) => Math.floor(i / width));
    expect(rows.length).toBeGreaterThan(500);
    expect(Math.min(...rows)).toBeGreaterThan(toPixel(venue.camera, { x: 300, y: venue.field.widthMm / 2 }).v);
  });

  test('repeats double the frame rate with the same pictures', () => {
    const frames = shot(snap.on + 0.3, 2, FAULTS.repeats);
    expect(frames.map(({ time }) => Math.round(120 * time))).toEqual([0, 1, 2, 3]);
    expect([1, 2, 3].map((i) => changed(frames[i - 1], frames[i], 0).length > 0)).toEqual([false, true, false]);
  });

  test('dropped frames leave gaps, and jittered stamps are late but in order', () => {
    const beats = (faults) => shot(ready, 30, faults).map(({ time }) => 60 * time);
    const kept = beats({ dropped: 0.2 });
    expect(kept.at(-1) - kept.length).toBeGreaterThan(1);
    const late = beats(FAULTS.jitter).map((beat, i) => beat - i);
    expect([Math.min(...late), Math.max(...late)]).toEqual([0, expect.closeTo(0.66, 1)]);
  });

  test('blended and combed frames hold part of the frame before', () => {
    const [before, after] = shot(snap.on + 0.3, 2);
    const moved = changed(before, after);
    const [blended, combed] = [FAULTS.blended, FAULTS.combed].map((faults) => shot(snap.on + 0.3, 2, faults)[1]);
    const errors = moved.flatMap((i) => [
      blended.y[i] - (before.y[i] + after.y[i]) / 2,
      combed.y[i] - (Math.floor(i / width) % 2 ? after : before).y[i],
    ]);
    expect(moved.length).toBeGreaterThan(100);
    expect(mean(errors.map(Math.abs))).toBeLessThan(1);
  });
});
