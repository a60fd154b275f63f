import { expect, test } from 'vitest';
import { undeclaredKick } from '../../../src/officiating/attempt.ts';
import { apply } from '../../../src/rules/index.ts';
import { type Kick, staged } from './kicks.ts';

function asked(kick: Kick, down = 4) {
  const { sighting, setting } = staged(kick);
  const state = { ...setting.state, declared: null, down };
  const answers = undeclaredKick(sighting, { ...setting, state })?.answers;
  for (const { events } of answers ?? []) expect(apply(state, events[0]!).ok).toBe(true);
  return answers?.map(({ label }) => label.split('.')[0]);
}

test('a kick that nobody declared is offered as a punt first from deep in its own half', () => {
  expect(asked({ kind: 'punt', line: 40, to: [75, 60], ms: 330 })?.slice(0, 2)).toEqual(['Punt', 'Field goal']);
});

test('a high one is offered as a field goal first when it goes through the posts', () => {
  expect(asked({ kind: 'field-goal', line: 80, to: [110, 15, 135], ms: 300 })?.slice(0, 2)).toEqual([
    'Field goal',
    'Punt',
  ]);
});

test('a low, short ball is left to be judged as a throw', () => {
  expect(asked({ kind: 'punt', line: 40, to: [60, 60], ms: 130 })).toBeUndefined();
});

test('on an early down, a lob is taken for a throw unless a kick is declared', () => {
  expect(asked({ kind: 'punt', line: 40, to: [75, 60], ms: 330 }, 2)).toBeUndefined();
});
