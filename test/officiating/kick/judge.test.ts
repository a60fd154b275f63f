import { describe, expect, test } from 'vitest';
import type { Sighting } from '../../../src/observations/sighting.ts';
import { judgeKick } from '../../../src/officiating/kick/judge.ts';
import { judged, type Kick, staged } from './kicks.ts';

const kickoff = (to: Kick['to'], more?: Partial<Kick>): Kick => ({ kind: 'kickoff', line: 30, to, ms: 380, ...more });
const onside = (to: Kick['to'], more?: Partial<Kick>): Kick => ({ kind: 'onside', line: 30, to, ms: 110, ...more });
const punt = (line: number, to: Kick['to'], more?: Partial<Kick>): Kick => ({
  kind: 'punt',
  line,
  to,
  ms: 330,
  ...more,
});
const fieldGoal = (to: Kick['to'], more?: Partial<Kick>): Kick => ({
  kind: 'field-goal',
  line: 80,
  to,
  ms: 240,
  ...more,
});

describe('a clear kick is called', () => {
  test.each<[string, string, string, Kick]>([
    ['KO-10', 'a kickoff that stops in the field', 'returnable', kickoff([83, 40])],
    ['KO-10', 'the same toward the left', 'returnable', kickoff([83, 40], { toward: 'left' })],
    ['KO-9', 'a kickoff that lands short and rolls past the 20', 'illegal-kickoff', kickoff([77, 40])],
    [
      'KO-9',
      'a kickoff that hits a blocker',
      'illegal-kickoff',
      kickoff([70, 0, 22], { ms: 260, figures: [['defense', 70, 0]] }),
    ],
    ['KO-13', 'a kickoff over the goal line on the fly', 'major-touchback', kickoff([104, 100])],
    ['KO-14', 'a kickoff that bounces over it', 'minor-touchback', kickoff([97, -100], { toward: 'left' })],
    ['KO-18', 'a kickoff that rolls out', 'illegal-kickoff', kickoff([84, 207])],
    ['KO-18', 'a kickoff that flies out and lands beside the end zone', 'illegal-kickoff', kickoff([104, 255])],
    [
      'ON-9',
      'an onside kick that touches a receiver',
      'recovered',
      onside([44, 30, 20], { figures: [['defense', 44, 30]] }),
    ],
    [
      'ON-4',
      'one that touches a kicker past ten yards',
      'recovered',
      onside([44, 30, 20], { figures: [['offense', 44, 30]] }),
    ],
    [
      'ON-5',
      'one that touches a kicker too soon',
      'illegal-onside',
      onside([36, 70, 20], { figures: [['offense', 36, 70]] }),
    ],
    ['ON-9', 'one that stops untouched', 'dead', onside([42, 30], { figures: [['defense', 44, -60]] })],
    ['ON-10', 'one that goes out', 'dead', onside([42, 205], { ms: 190 })],
    ['PUNT-5', 'a punt that stops untouched', 'dead', punt(40, [75, 60], { figures: [['defense', 82, -40]] })],
    ['PUNT-9', 'a punt into the end zone', 'major-touchback', punt(60, [98, 90])],
    ['PUNT-8', 'a punt out inside the 35', 'major-touchback', punt(45, [78, 225])],
    ['PUNT-12', 'a punt out short of the 35', 'dead', punt(25, [55, -225])],
    ['PUNT-4', 'a punt that hits a returner', 'returnable', punt(40, [75, 60, 24], { figures: [['defense', 75, 60]] })],
    ['PUNT-4', 'one that rolls into him', 'returnable', punt(40, [72, 0], { figures: [['defense', 78, 0]] })],
    [
      'PUNT-5',
      'a punt that hits a teammate downfield',
      'dead',
      punt(40, [75, 60, 24], { figures: [['offense', 75, 60]] }),
    ],
    ['PUNT-6', 'a punt into a rusher', 'blocked', punt(40, [39, 0, 25], { ms: 70, figures: [['defense', 39, 0]] })],
    [
      'PUNT-13',
      'a punt into its own line',
      'blocked',
      punt(40, [38, 0, 25], { ms: 70, figures: [['offense', 38, 0]] }),
    ],
    ['FG-10', 'a field goal', 'good', fieldGoal([110, 15, 95])],
    ['FG-10', 'the same toward the left', 'good', fieldGoal([110, -15, 95], { toward: 'left' })],
    ['FG-11', 'a wide one', 'no-good', fieldGoal([110, 80, 90])],
    ['FG-11', 'one under the bar', 'no-good', fieldGoal([110, 25, 20])],
    ['FG-11', 'one that bounces short', 'no-good', fieldGoal([103, 20])],
    ['FG-5', 'one that rebounds off an upright', 'no-good', fieldGoal([110, 50, 90])],
    ['FG-5', 'one that rebounds off the bar', 'no-good', fieldGoal([110, 28, 48])],
    ['FG-6', 'one that hits the support', 'no-good', fieldGoal([110, 0, 20])],
    ['FG-12', 'one into a rusher', 'blocked', fieldGoal([78, 0, 25], { ms: 60, figures: [['defense', 78, 0]] })],
  ])('%s: %s is %s', (rule, _, verdict, kick) => {
    const call = judged(kick);
    expect([call.call, call.doubt], call.seen).toEqual([verdict, null]);
    expect(call.rules).toContain(rule);
    expect(call.answers).toEqual([]);
  });

  test('with the resting place of a kickoff', () => {
    const { at, stop, straddle } = judged(kickoff([83, 40]));
    expect(Math.hypot(7 * at!.x - stop.x, 7 * at!.y - stop.y)).toBeLessThan(2);
    expect(straddle).toBe(false);
  });

  test('BND-5: with the place where a punt crossed the sideline, not where it landed', () => {
    expect(judged(punt(25, [55, -250])).at!.x).toBeCloseTo(11 + (44 * 215) / 250, 0);
  });

  test('ON-3: with the seconds that an onside kick was live', () => {
    const { events } = judged(onside([44, 30, 20], { figures: [['defense', 44, 30]] }));
    expect(events).toMatchObject([{ seconds: expect.closeTo(0.1, 1) }]);
  });
});

describe('BASE-31: a kick is put to the table', () => {
  test.each<[string, string, string[], Kick]>([
    ['landing on the 20', 'close-to-the-20', ['KO-9', 'KO-10'], kickoff([80.1, 40])],
    ['landing on the goal line', 'close-to-goal-line', ['KO-13', 'KO-14'], kickoff([100.7, 100])],
    ['going out at the 35', 'close-to-the-35', ['PUNT-8', 'BND-5'], punt(25, [70, 235])],
  ])('for %s, with both answers and the margin', (_, doubt, rules, kick) => {
    const call = judged(kick);
    expect([call.doubt, call.events], call.seen).toEqual([doubt, []]);
    expect(call.offered.flat()).toEqual(expect.arrayContaining(rules));
    expect(Math.abs(call.evidence.margin!.mm)).toBeLessThan(call.evidence.margin!.bandMm);
  });

  const lost = (seen: Sighting): Sighting => ({ ...seen, rest: undefined, streaks: seen.streaks.slice(0, -10) });
  const damaged = (seen: Sighting): Sighting => ({
    ...seen,
    exposures: seen.exposures.map((each) => (each.frame === 20 ? { ...each, afterLoss: true } : each)),
  });
  test.each<[string, Kick]>([
    ['ball-lost', kickoff([83, 40], { spoil: lost })],
    ['frames-missing', kickoff([83, 40], { spoil: damaged })],
    ['figure-unsure', punt(40, [75, 60, 24], { figures: [['defense', 75, 60, { sure: false }]] })],
  ])('as %s', (doubt, kick) => {
    const call = judged(kick);
    expect([call.doubt, call.events]).toEqual([doubt, []]);
    expect(call.answers).not.toEqual([]);
  });

  test('when something that is not a known figure turned it', () => {
    const { sighting, setting } = staged(punt(40, [75, 60, 24], { figures: [['defense', 75, 60]] }));
    expect(judgeKick(sighting, { ...setting, figures: [] })).toMatchObject({ doubt: 'path-unclear', events: [] });
  });
});

test('a ball tossed back toward the kicker gets no call', () => {
  const { sighting } = staged(kickoff([83, 40], { toward: 'left' }));
  expect(judgeKick(sighting, staged(kickoff([83, 40])).setting)).toBeUndefined();
});

test('PUNT-7: a block in the end zone is called as a block', () => {
  const call = judged(punt(6, [-2.5, 100, 22], { ms: 110, figures: [['defense', -2.5, 100]] }));
  expect([call.call, call.doubt]).toEqual(['blocked', null]);
  expect(call.rules).toContain('PUNT-7');
});
