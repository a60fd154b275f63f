import { expect, test } from 'vitest';
import * as correct from '../../../src/game/correct/plays.ts';
import { addToPlay } from '../../../src/game/correct/rewrite.ts';
import { gameAfter, hits, miss, punt, says, situation, standing, tackled } from '../table.ts';

const numbered = (game, number) => game.plays.find((play) => play.number === number);
const misfits = (game) => game.misfits.map(({ number }) => number);

test('a corrected spot changes every later down', () => {
  const game = gameAfter(tackled(33), tackled(41), tackled(44));
  expect(standing(game)).toBe('home 2 at 44');
  game.overrule(numbered(game, 2).entries[0].id, [tackled(39)]);
  expect([standing(game), misfits(game)]).toEqual(['home 1 at 44', []]);
});

test('a recount of an overturned interception lists the other team’s plays, which fit again once it is undone', () => {
  const game = gameAfter(hits('opponent', 40, { touching: 'wall' }), tackled(65), punt(90), tackled(15)).draft(
    'recount',
  );
  const before = game.toJSON();
  game.overrule(numbered(game, 1).entries[0].id, [miss, { type: 'give-up' }]);
  expect(misfits(game)).toEqual([2, 3]);
  expect(numbered(game, 2).misfit).toBe('It was a down for Away, but a down for Home is now due.');
  expect(standing(game)).toBe('home 3 at 15');
  game.undo();
  expect(game.toJSON()).toEqual(before);
});

test('a play that a correction leaves open is listed, and counted in the least way until it is finished', () => {
  const game = gameAfter(hits('skill', 35, { touching: 'wall' }), tackled(36));
  const { id, entries } = numbered(game, 1);
  game.overrule(entries[0].id, [miss]);
  expect([misfits(game), standing(game)]).toEqual([[1], 'home 3 at 36']);
  expect(addToPlay(game, id, [hits('skill', 42, { touching: 'wall' })])).toEqual([]);
  expect(standing(game)).toBe('home 2 at 36');
});

test('a throw that is struck out leaves the next one standing, and a run after a dead ball does not count', () => {
  const game = gameAfter(miss, hits('skill', 35), tackled(38));
  const [first, second] = numbered(game, 1).entries;
  game.overrule(first.id, []);
  expect([misfits(game), standing(game)]).toEqual([[], 'home 2 at 38']);
  game.overrule(second.id, [hits('skill', 35, { touching: 'wall' })]);
  expect([numbered(game, 1).entries[2].lapsed, misfits(game), standing(game)]).toEqual([true, [], 'home 2 at 35']);
});

test('plays can be inserted and removed, each in one step', () => {
  const game = gameAfter(tackled(32), tackled(34));
  const { id } = correct.insertPlay(game, { before: numbered(game, 2).id, events: [tackled(33)] });
  expect([game.play(id).number, standing(game)]).toEqual([2, 'home 4 at 34']);
  correct.removePlays(game, [numbered(game, 1).id, id]);
  expect(standing(game)).toBe('home 2 at 34');
  game.undo();
  expect(standing(game)).toBe('home 4 at 34');
});

test('a split gives each part its entries and its span, and a new judgement replaces them', () => {
  const game = gameAfter();
  game.record(says.call(50, 'pass', 'incomplete', [miss]));
  game.record(says.call(250, 'pass', 'incomplete', [miss]));
  const { play } = game.record(says.over(0, 300));
  expect(() => correct.splitPlay(game, play.id, { frame: 300, time: 5 })).toThrow('between');
  const { id } = correct.splitPlay(game, play.id, { frame: 120, time: 2 });
  const spans = game.plays
    .slice(1)
    .map(({ footage, entries }) => [footage.from.frame, footage.to.frame, entries.length]);
  expect(spans).toEqual([
    [0, 120, 1],
    [120, 300, 1],
  ]);
  correct.rejudgePlay(game, id, [says.call(240, 'run', 'tackled', [tackled(37)]), says.over(120, 300)]);
  expect(standing(game)).toBe('home 3 at 37');
});

test('a second opinion from the camera is not an overrule', () => {
  const game = gameAfter();
  const { id } = game.record(says.call(50, 'pass', 'incomplete', [miss])).entry;
  correct.rejudgeEntry(game, id, says.call(51, 'pass', 'complete', [hits('skill', 35)]));
  expect(game.entry(id)).toMatchObject({ by: 'camera', call: { call: 'complete' }, overruled: undefined });
});

test('the start can be set again', () => {
  const game = gameAfter(tackled(33));
  const { type: _, ...start } = situation({ quarter: 3, down: 3, score: { home: 7, away: 0 } });
  correct.setStart(game, start);
  expect(game.state).toMatchObject({ quarter: 3, down: 4, ballOn: 33, score: { home: 7 } });
  expect(game.plays).toHaveLength(2);
});
