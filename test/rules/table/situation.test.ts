import { expect, test } from 'vitest';
import {
  apply,
  attacks,
  awaited,
  describeState,
  fromLeft,
  newGame,
  openingKickoff,
  stateAt,
  stateForPlay,
} from '../../../src/rules/index.ts';
import { shorthandFile } from '../../../src/rules/shorthand/format.ts';
import { inShorthand, playShorthand } from '../../../src/rules/shorthand/play.ts';

test('a game can open at its kickoff', () => {
  const { state } = apply(newGame(), openingKickoff('away', 'right'));
  expect([describeState(state), attacks(state), state.secondHalfKicker]).toEqual([
    'Away to kick off from the Away 30',
    'right',
    'home',
  ]);
});

test('a lone play toward the left counts its line from the right', () => {
  const state = stateForPlay({ play: 'punt', line: 70, toward: 'left' });
  expect([state.ballOn, fromLeft(state, state.lineToGain), state.declared, awaited(state)]).toEqual([
    30,
    60,
    'punt',
    'snap',
  ]);
});

test('a situation that cannot be is refused', () => {
  expect(() => stateAt({ quarter: 5, next: 'kickoff', possession: 'home' })).toThrow('only tries');
  expect(() => stateAt({ next: 'down', possession: 'home' })).toThrow('where the ball is');
});

test('a situation in the same half keeps the timeouts that are left', () => {
  const before = stateAt({ next: 'kickoff', possession: 'home', timeouts: { home: 1, away: 2 } });
  const at = (quarter) =>
    apply(before, { type: 'situation', quarter, next: 'kickoff', possession: 'home' }).state.timeouts;
  expect([at(2), at(3)]).toEqual([
    { home: 1, away: 2 },
    { home: 3, away: 3 },
  ]);
});

const KICKOFF = { next: 'kickoff', ballOn: 30 };
const DOWN = { next: 'down', ballOn: 90, down: 1, toGo: 10 };
const board = { type: 'board', seconds: 6 };
const tackle = (to) => ({ type: 'run', to, ends: 'tackle' });
const kickoff = (at) => ({ type: 'kick', kind: 'kickoff', path: [{ hit: 'ground', at }], end: { at } });
const punt = (end) => ({ type: 'kick', kind: 'punt', path: [], end });
const offside = { type: 'foul', seen: 'offside', team: 'home' };

test.each([
  ['100 is the stripe', DOWN, [tackle(100)], { ballOn: 99, down: 2, toGo: 1 }],
  ['beyond it is the end zone', DOWN, [tackle(100.1)], { next: 'try' }],
  ['a ball may be partly past', DOWN, [punt({ at: 100, partPast: true })], { ballOn: 35 }],
  ['seconds given before a kickoff are its return', KICKOFF, [board, kickoff(90), tackle(70)], { clock: 94 }],
  ['and are not charged to a later play', KICKOFF, [board, kickoff(105), tackle(40)], { clock: 100 }],
  [
    'seconds may come before a declaration',
    { next: 'try' },
    [board, { type: 'declare', choice: 'try-1' }, tackle(99)],
    { clock: 94 },
  ],
  ['a foul belongs to the play just described', DOWN, [tackle(95), offside], { ballOn: 85, down: 1 }],
  ['unless the board has run since', DOWN, [tackle(95), board, offside], { ballOn: 90, down: 2, clock: 100 }],
  ['two fouls are two snaps', DOWN, [tackle(95), offside, offside], { ballOn: 80, down: 1 }],
  [
    'a kickoff from the 20 follows a safety',
    { ...KICKOFF, ballOn: 20, quarter: 4 },
    [{ type: 'declare', choice: 'fourth-and-15' }],
    { ballOn: 20, toGo: 15 },
  ],
  [
    'attempts show while a pass is open',
    { ...DOWN, attemptsLeft: 2 },
    [{ type: 'throw', path: [] }],
    { attemptsLeft: 1 },
  ],
  ['or a field goal', { ...DOWN, attemptsLeft: 2 }, [{ type: 'kick', kind: 'field-goal' }], { attemptsLeft: 1 }],
  [
    'an overtime toss carries its choice',
    { ...DOWN, quarter: 4, clock: 1, score: { home: 3, away: 3 } },
    [board, tackle(91), { type: 'toss', winner: 'home', choice: 'second' }],
    { quarter: 5, next: 'overtime-try', possession: 'away' },
  ],
  ['a refusal gives its place in the list', KICKOFF, [board, kickoff(90), kickoff(90)], { event: 2, rules: ['KO-19'] }],
  ['so does something that is no event', DOWN, [board, { type: 'lateral' }], { event: 1 }],
  ['nothing follows the final', { next: 'final' }, [offside], { event: 0 }],
])('in the shorthand, %s', (_, start, events, expected) => {
  const usual = { quarter: 2, clock: 100, score: { home: 0, away: 7 }, possession: 'home' };
  const played = playShorthand(shorthandFile.parse({ start: { ...usual, ...start }, events }));
  expect(played.ok ? inShorthand(played.state) : played).toMatchObject(expected);
});
