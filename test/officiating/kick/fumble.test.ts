import { expect, test } from 'vitest';
import type { Point } from '../../../src/calibration/units.ts';
import { judgeFumble } from '../../../src/officiating/kick/fumble.ts';
import { apply, stateForPlay } from '../../../src/rules/index.ts';
import { hsv } from '../../../src/simulator/scene/colour.ts';
import { ball } from '../../../src/simulator/scene/props.ts';
import { ballsAbout } from '../../../src/vision/ball/resting/lying-balls.ts';
import { FIELD, Studio } from '../../generated/studio.ts';
import { IDS, scrimmage } from '../../generated/teams.ts';

const studio = new Studio();
const YARD_MM = FIELD.lengthMm / 100;
const state = stateForPlay({ play: 'run', line: 95, toward: 'right' });
const carrier = { ...scrimmage(0)[IDS.back]!, centre: { x: 600, y: 120 } };
const figures = [carrier, { ...scrimmage(0)[IDS.safety]!, centre: { x: 625, y: 95 } }];

/** The ball is white, 9 mm long and 5.4 wide, and lies along the field. */
function fumbled(...balls: Point[]) {
  const props = balls.flatMap((at) => ball({ ...at, z: 2.7 }, 9, hsv(0, 0, 0.95)));
  const loose = ballsAbout(figures, [studio.film({ actors: figures, props })], studio.table);
  return judgeFumble(loose, { table: studio.table, state, carrier });
}

// The far stripe runs from 648.5 to 651.5, and the sideline's inner edge is at 200.
test.each([
  ['FUM-6: in the field', { x: 572, y: 150 }, { at: { zone: 'field', x: expect.closeTo(572 / YARD_MM, 0) } }],
  [
    'FUM-6: just short of the stripe',
    { x: 642, y: 150 },
    { at: { zone: 'field', x: expect.closeTo(642 / YARD_MM, 0) } },
  ],
  ['FUM-11: across the stripe', { x: 651, y: 150 }, { at: { zone: 'stripe', goal: 'far', partPast: true } }],
  ['FUM-11: wholly past it', { x: 658, y: 150 }, { at: expect.objectContaining({ zone: 'end-zone', goal: 'far' }) }],
  ['BND-2: on the sideline', { x: 605, y: 199.2 }, { at: expect.objectContaining({ zone: 'field' }), out: true }],
])('%s', (_, at, end) => {
  const found = fumbled(at)!;
  expect(found.doubt, found.seen).toBeNull();
  expect(found.events).toEqual([{ type: 'fumble', lostAt: expect.objectContaining({ zone: 'field' }), end }]);
  expect(apply(state, found.events[0]!).ok).toBe(true);
});

test('BASE-31: a ball whose tail is at the edge of the stripe is put to the table', () => {
  const found = fumbled({ x: 656, y: 150 })!;
  expect([found.doubt, found.events, found.answers.length]).toEqual(['close-to-goal-line', [], 2]);
  expect(Math.abs(found.margin!.mm)).toBeLessThan(found.margin!.bandMm);
});

test('with a spare ball lying near, it asks which, nearest first', () => {
  const found = fumbled({ x: 540, y: 160 }, { x: 575, y: 140 })!;
  expect(found.doubt).toBe('two-balls');
  expect(found.answers.map(({ label }) => label)).toEqual(['Stopped at the 12', 'Stopped at the 17']);
});

test('with no ball in sight, it says nothing', () => {
  expect(fumbled()).toBeUndefined();
});
