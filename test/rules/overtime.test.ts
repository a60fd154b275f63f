import { expect } from 'vitest';
import {
  board,
  declare,
  down,
  elect,
  hit,
  including,
  noBall,
  OWN_GOAL,
  offside,
  pass,
  plays,
  run,
  STRIPE,
  scores,
  toss,
  tryDue,
} from './table.ts';

const round = (settings = {}) => tryDue({ quarter: 5, score: [20, 20], settings });
const made = (value) => [declare(`try-${value}`), scores];
const failed = (value) => [declare(`try-${value}`), run(STRIPE)];
const scoreless = [...failed(1), ...failed(2)];
const level = down(1, 10, 40, { quarter: 4, clock: 1, score: [20, 20] });
const runsOut = [board(3), run(42)];

plays([
  ['OT-1 OT-2 a level game goes to a toss', level, runsOut, { quarter: 5, next: 'toss' }],
  ['OT-3 the winner may go second', level, [...runsOut, toss('away'), elect('go-second')], 'Home to choose a try'],
  ['OT-3 or first', level, [...runsOut, toss('away'), elect('go-first')], 'Away to choose a try'],
  ['OT-3 but not receive', level, [...runsOut, toss('away'), elect('receive')], { refused: 'OT-3' }],
  ['OT-4 the second team must outbid a failed try too', round(), [...failed(1), declare('try-1')], { refused: 'OT-4' }],
  ['OT-5 the first team may not try for 3', round(), [declare('try-3')], { refused: 'OT-5' }],
  ['OT-5 and its 2 forces a 3', round(), [...made(2), declare('try-2')], { refused: 'OT-4' }],
  [
    'OT-6 values are compared, not spots',
    round(),
    [declare('try-1'), noBall(), noBall(), scores, ...made(2)],
    'Final: Home 21, Away 22',
  ],
  [
    'OT-7 two failures are a tie',
    round(),
    scoreless,
    { next: 'final', rulings: expect.arrayContaining([expect.objectContaining({ text: including('a tie') })]) },
  ],
  ['OT-3 only a toss winner chooses', level, [...runsOut, elect('go-first')], { refused: 'BASE-33' }],
  ['OT-7 one score wins', round({ season: 'post' }), [...made(1), ...failed(3)], 'Final: Home 21, Away 20'],
  [
    'OT-8 OT-9 the postseason goes on, in reverse order',
    round({ season: 'post' }),
    [...scoreless, declare('try-1')],
    'Away, 1-point try from the Home 2',
  ],
  ['OT-9 or the same order', round({ season: 'post', overtimeOrder: 'same' }), scoreless, 'Home to choose a try'],
  ['OT-9 or by a new toss', round({ season: 'post', overtimeOrder: 'new-toss' }), scoreless, 'Coin toss for overtime'],
  [
    'OT-10 the second try is played though the defense has scored',
    round(),
    [declare('try-2'), pass(hit('opponent', 96)), run(OWN_GOAL, 'untouched')],
    { score: [20, 22], quarter: 5, is: 'Away to choose a try' },
  ],
  [
    'OT-10 PEN-9 a foul on the last try reopens the game',
    round(),
    [...scoreless, offside('home', 'last')],
    'Away, 2-point try from the Home 2',
  ],
]);
