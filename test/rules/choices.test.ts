import { expect, test } from 'vitest';
import { valuesIn } from '../../src/rules/choices/choice.ts';
import { choices, fill, inField, newGame } from '../../src/rules/index.ts';
import {
  after,
  declare,
  down,
  fumble,
  ground,
  kickoff,
  kickoffDue,
  STRIPE,
  scores,
  stops,
  toss,
  tryDue,
} from './table.ts';

const offered = (start, events = [], group) =>
  choices(after(start, events).state)
    .filter((choice) => (group ? choice.group === group : !['foul', 'clock', 'table'].includes(choice.group)))
    .map(({ id }) => id);
const choice = (state, wanted) => choices(state).find(({ id }) => id === wanted);

test.each([
  ['the toss', newGame(), [], ['toss-home', 'toss-away']],
  ["its winner's choice", newGame(), [toss('home')], ['receive', 'kick']],
  ['a try', tryDue(), [], ['declare-try-1', 'declare-try-2', 'declare-try-3']],
  ['the first overtime try', tryDue({ quarter: 5 }), [], ['declare-try-1', 'declare-try-2']],
  ['the second', tryDue({ quarter: 5 }), [declare('try-2'), scores], ['declare-try-3']],
  ['a loose ball', down(1, 10, 30), [fumble(33, stops(33))], ['toss-home', 'toss-away']],
  ['the last chance', kickoffDue({ quarter: 4, clock: 0, score: [0, 7] }), [], ['declare-fourth-and-15', 'concede']],
  ['a finished game', kickoffDue({ quarter: 4, clock: 0, score: [7, 0] }), [], []],
])('offers only what %s allows', (_, start, events, expected) => {
  expect(offered(start, events)).toEqual(expected);
});

test('offers fourth-and-15 only to a team that may take it', () => {
  expect(offered(kickoffDue({ quarter: 4, score: [0, 7] }), [], 'declare')).toEqual([
    'declare-onside',
    'declare-fourth-and-15',
  ]);
  expect(offered(kickoffDue({ quarter: 4, score: [7, 7] }), [], 'declare')).toEqual(['declare-onside']);
});

test('offers the outcomes of a kick once it is declared', () => {
  expect(offered(down(4, 5, 70), [], 'kick')).toEqual([]);
  expect(offered(down(4, 5, 70), [declare('field-goal')], 'kick')).toContain('field-goal-good');
});

test("a returner's touchdown is at the kickers' end", () => {
  const { state } = after(kickoffDue(), [kickoff([ground(90)], stops(90))]);
  expect(after(state, [choice(state, 'touchdown').event]).score).toEqual([0, 6]);
});

test('an onside touch entered by hand is judged where it happened', () => {
  const { state } = after(kickoffDue(), [declare('onside')]);
  const touchedAt = (x) => after(state, [fill(choice(state, 'onside-kickers'), [inField(x)])]).possession;
  expect([touchedAt(39), touchedAt(40)]).toEqual(['away', 'home']);
});

test('fills blanks in order, and leaves the rest as they were', () => {
  expect(fill(choice(down(1, 10, 30), 'fumble'), [undefined, STRIPE])).toEqual(fumble(30, stops(STRIPE)));
});

test('a fumble’s form opens with both of its own places', () => {
  const choice = choices(down(1, 10, 30)).find(({ id }) => id === 'fumble');
  const places = [inField(34), inField(41)];
  expect(valuesIn(choice, fill(choice, places))).toEqual(places);
});
