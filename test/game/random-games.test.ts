import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { removePlays } from '../../src/game/correct/plays.ts';
import { Game } from '../../src/game/game.ts';
import { boxScore } from '../../src/game/record/box-score.ts';
import { drivesOf } from '../../src/game/record/drives.ts';
import { recordText } from '../../src/game/record/print.ts';
import { GameStore } from '../../src/game/store.ts';
import { Random } from '../../src/maths/random.ts';
import { apply } from '../../src/rules/index.ts';
import { randomGame } from '../rules/random-game.ts';
import { scratch } from '../scratch.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

const SAMPLES = seeds(60).map(randomGame);
const EVENTS = SAMPLES.flatMap(({ events }) => events).filter(({ type }) => type !== 'wait');

function played(seed, start = (setup) => Game.inMemory(setup)) {
  const { settings, events, states } = SAMPLES[seed];
  const game = start({ settings });
  for (const event of events) game.enter([event]);
  return { game, events, states };
}

/** A few events that the rules allow next, dealt from other games: far cheaper than listing every choice. */
function nextStep(random, start) {
  const step = { events: [], state: start };
  for (const length = random.whole(1, 6); step.events.length < length && step.state.next !== 'final'; ) {
    const event = random.pick(EVENTS);
    const outcome = apply(step.state, event);
    if (outcome.ok) Object.assign(step, { events: [...step.events, event], state: outcome.state });
  }
  return step;
}

test.each(seeds(8))(
  'a replayed log gives the engine’s state, and undo then redo changes nothing: 250 games, lot %i',
  (lot) => {
    for (const seed of seeds(250).map((game) => 250 * lot + game)) {
      const random = new Random(seed);
      const game = Game.inMemory({ settings: random.pick(SAMPLES).settings });
      const states = [game.state];
      while (states.at(-1).next !== 'final') {
        const { events, state } = nextStep(random, states.at(-1));
        game.enter(events);
        states.push(state);
      }
      const steps = random.whole(1, states.length - 1);
      for (let step = 0; step < steps; step++) game.undo();
      const undone = isDeepStrictEqual(game.state, states.at(-1 - steps));
      for (let step = 0; step < steps; step++) game.redo();
      const redone = isDeepStrictEqual(game.state, states.at(-1));
      expect({ seed, undone, redone, misfits: game.misfits }).toEqual({
        seed,
        undone: true,
        redone: true,
        misfits: [],
      });
    }
  },
);

test('undo walks back through every state a game was in', () => {
  for (const seed of seeds(15)) {
    const { game, events, states } = played(seed);
    for (let place = events.length - 1; place > 0; place--) {
      // Time on a running clock is no step of its own.
      if (events[place].type === 'wait') continue;
      game.undo();
      expect(game.state).toEqual(states[place - 1]);
    }
  }
});

test('a game reopens as it was, after corrections too', () => {
  const store = new GameStore(scratch());
  for (const seed of seeds(6)) {
    const { game } = played(seed, (setup) => store.create(setup));
    const before = game.toJSON();
    const entries = (plays) => plays.flatMap((play) => play.entries.map(({ id }) => id));
    const removed = new Random(seed).pick(game.plays);
    removePlays(game, [removed.id]);
    expect(entries(game.plays)).toEqual(entries(before.plays.filter((play) => play !== removed)));
    expect(store.read(game.id).toJSON()).toEqual(game.toJSON());
    game.undo();
    game.close();
    expect(store.read(game.id).toJSON()).toEqual(before);
  }
});

test('the record of any game adds up to its score', () => {
  for (const seed of seeds(SAMPLES.length)) {
    const { game } = played(seed);
    for (const [team, box] of Object.entries(boxScore(game))) {
      expect([seed, box.byQuarter.reduce((a, b) => a + b)]).toEqual([seed, game.state.score[team]]);
      expect(box.completions + box.interceptionsThrown).toBeLessThanOrEqual(box.passes);
    }
    expect([seed, drivesOf(game).filter(({ result }) => /Broken off|In progress/.test(result))]).toEqual([seed, []]);
    expect(recordText(game)).not.toMatch(/NaN|undefined/);
  }
});
