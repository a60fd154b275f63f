import { inEndZone } from '../../../src/rules/index.ts';
import {
  declare,
  down,
  fieldGoal,
  GOAL,
  ground,
  hit,
  including,
  miss,
  OWN_GOAL,
  out,
  plays,
  stops,
  toss,
} from '../table.ts';

const fourth = down(4, 5, 75);
const MISSED = 'Away, 1st and 10 at the Away 25';
const [frame, support, through] = ['frame', 'support', 'through'].map((part) => hit(part));
const wide = fieldGoal([ground(GOAL)]);
const blocked = (end) => fieldGoal([hit('opponent', 70)], end);

plays([
  [
    'FG-3 BASE-8 BASE-10 the third kick can score 3',
    fourth,
    [wide, wide, fieldGoal([through])],
    { score: [3, 0], is: 'Home to kick off from the Home 30' },
  ],
  ['FG-3 a missed kick cannot turn into a pass', fourth, [wide, miss], { reason: including('kick again') }],
  ['FG-3 nor a missed throw into a kick', fourth, [miss, wide], { reason: including('throw again') }],
  [
    'FG-4 FG-7 a block ends the attempts, where the ball stops',
    fourth,
    [blocked(stops(54))],
    'Away, 1st and 10 at the Away 46',
  ],
  ['FG-5 a rebound off the U ends them', fourth, [fieldGoal([frame, ground(GOAL)])], MISSED],
  [
    'FG-6 the support does not, whatever follows',
    fourth,
    [fieldGoal([support, frame, through])],
    { attempts: 2, score: [0, 0] },
  ],
  [
    "FG-7 a block into the kickers' end zone is tossed for",
    fourth,
    [blocked(stops(OWN_GOAL)), toss('away')],
    { score: [0, 6] },
  ],
  ['FG-8 a blocked kick past the line is a miss', fourth, [blocked(stops(90))], MISSED],
  [
    'FG-9 FG-11 three misses give up the ball at the line, on any down',
    down(1, 10, 88),
    [wide, wide, wide],
    'Away, 1st and 10 at the Away 12',
  ],
  ['FG-9 so does giving up', fourth, [wide, { type: 'give-up' }], MISSED],
  ['FG-10 in off the U is good', fourth, [fieldGoal([frame, through])], { score: [3, 0] }],
  ['FG-10 over on the bounce is not', fourth, [fieldGoal([ground(99), through])], { attempts: 2 }],
  ['FG-12 a blocked kick never scores', fourth, [fieldGoal([hit('teammate', 75), through], out(GOAL))], MISSED],
  [
    'FG-12 a defender in his end zone can block',
    down(4, 2, 98),
    [fieldGoal([hit('opponent', inEndZone('far', 2))], stops(90))],
    'Away, 1st and 10 at the Away 10',
  ],
  ['FG-12 one more than 5 yards off cannot', fourth, [fieldGoal([hit('opponent', 81)])], { attempts: 2 }],
  ['FG-14 it may be tried from the 3', down(1, 10, 3), [fieldGoal([through])], { score: [3, 0] }],
  ['FG-14 but no deeper', down(1, 10, 2.5), [declare('field-goal')], { refused: 'FG-14' }],
  [
    'FG-7 PUNT-12 blocked and out of bounds behind the line, it is dead there',
    fourth,
    [blocked(out(60))],
    'Away, 1st and 10 at the Away 40',
  ],
  [
    'FG-7 PUNT-8 or comes out to the 35, as a punt would',
    fourth,
    [blocked(out(68))],
    'Away, 1st and 10 at the Away 35',
  ],
  ['FG-8 but out past the line is a miss', fourth, [blocked(out(80))], MISSED],
  ['FG-12 a block needs a resting place', fourth, [blocked()], { refused: 'FG-12' }],
]);
