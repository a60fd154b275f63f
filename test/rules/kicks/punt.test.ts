import { onStripe } from '../../../src/rules/index.ts';
import {
  board,
  declare,
  down,
  GOAL,
  ground,
  hit,
  including,
  OWN_GOAL,
  out,
  plays,
  punt,
  run,
  STRIPE,
  stops,
  toss,
} from '../table.ts';

const fourth = down(4, 8, 30);
const MAJOR = 'Away, 1st and 10 at the Away 35';
const blocker = hit('opponent', 22);
const touched = punt([ground(70), hit('opponent', 78)], stops(84));

plays([
  [
    'PUNT-4 PUNT-15 a touched punt is returned from the figure',
    fourth,
    [touched],
    { awaits: 'return', play: { stage: { from: { x: 78 } } } },
  ],
  [
    'PUNT-5 any other is dead where it stops',
    fourth,
    [punt([ground(70)], stops(94))],
    'Away, 1st and 10 at the Away 6',
  ],
  [
    "PUNT-6 a blocked punt is the receivers', with no toss",
    fourth,
    [punt([blocker], stops(8))],
    'Away, 1st and goal at the Home 8',
  ],
  [
    'PUNT-7 in the end zone the kickers win a safety',
    fourth,
    [punt([blocker], stops(OWN_GOAL)), toss('home')],
    { score: [0, 2] },
  ],
  ['PUNT-7 and the receivers a touchdown', fourth, [punt([blocker], stops(OWN_GOAL)), toss('away')], { score: [0, 6] }],
  ['PUNT-8 out inside the 35 comes out to it', fourth, [punt([ground(84)], out(91))], MAJOR],
  ['PUNT-9 rolling over the goal line is a major touchback', fourth, [punt([ground(90)], stops(GOAL))], MAJOR],
  [
    'PUNT-10 GL-4 so is stopping partly past the stripe',
    fourth,
    [punt([ground(90)], stops(onStripe('far', true)))],
    MAJOR,
  ],
  [
    'PUNT-11 GL-6 with no part past, it is at the 1',
    fourth,
    [punt([ground(90)], stops(STRIPE))],
    'Away, 1st and 10 at the Away 1',
  ],
  ['PUNT-12 out short of the 35 stays there', fourth, [punt([ground(50)], out(58))], 'Away, 1st and 10 at the Away 42'],
  ["PUNT-12 out of the kickers' end zone is a safety", fourth, [punt([blocker], out(OWN_GOAL))], { score: [0, 2] }],
  [
    'PUNT-13 a defender 5 yards past the line blocks',
    fourth,
    [punt([hit('opponent', 35)], stops(50))],
    'Away, 1st and 10 at the 50',
  ],
  ['PUNT-13 one farther off is a returner', fourth, [punt([hit('opponent', 35.1)])], { awaits: 'return' }],
  ['PUNT-13 so is one hit after a bounce', fourth, [punt([ground(25), hit('opponent', 31)])], { awaits: 'return' }],
  [
    'PUNT-13 a teammate on the line blocks, and a later touch is no return',
    fourth,
    [punt([hit('teammate', 30), hit('opponent', 45)], stops(46))],
    'Away, 1st and 10 at the Home 46',
  ],
  ['PUNT-13 a blocked punt can roll for a touchback', fourth, [punt([blocker], stops(GOAL))], MAJOR],
  [
    'PUNT-14 the path after a touch is ignored',
    fourth,
    [punt([hit('opponent', 95), ground(GOAL)], out(GOAL))],
    { awaits: 'return' },
  ],
  ['PUNT-14 a touch in the end zone is too late', fourth, [punt([ground(95), hit('opponent', GOAL)])], MAJOR],
  [
    'PUNT-14 a teammate downfield changes nothing',
    fourth,
    [punt([hit('teammate', 70)], stops(80))],
    'Away, 1st and 10 at the Away 20',
  ],
  [
    'PUNT-15 the ball may be taken at the touch',
    fourth,
    [touched, { type: 'no-return' }],
    'Away, 1st and 10 at the Away 22',
  ],
  [
    'PUNT-15 or the returner is moved to the ball',
    down(4, 8, 30, { settings: { puntReturner: 'moved-to-ball' } }),
    [touched],
    { prompts: including('with the ball at the Away 16') },
  ],
  ['PUNT-16 on any down', down(1, 10, 30), [punt([], stops(70))], 'Away, 1st and 10 at the Away 30'],
  ['PUNT-16 with one attempt', fourth, [touched, touched], { refused: 'BASE-33' }],
  [
    'PUNT-17 the punter can be tackled',
    fourth,
    [declare('punt'), board(2), run(17)],
    'Away, 1st and 10 at the Home 17',
  ],
  [
    'PUNT-18 a rebound from the end zone is still a touchback',
    fourth,
    [punt([ground(GOAL), hit('opponent', 97)], stops(96))],
    MAJOR,
  ],
  [
    "PUNT-18 an unblocked punt in the kickers' end zone is tossed for",
    fourth,
    [punt([ground(5)], stops(OWN_GOAL)), toss('away')],
    { score: [0, 6] },
  ],
  [
    'PUNT-15 a return that has begun must be finished',
    fourth,
    [touched, run(70, 'untouched'), { type: 'no-return' }],
    { refused: 'PUNT-15' },
  ],
  [
    'PUNT-6 a block is announced as one',
    fourth,
    [punt([blocker], stops(20))],
    { rulings: [{ kind: 'blocked' }, { rules: ['PUNT-6'] }, { kind: 'next' }] },
  ],
  [
    'PUNT-16 not by a carrier who has crossed the line',
    fourth,
    [run(33, 'untouched'), touched],
    { reason: including('past the line') },
  ],
  [
    'GL-8 a returner touched in the end zone he attacks has scored',
    down(4, 8, 6),
    [punt([ground(2), hit('opponent', OWN_GOAL)])],
    { score: [0, 6] },
  ],
  ['PUNT-5 an untouched punt needs a resting place', fourth, [punt([ground(70)])], { refused: 'PUNT-5' }],
  [
    'PUNT-15 the figure touched is told to return it',
    fourth,
    [touched],
    { prompts: including('from where he stands') },
  ],
]);
