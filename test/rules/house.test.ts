import { expect, test } from 'vitest';
import { choices, inField, newGame, settingsSchema } from '../../src/rules/index.ts';
import {
  after,
  board,
  declare,
  down,
  elect,
  fieldGoal,
  ground,
  hit,
  including,
  kickoff,
  kickoffDue,
  miss,
  OWN_GOAL,
  offside,
  out,
  pass,
  plays,
  punt,
  run,
  scores,
  stops,
  timeout,
  toppled,
  toss,
  tryDue,
} from './table.ts';

const under = (settings, more = {}) => ({ settings, ...more });
const first = (settings, ballOn = 30, more = {}) => down(1, 10, ballOn, under(settings, more));
/** Some ruling has this house rule first among its rules. */
const cites = (id) =>
  expect.arrayContaining([expect.objectContaining({ rules: expect.toSatisfy(([rule]) => rule === id) })]);
const [wide, good] = [fieldGoal([]), fieldGoal([hit('through')])];
const kicked = (more = {}) => tryDue(under({ kickedTryPoints: 1, kickedTryYards: 15, ...more }));
const other = (team, yards, costsDown, play = 'this') => ({ type: 'foul', play, other: { team, yards, costsDown } });
const lateral = (x) => ({ type: 'lateral', at: inField(x) });
const wait = (seconds) => ({ type: 'wait', seconds });
const overtime = (settings) => tryDue(under(settings, { quarter: 5 }));
const deferred = [toss('home'), elect('defer'), elect('receive'), { type: 'ends', homeAttacks: 'left' }];
const [PENALTIES, LATERALS, NO_STOP] = [{ otherPenalties: true }, { laterals: true }, { clock: 'never-stops' }];

plays([
  [
    'HOUSE-1 one miss uses the down',
    first({ passAttempts: 1 }),
    [miss],
    { down: 2, play: null, rulings: cites('HOUSE-1') },
  ],
  [
    'HOUSE-1 a fourth throw is left',
    first({ passAttempts: 4 }),
    [miss, miss, miss],
    { attempts: 1, rulings: cites('HOUSE-1') },
  ],
  [
    'HOUSE-1 the scoreboard cannot give more',
    first({ passAttempts: 2 }),
    [{ type: 'scoreboard', attempts: 3 }],
    { refused: 'PASS-1' },
  ],
  [
    'HOUSE-2 one miss loses the ball',
    first({ fieldGoalAttempts: 1 }, 70),
    [wide],
    { possession: 'away', rulings: cites('HOUSE-2') },
  ],
  [
    'HOUSE-2 the prompt counts the kicks',
    first({ fieldGoalAttempts: 2 }, 70),
    [declare('field-goal')],
    { prompts: including('up to twice') },
  ],
  [
    'HOUSE-3 the kickoff moves',
    first({ kickoffSpot: 35 }, 70),
    [good],
    { next: 'kickoff', ballOn: 35, rulings: cites('HOUSE-3') },
  ],
  [
    'HOUSE-3 so does the second half’s',
    first({ kickoffSpot: 40 }, 30, { clock: 1 }),
    [board(2), run(33)],
    { quarter: 3, ballOn: 40 },
  ],
  [
    'HOUSE-3 and the kick after a safety',
    first({ safetyKickSpot: 25 }, 2),
    [run(OWN_GOAL)],
    { ballOn: 25, rulings: cites('HOUSE-3') },
  ],
  [
    'HOUSE-4 a major touchback',
    kickoffDue(under({ majorTouchbackSpot: 25 })),
    [kickoff([hit('goal-line')])],
    { ballOn: 25, rulings: cites('HOUSE-4') },
  ],
  [
    'HOUSE-4 a minor one',
    kickoffDue(under({ minorTouchbackSpot: 20 })),
    [kickoff([ground(90), hit('goal-line')])],
    { ballOn: 20, rulings: cites('HOUSE-4') },
  ],
  [
    'HOUSE-4 a punt’s',
    first({ puntTouchbackSpot: 20 }),
    [punt([hit('goal-line')])],
    { ballOn: 20, rulings: cites('HOUSE-4') },
  ],
  [
    'HOUSE-4 a punt out of bounds short of it stays there',
    first({ puntTouchbackSpot: 20 }),
    [punt([], out(70))],
    { ballOn: 30 },
  ],
  [
    'HOUSE-5 a try moves',
    tryDue(under({ try1Yards: 3, try2Yards: 8, try3Yards: 15 })),
    [declare('try-2')],
    { ballOn: 92, rulings: cites('HOUSE-5') },
  ],
  [
    'HOUSE-5 and has other points',
    tryDue(under({ try3Points: 4 })),
    [declare('try-3'), scores],
    { score: [4, 0], rulings: cites('HOUSE-5') },
  ],
  [
    'HOUSE-5 one worth nothing is not offered',
    tryDue(under({ try1Points: 0 })),
    [declare('try-1')],
    { refused: 'HOUSE-5' },
  ],
  [
    'HOUSE-5 in overtime the first team leaves the largest',
    overtime({ try3Points: 0 }),
    [declare('try-2')],
    { refused: 'OT-5' },
  ],
  [
    'HOUSE-5 the second team outbids the first by points, not by distance',
    overtime({ try1Points: 4 }),
    [declare('try-3'), run(96), declare('try-1'), scores],
    { next: 'final', score: [0, 4] },
  ],
  [
    'HOUSE-5 both take a lone try',
    overtime({ try1Points: 0, try3Points: 0 }),
    [declare('try-2'), scores, declare('try-2'), run(96)],
    { next: 'final', score: [2, 0] },
  ],
  [
    'HOUSE-6 a kicked try scores',
    kicked(),
    [declare('try-kick'), wide, good],
    { score: [1, 0], next: 'kickoff', possession: 'home', rulings: cites('HOUSE-6') },
  ],
  [
    'HOUSE-6 from its own spot, and stays a kick through a foul',
    kicked(),
    [declare('try-kick'), offside('away')],
    'Home, 1-point kick from the Away 10',
  ],
  [
    'HOUSE-6 a miss ends it',
    kicked({ fieldGoalAttempts: 1 }),
    [declare('try-kick'), wide],
    { score: [0, 0], next: 'kickoff', possession: 'home' },
  ],
  [
    'HOUSE-6 so does a block',
    kicked(),
    [declare('try-kick'), fieldGoal([hit('opponent', 85)], stops(70))],
    { score: [0, 0], next: 'kickoff', possession: 'home' },
  ],
  ['HOUSE-6 it cannot be run', kicked(), [declare('try-kick'), scores], { refused: 'HOUSE-6' }],
  ['HOUSE-6 nor kicked in overtime', overtime({ kickedTryPoints: 1 }), [declare('try-kick')], { refused: 'HOUSE-6' }],
  ['HOUSE-6 nor under the REFN rules', tryDue(), [declare('try-kick')], { refused: 'PAT-7' }],
  [
    'HOUSE-7 the other team chooses',
    newGame({ deferToss: true }),
    deferred,
    { is: 'Home to kick off from the Home 30', rulings: cites('HOUSE-7') },
  ],
  [
    'HOUSE-7 and the winner does at half-time',
    newGame({ deferToss: true }),
    [...deferred, { type: 'end', of: 'half' }],
    'Home to choose: receive or kick',
  ],
  [
    'HOUSE-7 where it may kick again',
    newGame({ deferToss: true }),
    [...deferred, { type: 'end', of: 'half' }, elect('kick')],
    { quarter: 3, next: 'kickoff', possession: 'home' },
  ],
  [
    'HOUSE-7 only once',
    newGame({ deferToss: true }),
    [toss('home'), elect('defer'), elect('defer')],
    { refused: 'HOUSE-7' },
  ],
  ['HOUSE-7 and not under the REFN rules', newGame(), [toss('home'), elect('defer')], { refused: 'BASE-13' }],
  ['HOUSE-8 offside', first({ offsideYards: 3 }), [offside('home')], { ballOn: 27, rulings: cites('HOUSE-8') }],
  [
    'HOUSE-8 an ineligible receiver',
    first({ ineligibleYards: 5 }),
    [pass(hit('lineman'))],
    { ballOn: 25, down: 2, rulings: cites('HOUSE-8') },
  ],
  ['HOUSE-8 roughing', first({ roughingYards: 10 }), [toppled(34)], { ballOn: 44, rulings: cites('HOUSE-8') }],
  [
    'HOUSE-9 the table names the yards',
    first(PENALTIES),
    [other('home', 10)],
    { is: 'Home, 1st and 20 at the Home 20', rulings: cites('HOUSE-9') },
  ],
  ['HOUSE-9 with loss of down', first(PENALTIES), [other('home', 5, true)], 'Home, 2nd and 15 at the Home 25'],
  [
    'HOUSE-9 with a first down',
    down(3, 9, 30, under(PENALTIES)),
    [other('away', 5, true)],
    'Home, 1st and 10 at the Home 35',
  ],
  [
    'HOUSE-9 on the last play, which it erases',
    first(PENALTIES),
    [scores, other('home', 10, false, 'last')],
    { score: [0, 0], ballOn: 20 },
  ],
  ['HOUSE-9 not under the REFN rules', first({}), [other('home', 10)], { refused: 'HOUSE-9' }],
  [
    'HOUSE-10 the play goes on',
    first(LATERALS),
    [lateral(34), run(45)],
    { is: 'Home, 1st and 10 at the Home 45', rulings: cites('HOUSE-10') },
  ],
  ['HOUSE-10 no pass follows one past the line', first(LATERALS), [lateral(34), miss], { refused: 'PASS-19' }],
  ['HOUSE-10 not under the REFN rules', first({}), [lateral(34)], { refused: 'HOUSE-10' }],
  ['HOUSE-11 the clock runs through a score', first(NO_STOP), [scores, wait(30)], { clock: 70, clockRunning: true }],
  [
    'HOUSE-11 a timeout halts it',
    first(NO_STOP),
    [run(31, 'wall'), wait(10), timeout('home'), wait(30)],
    { clock: 90 },
  ],
  [
    'HOUSE-11 and so does the end of the half',
    first(NO_STOP),
    [offside('home'), run(31), wait(100)],
    { quarter: 3, clockRunning: false },
  ],
  [
    'BASE-31 a forfeit is lost 2-0',
    first({}, 30, { score: [7, 0] }),
    [{ type: 'forfeit', team: 'home' }],
    'Final: Home 0, Away 2',
  ],
  [
    'BASE-31 unless the team was behind',
    first({}, 30, { score: [7, 21] }),
    [{ type: 'forfeit', team: 'home' }],
    'Final: Home 7, Away 21',
  ],
  [
    'BASE-31 a final score alone ends a game',
    newGame(),
    [{ type: 'result', score: { home: 3, away: 3 } }],
    'Final: Home 3, Away 3',
  ],
  [
    'OT-8 but not level in the postseason',
    newGame({ season: 'post' }),
    [{ type: 'result', score: { home: 3, away: 3 } }],
    { refused: 'OT-8' },
  ],
]);

test('under the REFN rules no house rule is cited or offered', () => {
  const { rulings, state } = after(first({}), [miss, miss, miss, offside('away'), scores]);
  expect(rulings.flatMap(({ rules }) => rules).filter((id) => id.startsWith('HOUSE'))).toEqual([]);
  expect(
    choices(state)
      .filter(({ group }) => group === 'decision')
      .map(({ label }) => label),
  ).toEqual(['Try for 1', 'Try for 2', 'Try for 3']);
});

test('HOUSE-5 tries that are worth the same are offered by their spots, and a league must offer one', () => {
  expect(choices(tryDue(under({ try2Points: 1 }))).map(({ label }) => label)).toEqual(
    expect.arrayContaining(['Try for 1 from the 2', 'Try for 1 from the 5', 'Try for 3']),
  );
  const none = { try1Points: 0, try2Points: 0, try3Points: 0 };
  expect(settingsSchema.safeParse(none).error.issues[0].path).toEqual(['try1Points']);
});
