import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { planHighlights } from '../../../src/review/highlights/plan.ts';
import { refn } from '../../cli/run-refn.ts';
import { board, scores, tackled } from '../../game/table.ts';
import { testApp } from '../../server/running.ts';
import { readAll, scratchFolder } from '../../video/media.ts';
import { filmedGame, HEIGHT, secondsIn, WIDTH } from './filmed-game.ts';

const file = scratchFolder();

test('the video holds the long play, the turnover and the score in order, each ending on its call', async () => {
  filmedGame(file).close();
  const made = refn('games', 'highlights', 'last', '-o', file('best.mp4'), '--data', file('data'), '--json');
  const { plays } = JSON.parse(made.stdout);
  expect(plays.map(({ number }) => number)).toEqual([2, 3, 4]);
  expect(plays[0].video).toEqual({ frame: 600, time: 10 });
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
  const game = filmedGame(file);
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
  const game = filmedGame(file);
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
