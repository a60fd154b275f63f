import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { GameStore } from '../../../src/game/store.ts';
import { planHighlights } from '../../../src/review/highlights/plan.ts';
import { refn } from '../../cli/run-refn.ts';
import { board, hits, miss, says, scores, situation, tackled } from '../../game/table.ts';
import { testApp } from '../../server/running.ts';
import { makeVideo, readAll, scratchFolder, testCard } from '../../video/media.ts';

const file = scratchFolder();
const [WIDTH, HEIGHT, FPS] = [320, 32, 60];
const BLANK = testCard(0, WIDTH, HEIGHT);

/** Each frame's brightness tells its second. */
const numbered = (frame) => ({ ...BLANK, y: new Uint8Array(WIDTH * HEIGHT).fill(20 + 5 * Math.floor(frame / FPS)) });
const secondsIn = (frames) => [...new Set(frames.map(({ y }) => Math.round((y[4 * WIDTH + 10] - 20) / 5)))];

/** Ten seconds a play: a short run, a long run, an interception at the second attempt, and a touchdown. */
function filmedGame() {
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

test('the video holds the long play, the turnover and the score in order, each ending on its call', async () => {
  filmedGame().close();
  const made = refn('games', 'highlights', 'last', '-o', file('best.mp4'), '--data', file('data'), '--json');
  const { plays } = JSON.parse(made.stdout);
  expect(plays.map(({ number }) => number)).toEqual([2, 3, 4]);
  const { frames } = await readAll(file('best.mp4'));
  expect(secondsIn(frames)).toEqual([15, 16, 17, 20, 21, 22, 27, 28, 35, 36, 37]);
  expect(secondsIn(plays.map(({ seconds }) => frames[Math.round(seconds * 30)]))).toEqual([15, 20, 35]);

  const band = ({ y }) => y.subarray(WIDTH * HEIGHT);
  const change = (a, b) => Math.max(...band(a).map((level, at) => Math.abs(level - band(b)[at])));
  const lastPlay = frames.slice(Math.round(plays[2].seconds * 30));
  expect(change(lastPlay[0], lastPlay[20])).toBeLessThan(change(lastPlay[0], lastPlay.at(-1)) / 2);
  expect(readFileSync(file('best.mp4'), 'latin1')).toMatch(/moov.*avcC.*mdat/s);

  const overRecording = refn('games', 'highlights', 'last', '-o', file('game.mp4'), '--data', file('data'));
  expect(overRecording.stderr).toContain("the game's own video");
});

test('the plays are chosen and captioned as they now stand, and one without video is named', () => {
  const game = filmedGame();
  const touchdown = planHighlights(game).highlights.at(-1);
  expect([touchdown.during.state.score.away, touchdown.after.state.score.away]).toEqual([0, 6]);
  game.overrule(game.plays.at(-1).entries.at(-1).id, [tackled(40)]);
  game.enter([board(1), scores()]);
  const { highlights, missing } = planHighlights(game);
  expect([highlights.map(({ number }) => number), missing]).toEqual([[2, 3], [5]]);
  expect(planHighlights(game, { everyPlay: true }).highlights[3].after.words).toMatch(/^Overruled/);
  game.close();
});

test('the page’s job can be cancelled and leaves nothing, and every play keeps each attempt', async () => {
  const game = filmedGame();
  game.close();
  const app = await testApp({ dataFolder: file('data') });
  const url = `/api/games/${game.id}/highlights`;
  const start = () => app.inject({ method: 'POST', url, body: { everyPlay: true } });
  expect((await start()).json()).toMatchObject({ state: 'making', plays: 4 });
  await app.inject({ method: 'DELETE', url });
  expect([(await app.inject(url)).json(), readdirSync(file('data'))]).toEqual([null, ['games']]);

  await start();
  await vi.waitUntil(async () => (await app.inject(url)).json().state !== 'making', { timeout: 200_000 });
  writeFileSync(file('all.mp4'), (await app.inject(`${url}/mp4`)).rawPayload);
  const seconds = secondsIn((await readAll(file('all.mp4'))).frames);
  expect(seconds).toEqual([5, 6, 7, 15, 16, 17, 20, 21, 22, 24, 25, 27, 28, 35, 36, 37]);
  // An iPhone plays only what is served in ranges.
  expect((await app.inject({ url: `${url}/mp4`, headers: { range: 'bytes=0-1' } })).statusCode).toBe(206);
});
