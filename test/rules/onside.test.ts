import { inField } from '../../src/rules/index.ts';
import {
  board,
  declare,
  down,
  fieldGoal,
  GOAL,
  ground,
  hit,
  kickoff,
  kickoffDue,
  noBall,
  OWN_GOAL,
  offside,
  out,
  plays,
  run,
  scores,
  stops,
  toppled,
  toss,
  tryDue,
} from './table.ts';

const onside = declare('onside');
const option = declare('fourth-and-15');
const touch = (who, at) => kickoff([ground(34), hit(who, at)]);
const untouched = (end) => kickoff([ground(34)], end);
const late = (score, more = {}) => kickoffDue({ quarter: 4, score, ...more });
const noTime = (score) => late(score, { clock: 0 });
const scramble = kickoffDue({ settings: { onsideRecovery: 'run-the-board' } });
const reach = (team, x) => ({ type: 'reach', team, at: inField(x) });

plays([
  [
    'ON-1 ON-2 an unannounced short kick is illegal',
    kickoffDue(),
    [touch('teammate', 42)],
    'Away, 1st and 10 at the Home 45',
  ],
  [
    'ON-3 the clock runs from the kick',
    kickoffDue(),
    [onside, { ...touch('opponent', 41), seconds: 2 }],
    { clock: 98 },
  ],
  [
    'ON-4 ON-8 exactly 10 yards is enough, at any score',
    kickoffDue({ score: [21, 0] }),
    [onside, touch('teammate', 40)],
    'Home, 1st and 10 at the Home 40',
  ],
  [
    'ON-4 even if the ball then comes back',
    kickoffDue(),
    [onside, kickoff([ground(41), hit('teammate', 38)])],
    'Home, 1st and 10 at the Home 38',
  ],
  [
    'ON-5 PEN-6 an earlier touch gives up the ball at the kick',
    kickoffDue(),
    [onside, touch('teammate', 39.9)],
    'Away, 1st and 10 at the Home 30',
  ],
  [
    'ON-6 a penalty cancels the kick and is marked off',
    kickoffDue(),
    [onside, touch('teammate', 41), offside('home', 'last')],
    'Home to kick off from the Home 25',
  ],
  [
    "ON-7 the kickers' offside spends the attempt",
    kickoffDue(),
    [onside, offside('home'), onside],
    { refused: 'ON-7' },
  ],
  ['ON-7 and rules out fourth-and-15', late([0, 3]), [onside, offside('home'), option], { refused: 'ON-7' }],
  [
    "ON-7 the receivers' offside does not",
    kickoffDue(),
    [onside, offside('away'), onside, touch('teammate', 43)],
    'Away, 1st and 10 at the Home 35',
  ],
  [
    'ON-7 the next kickoff has a new attempt',
    kickoffDue(),
    [onside, offside('home'), kickoff([ground(GOAL)]), run(OWN_GOAL), onside],
    'Away to kick onside from the Away 20',
  ],
  [
    'ON-9 the receivers may touch it at any distance',
    kickoffDue(),
    [onside, touch('opponent', 36)],
    'Away, 1st and 10 at the Home 36',
  ],
  [
    'ON-9 untouched and short, it is theirs',
    kickoffDue(),
    [onside, untouched(stops(38))],
    'Away, 1st and 10 at the Home 38',
  ],
  [
    'ON-9 untouched at 10 yards, it is tossed for',
    kickoffDue(),
    [onside, untouched(stops(40)), toss('home')],
    'Home, 1st and 10 at the Home 40',
  ],
  [
    'ON-9 or the board is run for it',
    scramble,
    [onside, untouched(stops(44)), board(2), reach('home', 44)],
    { clock: 98, is: 'Home, 1st and 10 at the Home 44' },
  ],
  [
    'ON-9 where the kickers still need 10 yards',
    scramble,
    [onside, untouched(stops(37)), reach('home', 37)],
    'Away, 1st and 10 at the Home 30',
  ],
  [
    'ON-10 out of bounds, the receivers get the spot',
    kickoffDue(),
    [onside, untouched(out(38))],
    'Away, 1st and 10 at the Home 38',
  ],
  [
    'ON-10 or the PLUS-45 if that is better',
    kickoffDue(),
    [onside, untouched(out(60))],
    'Away, 1st and 10 at the Home 45',
  ],
  [
    'ON-10 over the goal line it is a touchback',
    kickoffDue(),
    [onside, untouched(stops(GOAL))],
    'Away, 1st and 10 at the Away 15',
  ],
  ['ON-11 a trailing team may snap from its 25', late([17, 21]), [option], 'Home, 4th and 15 at the Home 25'],
  ['ON-11 but not before the fourth quarter', late([17, 21], { quarter: 3 }), [option], { refused: 'ON-11' }],
  [
    'ON-12 after a safety the snap is from the 20',
    down(1, 10, 2, { quarter: 4, score: [14, 13] }),
    [run(OWN_GOAL), option],
    { ballOn: 20, lineToGain: 35 },
  ],
  [
    'ON-13 the play is timed',
    late([0, 7]),
    [option, board(4), run(41)],
    { clock: 96, is: 'Home, 1st and 10 at the Home 41' },
  ],
  [
    'ON-14 a try that levels the score ends the option',
    tryDue({ quarter: 4, score: [19, 20] }),
    [declare('try-1'), scores, option],
    { refused: 'ON-11' },
  ],
  ['ON-14 a penalty owed moves the snap', late([0, 7]), [offside('away'), option], 'Home, 4th and 15 at the Home 30'],
  [
    'ON-14 it may be used again',
    late([0, 30]),
    [option, scores, declare('try-1'), scores, option],
    'Home, 4th and 15 at the Home 25',
  ],
  [
    'ON-15 ON-16 nine behind with no time left, it is still offered',
    down(4, 5, 80, { quarter: 4, clock: 1, score: [0, 12] }),
    [board(2), fieldGoal([hit('through')])],
    { next: 'last-chance' },
  ],
  [
    'ON-16 ten behind, it is not',
    down(4, 5, 80, { quarter: 4, clock: 1, score: [0, 13] }),
    [board(2), fieldGoal([hit('through')])],
    { next: 'final' },
  ],
  ['ON-17 a first down is not enough', noTime([14, 21]), [option, run(90)], 'Final: Home 14, Away 21'],
  ['ON-17 a touchdown is', noTime([14, 21]), [option, scores, declare('try-2'), scores], 'Final: Home 22, Away 21'],
  [
    'ON-18 a failed try ends the game',
    noTime([13, 21]),
    [option, scores, declare('try-2'), run(98)],
    'Final: Home 19, Away 21',
  ],
  [
    'ON-19 so does a good one that falls short',
    noTime([13, 21]),
    [option, scores, declare('try-1'), scores],
    'Final: Home 20, Away 21',
  ],
  [
    'ON-19 a level score goes to overtime, even on a failed try',
    noTime([15, 21]),
    [option, scores, declare('try-1'), run(98)],
    'Coin toss for overtime',
  ],
  ['ON-19 the team may end the game instead', noTime([14, 21]), [{ type: 'concede' }], 'Final: Home 14, Away 21'],
  ['ON-19 it may not kick off', noTime([14, 21]), [kickoff([ground(GOAL)])], { refused: 'ON-19' }],
  ['ON-19 or kick onside', noTime([14, 21]), [onside], { refused: 'ON-19' }],
  [
    'ON-19 or kick a field goal on the play',
    noTime([19, 21]),
    [option, fieldGoal([hit('through')])],
    { refused: 'ON-19' },
  ],
  ['ON-19 a safety on the play brings no other', noTime([19, 21]), [option, run(OWN_GOAL)], 'Final: Home 19, Away 23'],
  [
    'ON-20 offside repeats the play',
    noTime([17, 21]),
    [option, run(30), offside('away', 'last')],
    'Home, 4th and 10 at the Home 30',
  ],
  [
    'ON-20 roughing gives another snap, even short of the line to gain',
    noTime([17, 21]),
    [option, noBall(), toppled(21)],
    { possession: 'home', ballOn: 36, next: 'down' },
  ],
  ['ON-20 which must still be a touchdown', noTime([17, 21]), [option, toppled(50), run(99)], { next: 'final' }],
]);
