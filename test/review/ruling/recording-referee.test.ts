import { expect, test } from 'vitest';
import { Game } from '../../../src/game/game.ts';
import { Referee } from '../../../src/referee/referee.ts';
import { RecordingReferee } from '../../../src/review/ruling/recording-referee.ts';
import { AT_THE_30, drive } from './staged-drive.ts';

const [rig] = drive.observations;
const LISTENER = { change: (work) => work(), onSaved() {}, onStart() {} };

function ruled(makeReferee, after = () => {}) {
  const game = Game.inMemory({ mode: 'recording' });
  game.enter([{ type: 'situation', ...AT_THE_30 }]);
  const referee = makeReferee(game);
  for (const observation of drive.observations) {
    referee.observe(observation);
    after(game);
  }
  return game;
}
const reviewing = (game) => new RecordingReferee(game, rig, LISTENER);
const playsOf = ({ plays }) =>
  plays.flatMap(({ number, entries, footage }) =>
    number ? { events: entries.map(({ events }) => events), footage } : [],
  );

test('saving play by play gives the game that the referee gives directly, hindsight included', () => {
  const direct = ruled((game) => new Referee(rig, game, { unattended: true }));
  const game = ruled(reviewing, ({ plays }) =>
    expect(plays.filter((play) => play.number && !play.footage)).toEqual([]),
  );
  expect(playsOf(game)).toHaveLength(3);
  expect(playsOf(game)).toEqual(playsOf(direct));
  expect(game.plays[1].after.ballOn).toBeCloseTo(drive.plays[0].after.ballOn, 0);
});

test('a change that a person makes meanwhile is gone on from, and no later play is missed', () => {
  const game = ruled(reviewing, (game) => {
    if (playsOf(game).length === 2 && game.state.score.away === 0)
      game.enter([{ type: 'scoreboard', points: { away: 7 } }]);
  });
  expect(playsOf(game)).toHaveLength(3);
  expect(game.state).toMatchObject({ score: { away: 7 }, ballOn: expect.closeTo(drive.plays[2].after.ballOn, 0) });
});
