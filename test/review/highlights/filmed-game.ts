import { GameStore } from '../../../src/game/store.ts';
import { board, hits, miss, says, scores, situation, tackled } from '../../game/table.ts';
import { makeVideo, testCard } from '../../video/media.ts';

export const [WIDTH, HEIGHT] = [320, 32];
const FPS = 60;
const BLANK = testCard(0, WIDTH, HEIGHT);

/** Each frame's brightness tells its second. */
const numbered = (frame) => ({ ...BLANK, y: new Uint8Array(WIDTH * HEIGHT).fill(20 + 5 * Math.floor(frame / FPS)) });
export const secondsIn = (frames) => [...new Set(frames.map(({ y }) => Math.round((y[4 * WIDTH + 10] - 20) / 5)))];

/** Ten seconds a play: a short run, a long run, an interception at the second attempt, and a touchdown. */
export function filmedGame(file) {
  const video = makeVideo(file('game.mp4'), {
    width: WIDTH,
    height: HEIGHT,
    fps: FPS,
    frames: 40 * FPS,
    draw: numbered,
  });
  const teams = { home: { name: '<b>&Hawks' }, away: { name: 'Bison' } };
  const game = new GameStore(file('data')).create({ teams, mode: 'recording', recording: { file: video } });
  const at = (second) => Math.round(second * FPS);
  const run = (second, end) => says.call(at(second), 'run', 'tackled', [end]);
  const ran = (second) => says.events(at(second), board(1));
  game.enter([situation()]);
  for (const report of [
    ...[ran(7.1), run(7.1, tackled(33)), says.over(0, at(10))],
    ...[ran(17.1), run(17.1, tackled(60)), says.over(at(10), at(20))],
    ...[ran(22.1), says.call(at(25.1), 'pass', 'incomplete', [miss])],
    says.call(at(28.1), 'pass', 'interception', [hits('opponent', 70), tackled(35)]),
    says.over(at(20), at(30)),
    ...[ran(37.1), run(37.1, scores()), says.over(at(30), at(40) - 1)],
  ])
    game.record(report);
  return game;
}
