import { describe, expect, test } from 'vitest';
import { toPixel } from '../../../src/calibration/camera.ts';
import { steps } from '../../../src/maths/statistics.ts';
import { judgePass } from '../../../src/officiating/pass/judge.ts';
import { isSpent, withoutIdleRoll } from '../../../src/officiating/pass/roll.ts';
import { passPlay } from '../../generated/pass-plays.ts';

const { sighting, setting, truth } = passPlay({ seed: 3, at: 'defender', aim: 'over' });
const standing = (role, x, y, sure = true) => ({ ...setting, figures: [{ id: 0, role, sure, centre: { x, y } }] });

/** From x = 100 along the middle of the field, for 0.8 s at 300 mm/s. It ends at x = 340. */
const rolled = (yAt = (_) => 0) => ({
  ...sighting,
  streaks: steps(0, 48).map((frame) => {
    const pixel = toPixel(setting.table.camera, { x: 100 + 5 * frame, y: yAt(frame) });
    return { frame, time: frame / 60, from: pixel, to: pixel };
  }),
});

describe('the fit leaves out', () => {
  const lastTime = (seen, stood) => withoutIdleRoll(seen, stood).streaks.at(-1).time;

  test('a straight roll over open board', () => {
    expect(lastTime(rolled(), standing('skill', 300, 100))).toBeLessThan(0.45);
  });

  test('none of a roll that ends beside a figure, or that something turns', () => {
    const turned = rolled((frame) => 5 * Math.max(0, frame - 42));
    expect([lastTime(rolled(), standing('defender', 340, 30)), lastTime(turned, standing('skill', 0, 0))]).toEqual([
      0.8,
      expect.toSatisfy((time) => time > 0.7),
    ]);
  });
});

test.each([
  ['a far receiver', standing('skill', 340, 200), true],
  ['a near defender', standing('defender', 360, 0), true],
  ['a receiver within its roll', standing('skill', 340, 150), false],
  ['a near figure who may be a receiver', standing('defender', 360, 0, false), false],
])('PASS-9: whether a rolling ball is spent, with %s', (_, stood, spent) => {
  expect(isSpent(rolled(), stood)).toBe(spent);
});

test('PASS-13: a miss is called before the ball stops, but not while it is in the air', () => {
  const { streaks } = sighting;
  const judgedAt = (count) =>
    judgePass({ ...sighting, streaks: streaks.slice(0, count), rest: undefined }, { ...setting, isEarly: true });
  expect(truth.call).toBe('incomplete');
  expect(judgedAt(6)).toBeUndefined();
  expect(judgedAt(-4)).toMatchObject({ call: 'incomplete', doubt: null });
});
