import { expect, test } from 'vitest';
import { ruleOnSighting } from '../../../src/bench/throws/referees.ts';
import { trialOf } from '../../../src/bench/throws/trials.ts';

test.each([
  ['hits a receiver before its first streak, and drops onto a lineman', 5206],
  ['goes from a receiver to two others between frames', 5347],
  ["skims a lineman's helmet, and hits a defender within the frame", 10296],
])('PASS-10: a throw that %s is not given to the later figure', (_, seed) => {
  expect(ruleOnSighting(trialOf(seed))).toMatchObject([{ call: 'incomplete', doubt: 'two-at-once' }]);
});

test('PASS-10: with no shadow, a short hop into a defender is not taken for an interception', () => {
  expect(ruleOnSighting(trialOf(40077))).toMatchObject([{ call: 'incomplete', doubt: 'may-have-bounced' }]);
});

test.each([30373, 50108])('PASS-10: a throw that skims one base is not given to the next figure (seed %i)', (seed) => {
  expect(ruleOnSighting(trialOf(seed))).toMatchObject([{ call: 'incomplete', doubt: 'which-figure' }]);
});

test.each([
  ['glances off a helmet between its first two streaks', 70403],
  ["skips off a lineman's base where it seems to bounce", 71722],
  ['bounces and clips a base in one frame', 50439],
])('PASS-10: a throw that %s is awarded to nobody', (_, seed) => {
  expect(ruleOnSighting(trialOf(seed))).toMatchObject([{ call: 'incomplete', doubt: expect.any(String) }]);
});
