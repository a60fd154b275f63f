import { expect, test } from 'vitest';
import { corrected } from '../../../src/game/correct/correction.ts';
import { acceptQuestions, acceptResult, openQuestions } from '../../../src/game/correct/questions.ts';
import { boxScore } from '../../../src/game/record/box-score.ts';
import { recordText, sheetsOf } from '../../../src/game/record/print.ts';
import { listPlay } from '../../../src/review/play-list.ts';
import { board, gameAfter, hits, miss, says, scores, situation, standing, tackled } from '../table.ts';

const correct = (game, correction) => game.adopt(corrected(game, correction, 'stand'));

test('every question and doubt is in one list, and accepting them is one step', () => {
  const game = gameAfter();
  game.record(says.call(5, 'pass', 'incomplete', [miss], { doubt: 'hidden' }));
  game.record(says.question(9, false, hits('skill', 34), miss));
  game.record(says.over(0, 10));
  expect(openQuestions(game)).toMatchObject([{ frame: 5 }, { text: 'Where?', likeliest: 'No. 0' }]);
  const before = game.toJSON();
  expect([acceptQuestions(game), openQuestions(game)]).toEqual([2, []]);
  expect(game.plays[1].entries[0]).toMatchObject({ by: 'camera', accepted: true, overruled: undefined });
  game.undo();
  expect(game.toJSON()).toEqual(before);
});

test('the run goes with its catch, and so does the question about it', () => {
  const game = gameAfter();
  const { entry, play } = game.record(says.call(5, 'pass', 'complete', [hits('skill', 40)]));
  game.record(says.question(9, true, tackled(44), tackled(48)));
  correct(game, { kind: 'overrule', entry: entry.id, events: [miss] });
  expect([openQuestions(game), listPlay(game.play(play.id))]).toMatchObject([
    [],
    { misfit: false, result: 'Attempt 1: incomplete.' },
  ]);
  correct(game, { kind: 'finish', play: play.id, events: [{ type: 'give-up' }] });
  expect([standing(game), game.misfits]).toEqual(['home 2 at 30', []]);
});

test('a correction that changes the winner is flagged in the record until it is accepted', () => {
  const game = gameAfter([situation({ quarter: 4, clock: 9, score: { home: 0, away: 3 } })], [board(9), scores()]);
  correct(game, { kind: 'replace', play: game.plays.at(-1).id, events: [board(9), tackled(90)] });
  const flag = 'A correction has made Away the winner: it was Home 6, Away 3, and is now Home 0, Away 3.';
  expect([sheetsOf(game).score.notes, recordText(game)]).toEqual([[flag], expect.stringContaining(flag)]);
  acceptResult(game);
  expect(sheetsOf(game).score.notes).toEqual([]);
});

test('7 and 07 are one player, and 0 and 00 are two', () => {
  const game = gameAfter(...['7', '07', '0', '00'].map((carrier, n) => tackled(31 + n, { carrier })));
  expect(boxScore(game).home.players.map(({ number, rushes }) => `${number}: ${rushes}`)).toEqual([
    '0: 1',
    '00: 1',
    '7: 2',
  ]);
});
