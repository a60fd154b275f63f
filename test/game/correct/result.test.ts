import { expect, test } from 'vitest';
import { adjourn, approve, giveResult } from '../../../src/game/correct/result.ts';
import { Game } from '../../../src/game/game.ts';
import { flagsOn } from '../../../src/game/record/flags.ts';
import { stageOf } from '../../../src/game/record/stage.ts';
import { summarise } from '../../../src/game/summary.ts';
import { gameAfter, says, situation, tackled } from '../table.ts';

const stage = (game) => stageOf(summarise(game));

test('a result is provisional until it is approved, and again once it is changed; each step is logged', () => {
  const game = gameAfter();
  const { entry, play } = game.record(says.question(9, true, tackled(34), tackled(38)));
  expect(() => approve(game)).toThrow('Only a finished game');
  game.enter([{ type: 'end', of: 'game' }]);
  expect([stage(game), flagsOn(game)]).toEqual(['Provisional', ['Provisional, with 1 open question.']]);
  approve(game, 'the commissioner');
  game.setCast(play.id, { carrier: '7' });
  expect([stage(game), game.questions]).toEqual(['Final', []]);
  game.overrule(entry.id, [tackled(36)]);
  expect(flagsOn(game)).toEqual(['Provisional: it was changed after it was approved.']);
  game.undo();
  expect([stage(game), ...game.resultNotes.map(({ text }) => text.split('.')[0])]).toEqual([
    'Final',
    'Approved by the commissioner',
    'The game was changed',
    'A step was undone',
  ]);
});

test('an adjourned game halts its clock, and is resumed by a word or by playing on', async () => {
  const game = Game.inMemory({ settings: { clock: 'running' } });
  game.enter([situation(), tackled(33)]);
  adjourn(game, true);
  expect([stage(game), game.state.clockRunning]).toEqual(['Adjourned in quarter 1', false]);
  adjourn(game, false);
  expect(stage(game)).toBe('Quarter 1');
  game.update({ adjourned: '2020-01-01T00:00:00.000Z' });
  game.enter([tackled(35)]);
  expect(stage(game)).toBe('Quarter 1');
});

test('a result that was given can be given again', () => {
  const game = gameAfter({ type: 'throw', path: [] });
  giveResult(game, { type: 'forfeit', team: 'away' });
  expect([stage(game), game.state.score]).toEqual(['Forfeit', { home: 2, away: 0 }]);
  giveResult(game, { type: 'result', score: { home: 21, away: 14 } });
  expect([stage(game), game.state.score]).toEqual(['Final', { home: 21, away: 14 }]);
});
