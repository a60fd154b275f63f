import { expect, test } from 'vitest';
import { ballSteps } from '../../../src/officiating/account/ball-steps.ts';
import { NOTHING_TOLD } from '../../../src/officiating/tap.ts';
import { readLineUp } from '../../../src/officiating/teams/line-up.ts';
import { apply } from '../../../src/rules/index.ts';
import { type Kick, staged } from './kicks.ts';

/** The kinds that a ball is taken for, likeliest first, if the likeliest is a kick. */
function asked(kick: Kick, down = 4) {
  const { sighting, setting } = staged(kick);
  const state = { ...setting.state, declared: null, down };
  const pieces = setting.figures.map((figure) => ({ ...figure, kind: 'player', look: [] }));
  const episode = { is: 'ball', from: sighting.streaks[0], pieces, sighting, hand: 'steady' };
  const lineUp = readLineUp(pieces, setting.table.field, state.settings);
  const told = { ...NOTHING_TOLD, roles: setting.figures };
  const play = { rig: setting.table, state, lineUp, toward: 'right', episodes: [episode], told };
  const steps = ballSteps(episode, { play, index: 0, state, steps: [], isOver: false, search: 'usual' });
  const answers = steps.sort((a, b) => a.cost - b.cost).map(({ answer }) => answer);
  for (const { events } of answers) expect(apply(state, events[0]!).ok).toBe(true);
  const kinds = [...new Set(answers.map(({ label }) => label.split('.')[0]))];
  return ['Punt', 'Field goal'].includes(kinds[0]) ? kinds : undefined;
}

test('a kick that nobody declared is offered as a punt first from deep in its own half', () => {
  expect(asked({ kind: 'punt', line: 40, to: [75, 60], ms: 330 })?.slice(0, 2)).toEqual(['Punt', 'Field goal']);
});

test.each([
  ['low', 95, 260],
  ['high', 135, 300],
])('a %s one is offered as a field goal first when it goes through the posts', (_, z, ms) => {
  expect(asked({ kind: 'field-goal', line: 80, to: [110, 15, z], ms })?.slice(0, 2)).toEqual(['Field goal', 'Punt']);
});

test('a low, short ball is left to be judged as a throw', () => {
  expect(asked({ kind: 'punt', line: 40, to: [60, 60], ms: 130 })).toBeUndefined();
});

test('on an early down, a lob is taken for a throw unless a kick is declared', () => {
  expect(asked({ kind: 'punt', line: 40, to: [75, 60], ms: 330 }, 2)).toBeUndefined();
});
