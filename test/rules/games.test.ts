import { describe, expect, it } from 'vitest';
import { apply, awaited, choices, eventSchema, type GameState, newGame, prompts, toGo } from '../../src/rules/index.ts';
import { isKickedTry } from '../../src/rules/tries.ts';
import { randomGame } from './random-game.ts';

const GAMES = 2000;

/** Everything that is wrong with a state, by name. */
function faults(state: GameState): string[] {
  const { next, quarter, clock, score, play, settings } = state;
  const level = score.home === score.away;
  const behind = score[state.possession === 'home' ? 'away' : 'home'] - score[state.possession];
  const full = settings.timing === 'timed' ? settings.quarterSeconds : settings.quarterPlays;
  const largestTry = Math.max(settings.try1Points, settings.try2Points, settings.try3Points, settings.kickedTryPoints);
  const holds = {
    quarter: [1, 2, 3, 4, 5].includes(quarter),
    clock: clock >= 0 && clock <= full,
    score: [score.home, score.away].every((points) => Number.isInteger(points) && points >= 0),
    timeouts: Object.values(state.timeouts).every((left) => left >= 0 && left <= settings.timeoutsPerHalf),
    spot: state.ballOn >= 1 && state.ballOn <= 99,
    down:
      next !== 'down' ||
      ([1, 2, 3, 4].includes(state.down) && toGo(state) > 0 && state.ballOn + toGo(state) <= 100 + 1e-6),
    play: !play || ['kickoff', 'down', 'try'].includes(next),
    history: !(play && state.lastPlay) && !play?.snap.play && !play?.snap.lastPlay && !state.lastPlay?.snap.lastPlay,
    tryValue: state.tryValue === null || next === 'try' || next === 'final',
    declared:
      state.declared === null ||
      (isKickedTry(state) && settings.kickedTryPoints > 0) ||
      next === (state.declared === 'onside' ? 'kickoff' : 'down'),
    kickWithNoTime: next !== 'kickoff' || clock > 0 || play !== null,
    downAfterOddQuarter: next !== 'down' || clock > 0 || play !== null || quarter % 2 === 0,
    lastChance: next !== 'last-chance' || (quarter === 4 && clock === 0 && behind > 0 && behind <= 6 + largestTry),
    overtime: quarter !== 5 || (clock === 0 && ['toss', 'toss-choice', 'try', 'final'].includes(next)),
    final:
      next !== 'final' || (quarter >= 4 && clock === 0 && (!level || (quarter === 5 && settings.season === 'regular'))),
    runningClock: !state.clockRunning || settings.clock !== 'board-on',
  };
  return Object.keys(holds).filter((name) => !holds[name]);
}

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

describe('random legal games', () => {
  it(`plays ${GAMES} to the end with no impossible state, and replays each from its stored events`, () => {
    const seen = new Set();
    for (let seed = 0; seed < GAMES; seed++) {
      const { settings, events, states } = randomGame(seed);
      const impossible = states.find((state) => faults(state).length > 0);
      expect(impossible && { seed, faults: faults(impossible), impossible }).toBeUndefined();

      let state = newGame(settings);
      for (const stored of JSON.parse(JSON.stringify(events))) {
        state = apply(state, eventSchema.parse(stored)).state;
        seen.add(state.next).add(state.play?.stage.is).add(`quarter ${state.quarter}`);
      }
      expect(state).toEqual(states.at(-1));
    }
    // Without this, the games could pass by never reaching the hard parts.
    expect([...seen]).toEqual(
      expect.arrayContaining(['last-chance', 'quarter 5', 'scramble', 'toss', 'return', 'field-goal', 'pass']),
    );
  });

  it('never changes a state, and rules the same on one that has been through JSON', () => {
    for (let seed = 0; seed < 60; seed++) {
      const { settings, events, states } = randomGame(seed);
      events.forEach((event, index) => {
        const before = deepFreeze(JSON.parse(JSON.stringify(states[index - 1] ?? newGame(settings))));
        expect(apply(before, deepFreeze(event)).state).toEqual(states[index]);
      });
    }
  });

  it('accounts for every point with a ruling, unless a play is taken back', () => {
    for (let seed = 0; seed < 200; seed++) {
      const { settings, events, states } = randomGame(seed);
      events.forEach((event, index) => {
        const before = states[index - 1] ?? newGame(settings);
        const { state, rulings } = apply(before, event);
        if (rulings.some(({ kind }) => kind === 'erased') || event.afterTackle) return;
        const score = { ...before.score };
        for (const { team, points } of rulings) if (points) score[team] += points;
        expect(state.score).toEqual(score);
      });
    }
  });

  it('BASE-33: answers any event in any state with a ruling or a reason, each with its rules', () => {
    const strays = [1, 2, 3].flatMap((seed) => randomGame(seed).events);
    const sentence = /^[A-Z0-9](?!.*(undefined|NaN|null)).*\.$/;
    const unexplained = [];
    for (let seed = 10; seed < 25; seed++)
      for (const state of randomGame(seed).states)
        for (const event of strays) {
          const outcome = apply(state, event);
          const said = outcome.ok ? outcome.rulings : [{ text: outcome.reason, rules: outcome.rules }];
          unexplained.push(...said.filter(({ text, rules }) => !sentence.test(text) || rules.length === 0));
          if (outcome.ok) unexplained.push(...faults(outcome.state));
        }
    expect(unexplained.slice(0, 5)).toEqual([]);
  });

  it('offers distinct choices, and a prompt whenever figures are to be placed', () => {
    for (let seed = 0; seed < 40; seed++)
      for (const state of randomGame(seed).states) {
        const ids = choices(state).map(({ id }) => id);
        expect(new Set(ids).size).toBe(ids.length);
        if (!['table', 'nothing'].includes(awaited(state))) expect(prompts(state)).not.toEqual([]);
      }
  });
});
