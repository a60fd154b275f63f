import { expect, test } from 'vitest';
import { regularClock } from '../../src/flight/clock.ts';
import { Random } from '../../src/maths/random.ts';
import { steps } from '../../src/maths/statistics.ts';

const random = new Random(1);
const all = steps(0, 59);

test.each([
  ['rounded to the millisecond', all, (time) => Math.round(1000 * time) / 1000],
  ['jittered by 2 ms', all, (time) => time + random.between(-0.002, 0.002)],
  ['with a third of the frames dropped', all.filter((tick) => tick % 3 !== 1), (time) => time + random.normal(0.0005)],
])('stamps %s give back the beat of the sensor', (_, ticks, stamp) => {
  const stamps = ticks.map((tick) => stamp(5 + tick / 60));
  const clock = regularClock(stamps, 5);
  expect(clock.periodMs).toBeCloseTo(1000 / 60, 1);
  for (const [i, tick] of ticks.entries()) {
    expect(Math.abs(clock.exposedMs(stamps[i]) - (1000 * tick) / 60)).toBeLessThan(0.5);
  }
});

test('a camera that changes its rate keeps its own stamps', () => {
  const stamps = [...steps(0, 0.2, 0.02), ...steps(0.228, 0.6, 0.028)];
  const clock = regularClock(stamps, 0);
  expect(stamps.map(clock.exposedMs)).toEqual(stamps.map((time) => 1000 * time));
});
