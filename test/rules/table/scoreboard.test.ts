import { describe, expect, test } from 'vitest';
import { Game } from '../../../src/game/game.ts';
import {
  applyAll,
  attemptsLeft,
  describeState,
  inEndZone,
  inField,
  newGame,
  stateAt,
} from '../../../src/rules/index.ts';

const set = (change) => ({ type: 'scoreboard', ...change });
const miss = { type: 'throw', path: [{ hit: 'ground' }] };
const secondAndSix = stateAt({ next: 'down', possession: 'home', ballOn: 34, down: 2, toGo: 6, clock: 100 });
const after = (state, ...events) => applyAll(state, events).state;

describe('setting the scoreboard (BASE-31)', () => {
  test.each([
    [{ down: 3 }, 'Home, 3rd and 6 at the Home 34'],
    [{ toGo: 2 }, 'Home, 2nd and 2 at the Home 34'],
    [{ toGo: 80 }, 'Home, 2nd and goal at the Home 34'],
    [{ fromHomeGoal: 30 }, 'Home, 2nd and 10 at the Home 30'],
    [{ fromHomeGoal: 45 }, 'Home, 1st and 10 at the Home 45'],
    [{ possession: 'away' }, 'Away, 1st and 10 at the Home 34'],
    [{ possession: 'away', fromHomeGoal: 80, down: 4, toGo: 1 }, 'Away, 4th and 1 at the Away 20'],
    [{ next: 'kickoff' }, 'Home to kick off from the Home 30'],
    [{ next: 'try', possession: 'away' }, 'Away to choose a try'],
    [{ quarter: 5 }, 'Home to choose a try'],
  ])('%j leads to %s', (change, due) => {
    expect(describeState(after(secondAndSix, set(change)))).toBe(due);
  });

  test.each([
    [{ points: { away: 3 } }, { score: { home: 0, away: 3 } }],
    [{ points: { home: -6 } }, {}],
    [{ timeouts: { home: 1 } }, { timeouts: { ...secondAndSix.timeouts, home: 1 } }],
    [{ clock: 42 }, { clock: 42 }],
    [{ quarter: 3 }, { quarter: 3 }],
    [{ homeAttacks: 'left' }, { homeAttacks: 'left' }],
  ])('%j changes nothing else', (change, changed) => {
    expect(after(secondAndSix, set(change))).toEqual({ ...secondAndSix, ...changed });
  });

  test('a score set in mid-play leaves the play open, and outlasts its being called off', () => {
    const state = after(secondAndSix, miss, set({ points: { home: 7 } }));
    expect(attemptsLeft(state)).toBe(2);
    expect(after(state, { type: 'no-play' }).score.home).toBe(7);
  });

  test('attempts can be given back, or used up with no throw logged', () => {
    expect(attemptsLeft(after(secondAndSix, miss, miss, set({ attempts: 2 })))).toBe(2);
    expect(attemptsLeft(after(secondAndSix, miss, set({ attempts: 3 }), miss))).toBe(2);
    const game = Game.inMemory();
    game.enter([set({ next: 'down', attempts: 1 })]);
    game.enter([miss]);
    expect([game.state.down, game.misfits]).toEqual([2, []]);
  });

  test('taking the last of the time off ends the quarter', () => {
    expect(after(secondAndSix, set({ clock: 0 }))).toMatchObject({ quarter: 2, down: 2 });
  });

  test('it starts a game in the middle, and takes up one that was over', () => {
    const change = { next: 'down', possession: 'away', fromHomeGoal: 60, quarter: 4, clock: 9, points: { home: 14 } };
    const late = after(newGame(), set(change));
    expect(late).toMatchObject({ ballOn: 40, quarter: 4, score: { home: 14, away: 0 } });
    const over = after(late, set({ clock: 0 }), set({ points: { away: 3 } }));
    expect(over).toMatchObject({ next: 'final', score: { home: 14, away: 3 } });
    expect(describeState(after(over, set({ next: 'down', clock: 5 })))).toBe('Away, 1st and 10 at the Away 40');
  });

  test.each([
    [newGame(), { down: 2 }, 'Say what comes next'],
    [secondAndSix, { quarter: 5, next: 'down' }, 'Overtime has only tries'],
    [secondAndSix, { timeouts: { away: 9 } }, 'at most'],
    [secondAndSix, { next: 'kickoff', attempts: 2 }, 'Attempts are counted only'],
  ])('an impossible change is refused: %#', (state, change, reason) => {
    expect(applyAll(state, [set(change)]).reason).toContain(reason);
  });

  test('correcting an earlier play still counts after the score has been set', () => {
    const game = Game.inMemory();
    game.enter([set({ next: 'down' })]);
    const run = game.enter([{ type: 'run', to: inField(35), ends: 'tackle' }]);
    game.enter([set({ points: { home: 3 } })]);
    game.overrule(run.id, [{ type: 'run', to: inEndZone('far'), ends: 'untouched' }]);
    expect([game.state.score.home, game.misfits]).toEqual([9, []]);
  });
});
