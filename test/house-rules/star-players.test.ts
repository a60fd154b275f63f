import { expect, test } from 'vitest';
import { BLOOD_BOWL } from '../../src/house-rules/blood-bowl/aide.ts';
import { after, answers, asks, refused, says } from './table.ts';

const TEAM = 'players team=home players=Ada:4,Bo,Cy,Di';
const spp = (player, feat = 'touchdown') => `spp team=home player=${player} for=${feat}`;
const mvp = (more = '') => `mvp team=home${more}`;

answers(BLOOD_BOWL, [
  ['BB-41 points are added at once', [TEAM, spp('Bo'), spp('Bo', 'completion')], says('has 4')],
  ['BB-42 reaching a threshold calls for a skill', [TEAM, spp('Ada', 'casualty')], asks('reached 6')],
  [
    'BB-42 which is his from then on',
    [TEAM, spp('Ada'), 'skill dice=55', 'skill skill=Guard'],
    says('a double, and has Guard'),
  ],
  [
    'BB-42 a threshold gives one skill',
    [TEAM, spp('Ada'), 'skill dice=12 skill=Block', spp('Ada'), 'skill'],
    refused('BB-42'),
  ],
  ['BB-42 a list entered late still earns it', [spp('Ada'), TEAM], asks('Ada is owed')],
  ['BB-43 the first award says that its value is assumed', [TEAM, spp('Bo')], says("the rulebook's are assumed")],
  [
    'BB-43 unless the table has given its own',
    ['settings touchdown=3', TEAM, spp('Bo')],
    { said: expect.not.stringContaining('assumed') },
  ],
  ['BB-43 the values can be changed', ['settings touchdown=4 thresholds=4,8', TEAM, spp('Bo')], asks('reached 4')],
  ['BB-44 the draws follow the match', [TEAM, mvp()], refused('BB-44')],
  ['BB-44 once', [TEAM, 'end', mvp(), mvp()], refused('BB-44')],
  ['BB-45 among the active players', [TEAM, 'end', mvp(' random=Ed')], refused('BB-45')],
  [
    'BB-46 the random award does not qualify its winner',
    [TEAM, spp('Bo'), 'end', mvp(' random=Cy focused=Cy')],
    refused('BB-46'),
  ],
  ['BB-47 but he stays in if he earned SPP in play', [TEAM, spp('Bo'), 'end', mvp(' random=Bo')], { focused: 'Bo' }],
  [
    'BB-47 unless the table bars him',
    ['settings randomMvpBarred', TEAM, spp('Bo'), spp('Cy'), 'end', mvp(' random=Bo focused=Bo')],
    refused('BB-46'),
  ],
  ['BB-48 with no SPP earned, all are in the draw', [TEAM, 'end', mvp(' focused=Di')], { focused: 'Di' }],
  ['BB-48 or nobody is', ['settings emptyFocusedDraw=no-award', TEAM, 'end', mvp()], { focused: null }],
]);

test('BB-45 BB-46 the odds are equal, however many points a player earned', () => {
  const DRAWS = 400;
  const match = [TEAM, spp('Bo'), spp('Bo'), spp('Cy', 'completion'), 'end', mvp()];
  const draws = Array.from({ length: DRAWS }, (_, seed) => after(BLOOD_BOWL, match, seed));
  const share = (award, name) => draws.filter((draw) => draw[award] === name).length / DRAWS;
  for (const name of ['Ada', 'Bo', 'Cy', 'Di']) expect(share('random', name)).toBeCloseTo(0.25, 1);
  expect(share('focused', 'Bo')).toBeCloseTo(0.5, 1);
  expect(share('focused', 'Bo') + share('focused', 'Cy')).toBe(1);
});
