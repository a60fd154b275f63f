import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { pruneClips, recordingLoss, recordingOf } from '../../../src/game/files.ts';
import { exportGame, importGame } from '../../../src/game/keeping/game-file.ts';
import { GameStore } from '../../../src/game/store.ts';
import { gameToReview } from '../../../src/review/open-file.ts';
import { readPhoto } from '../../../src/video/pictures/photo.ts';
import { makeVideo, meanError, scratchFolder, testCard } from '../../video/media.ts';
import { testApp } from '../running.ts';

const file = scratchFolder();
const chapter = (name, first) => makeVideo(file(name), { frames: 10, draw: (number) => testCard(first + number) });

test('chapters sent from the page are one game, and one that does not belong is refused by name', async () => {
  const app = await testApp({ dataFolder: file('data') });
  const headers = { 'content-type': 'application/octet-stream' };
  const send = async (route, name, path) =>
    (await app.inject({ method: 'POST', url: `${route}?name=${name}`, headers, payload: readFileSync(path) })).json();
  const { id } = await send('/api/recordings', 'GH01.MP4', chapter('1.mp4', 0));
  const chapters = `/api/games/${id}/chapters`;
  await send(chapters, 'GH02.MP4', chapter('2.mp4', 10));
  expect((await send(chapters, 'copy.mp4', file('2.mp4'))).error).toMatch(/^copy.mp4 is the same video as GH02.MP4/);
  const wide = makeVideo(file('wide.mp4'), { width: 128 });
  expect((await send(chapters, 'wide.mp4', wide)).error).toMatch(/^wide.mp4 is not a chapter .* GH01.MP4/);

  expect((await app.inject(`/api/games/${id}/review/view`)).json().reel.last).toBe(19);
  const frame = await app.inject(`/api/games/${id}/review/frames/15`);
  expect(Number(frame.headers['x-file-time'])).toBeCloseTo(0.5, 6);
  expect(meanError(await readPhoto(frame.rawPayload), testCard(15))).toBeLessThan(3);
  expect(readdirSync(file('data')).filter((name) => name.endsWith('.part'))).toEqual([]);
});

test('every chapter is named when it is lost, found again, carried in a game file and pruned', async () => {
  const store = new GameStore(file('data'));
  const first = chapter('1.mp4', 0);
  const { id } = await gameToReview(store, first, { later: [chapter('2.mov', 10)] });
  renameSync(file('2.mov'), file('moved.mov'));
  expect(recordingLoss(store.read(id))).toBe('2.mov has been moved or deleted.');
  expect((await gameToReview(store, first, { later: [file('moved.mov')] })).id).toBe(id);
  expect((await gameToReview(store, first, {})).id).not.toBe(id);

  await writeFile(file('game.refn'), exportGame(store.read(id)));
  const other = new GameStore(file('other'));
  const game = other.open(await importGame(other, file('game.refn')));
  expect(recordingOf(game).chapters).toEqual([game.pathOf('recording-2.mov')]);
  game.update({ recording: { ...game.setup.recording, ruled: true } });
  expect(pruneClips(game).clips).toBe(2);
  game.close();
});
