import { expect, test } from 'vitest';
import { mark, summary } from '../../src/bench/throws/score.ts';
import { trialOf } from '../../src/bench/throws/trials.ts';
import { toYards } from '../../src/calibration/units.ts';
import { steps } from '../../src/maths/statistics.ts';

const trials = steps(1, 8).map(trialOf);
const picked = trials.find(({ call }) => call === 'interception');
const placeOf = (id: number) => toYards(picked.venue.field, picked.timeline.at(picked.launch).things[id].centre);
const award = { call: 'interception', at: placeOf(picked.hit.id) };

test('the throws are evenly crowded and open, at each frame rate', () => {
  const kinds = trials.map(({ crowded, fps }) => `${crowded} ${fps}`);
  expect(new Set(kinds).size).toBe(4);
  expect(kinds.slice(4)).toEqual(kinds.slice(0, 4));
});

test.each([
  ['right', [award]],
  ['withheld', [{ call: 'incomplete' }]],
  ['missed', []],
  ['false award', [{ ...award, call: 'complete' }]],
  ['false award', [{ ...award, at: placeOf(picked.hit.id === 11 ? 12 : 11) }]],
  ['false award', [award, award]],
])('an interception is graded %s', (grade, calls) => {
  expect(mark(picked, calls).grade).toBe(grade);
});

test('a passer who was stopped before he threw is counted, whatever came of the throw', () => {
  const snaps = [{ whistled: false }, { whistled: true }, { whistled: true, down: 'ruled' }];
  const figures = Object.fromEntries(
    summary(
      snaps.map((snap) => mark(picked, [award], snap)),
      true,
    ),
  );
  expect(
    ['whistled down', 'ruled down', 'put to the players'].map((how) => figures[`Untouched passers ${how}`][0]),
  ).toEqual(['2', '1', '0']);
});

test('a band is counted by whether it holds the true height', () => {
  const stated = (off: number) => ({ of: 'height at the contact', mm: picked.hit.at.z + off, bandMm: 5 });
  const marks = [-4, 3, 4, 6].map((off) => mark(picked, [{ ...award, margin: stated(off) }]));
  expect(summary(marks, false)).toContainEqual(['Truth in the 95% band, height of a hit', '75% (3 of 4)']);
});
