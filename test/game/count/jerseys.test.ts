import { expect, test } from 'vitest';
import { boxScore } from '../../../src/game/record/box-score.ts';
import { gameAfter, says, tackled } from '../table.ts';

const figure = (id, x, side) => ({
  ...{ id, centre: { x, y: 0 }, heading: 0, lengthMm: 28, widthMm: 19, errorMm: 1 },
  ...{ side, role: side === 'offense' ? 'skill' : 'defender', sure: true, hidden: false },
});

/** Figure 1 lines up at `from` mm, and is tackled by figure 2 at `to` mm, which is yard line `yards`. */
function run(game, frame, from, to, yards) {
  const at = (x) => [figure(1, x, 'offense'), figure(2, x + 300 * Number(x === from), 'defense')];
  const evidence = { figures: at(to), involved: [1, 2], ball: [], contacts: [], rivals: [] };
  const reports = [
    { kind: 'phase', phase: 'set' },
    { kind: 'figures', figures: at(from) },
    { kind: 'phase', phase: 'board-on' },
    { kind: 'figures', figures: at(to) },
  ];
  for (const report of reports) game.record({ frame, time: frame / 60, ...report });
  game.record(says.call(frame + 5, 'run', 'tackled', [tackled(yards)], { evidence }));
  return game.record(says.over(frame, frame + 9)).play.id;
}

test('a figure numbered once is credited while he is followed, and not once a hand has moved him', () => {
  const game = gameAfter();
  const play = run(game, 0, 100, 120, 32);
  run(game, 10, 121, 150, 35);
  run(game, 20, 400, 430, 39);
  game.note({ kind: 'jersey', play, figure: 1, number: '22' });
  game.note({ kind: 'jersey', play, figure: 2, number: '55' });
  const { home, away } = boxScore(game);
  expect([home.players, away.players]).toMatchObject([
    [{ number: '22', rushes: 2, rushingYards: 5 }],
    [{ number: '55', tackles: 1 }],
  ]);

  game.overrule(game.play(play).entries[0].id, [tackled(31)]);
  expect(game.play(play).cast).toBeUndefined();
});
