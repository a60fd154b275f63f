import { newGame } from '../../src/rules/index.ts';
import {
  board,
  down,
  elect,
  fieldGoal,
  GOAL,
  ground,
  hit,
  including,
  kickoff,
  kickoffDue,
  miss,
  OWN_GOAL,
  offside,
  pass,
  plays,
  run,
  scores,
  stops,
  timeout,
  toppled,
  toss,
  tryDue,
} from './table.ts';

const ends = (homeAttacks) => ({ type: 'ends', homeAttacks });
const wait = (seconds) => ({ type: 'wait', seconds });
const lastPlayOf = (quarter, more = {}) => down(2, 8, 40, { quarter, clock: 2, ...more });
const runsOut = [board(5), run(43)];
const running = { settings: { clock: 'running' } };
const counted = { clock: 5, settings: { timing: 'play-count' } };
const touchback = kickoff([ground(GOAL)]);

plays([
  [
    'BASE-13 the winner receives, and the loser picks an end',
    newGame(),
    [toss('away'), elect('receive'), ends('left')],
    { is: 'Home to kick off from the Home 30', homeAttacks: 'left' },
  ],
  ['BASE-13 or the winner kicks', newGame(), [toss('away'), elect('kick')], 'Home to choose an end'],
  ['BASE-13 nothing is played before the toss', newGame(), [touchback], { refused: 'BASE-33' }],
  [
    'BASE-11 BASE-14 the first receivers kick off the second half',
    newGame({ quarterSeconds: 1 }),
    [toss('home'), elect('receive'), ends('right'), touchback, ...runsOut, ...runsOut],
    { quarter: 3, is: 'Home to kick off from the Home 30' },
  ],
  ['BASE-11 the higher score wins', lastPlayOf(4, { score: [3, 7] }), runsOut, 'Final: Home 3, Away 7'],
  ['BASE-12 ends change after a quarter', lastPlayOf(1), runsOut, { homeAttacks: 'left', ballOn: 43 }],
  [
    'BASE-12 or not until half-time',
    lastPlayOf(1, { settings: { changeEnds: 'half-time' } }),
    runsOut,
    { homeAttacks: 'right' },
  ],
  ['BASE-12 when they do', lastPlayOf(2, { settings: { changeEnds: 'half-time' } }), runsOut, { homeAttacks: 'left' }],
  ['BASE-12 or never', lastPlayOf(2, { settings: { changeEnds: 'never' } }), runsOut, { homeAttacks: 'right' }],
  ['BASE-16 a quarter is 180 seconds', lastPlayOf(1), runsOut, { quarter: 2, clock: 180 }],
  [
    'BASE-17 the clock counts each run of the board, and no waiting',
    down(1, 10, 30),
    [board(2.5), pass(hit('skill', 35)), board(3), run(38), wait(20)],
    { clock: 94.5 },
  ],
  [
    'BASE-17 a running clock counts the wait after a tackle',
    down(1, 10, 30, running),
    [board(3), run(33), wait(20)],
    { clock: 77 },
  ],
  [
    'BASE-17 and can end a quarter between downs',
    lastPlayOf(1, running),
    [run(43), wait(5)],
    { quarter: 2, clock: 180, clockRunning: false },
  ],
  ...Object.entries({
    'an incompletion': [miss, miss, miss],
    'the wall': [run(33, 'wall')],
    'a score': [scores],
    'a change of possession': [pass(hit('opponent', 40)), run(38)],
    'a penalty': [toppled(33)],
    'a timeout': [run(33), timeout('away')],
  }).map(([cause, events]) => [
    `BASE-17 a running clock is halted by ${cause}`,
    down(1, 10, 30, running),
    [...events, wait(20)],
    { clock: 100 },
  ]),
  [
    'BASE-18 a counted quarter has 15 plays',
    lastPlayOf(1, { ...counted, clock: 1 }),
    [run(43)],
    { quarter: 2, clock: 15 },
  ],
  [
    'BASE-18 a play uses one count, however long',
    down(1, 10, 30, counted),
    [board(9), miss, pass(hit('skill', 35)), run(38)],
    { clock: 4 },
  ],
  ['BASE-18 an erased down uses none', down(1, 10, 30, counted), [run(38), offside('away', 'last')], { clock: 5 }],
  ['BASE-18 nor does an unreturned kickoff', kickoffDue(counted), [touchback], { clock: 5 }],
  ['BASE-18 but a returned one does', kickoffDue(counted), [kickoff([ground(90)], stops(90)), run(70)], { clock: 4 }],
  [
    'BASE-19 a play is finished after time expires',
    lastPlayOf(2),
    [board(9), miss, pass(hit('opponent', 50)), board(4)],
    { quarter: 2, clock: 0, awaits: 'return' },
  ],
  [
    'BASE-20 the series carries into the next quarter',
    lastPlayOf(3),
    runsOut,
    { quarter: 4, is: 'Home, 3rd and 5 at the Home 43' },
  ],
  [
    'BASE-20 so does a kickoff',
    lastPlayOf(1),
    [board(2), fieldGoal([hit('through')])],
    { quarter: 2, is: 'Home to kick off from the Home 30' },
  ],
  [
    'BASE-21 a kickoff due at half-time is dropped',
    lastPlayOf(2),
    [board(5), run(OWN_GOAL)],
    { quarter: 3, is: 'Away to kick off from the Away 30' },
  ],
  [
    'BASE-21 nothing is played after the end',
    lastPlayOf(4, { score: [7, 0] }),
    [...runsOut, run(50)],
    { reason: including('game is over') },
  ],
  [
    'BASE-22 roughing as the half ends gives an untimed down',
    lastPlayOf(2),
    [board(5), toppled(43)],
    { quarter: 2, clock: 0, ballOn: 58 },
  ],
  ['BASE-22 only one', lastPlayOf(2), [board(5), toppled(43), run(70)], { quarter: 3 }],
  [
    'BASE-22 which a returner gets too',
    lastPlayOf(4, { score: [1, 0] }),
    [board(5), pass(hit('opponent', 50)), toppled(45)],
    { quarter: 4, is: 'Away, 1st and 10 at the Home 30' },
  ],
  [
    'BASE-22 but not a team that has lost the ball on downs',
    down(4, 30, 20, { clock: 1 }),
    [board(5), toppled(22)],
    { quarter: 3 },
  ],
  ['BASE-22 and not after the first quarter', lastPlayOf(1), [board(5), toppled(43)], { quarter: 2, clock: 180 }],
  ['BASE-23 a team has three timeouts', down(1, 10, 30), Array(4).fill(timeout('home')), { refused: 'BASE-23' }],
  [
    'BASE-23 which are renewed at half-time and do not add up',
    lastPlayOf(2),
    [timeout('home'), ...runsOut],
    { timeouts: { home: 3, away: 3 } },
  ],
  ['BASE-23 none is taken during a play', down(1, 10, 30), [miss, timeout('home')], { refused: 'BASE-23' }],
  ['BASE-23 or in overtime', tryDue({ quarter: 5 }), [timeout('home')], { refused: 'BASE-23' }],
]);
