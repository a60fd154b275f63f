import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { attachClip, clipPath } from '../../../src/game/files.ts';
import { GameStore } from '../../../src/game/store.ts';
import { gameToReview } from '../../../src/review/open-file.ts';
import { openingKickoff } from '../../../src/rules/index.ts';
import { writeClip } from '../../../src/video/clips/write-clip.ts';
import { readPhoto } from '../../../src/video/pictures/photo.ts';
import { makeVideo, meanError, scratchFolder, testCard } from '../../video/media.ts';
import { testApp } from '../running.ts';

const file = scratchFolder();

const upload = (app, name, payload) =>
  app.inject({
    method: 'POST',
    url: `/api/recordings?name=${encodeURIComponent(name)}`,
    headers: { 'content-type': 'application/octet-stream' },
    payload,
  });

test('a codec that browsers cannot play is served frame by frame, with its times', async () => {
  const app = await testApp({ dataFolder: file('data') });
  const video = makeVideo(file('old.avi'), { encoder: 'mpeg4', frames: 30, settings: { qmax: 2 } });
  const { id } = (await upload(app, '../../old.AVI', readFileSync(video))).json();
  expect(new GameStore(file('data')).read(id).setup.recording.file).toBe('recording.avi');
  expect((await app.inject(`/api/games/${id}/review/view`)).json().reel).toMatchObject({
    first: 0,
    last: 29,
    width: 96,
  });

  for (const frame of [20, 3, 29]) {
    const { headers, rawPayload } = await app.inject(`/api/games/${id}/review/frames/${frame}`);
    expect(Number(headers['x-file-time'])).toBeCloseTo(frame / 30, 6);
    expect(meanError(await readPhoto(rawPayload), testCard(frame))).toBeLessThan(2);
  }
  const png = await app.inject(`/api/games/${id}/review/frames/20/png`);
  expect(png.headers['content-disposition']).toBe(`attachment; filename="${id}-frame-20-0.667s.png"`);
  expect((await app.inject(`/api/games/${id}/review/frames/30`)).json().error).toBe(
    'There is no frame 30. The frames are 0 to 29.',
  );
});

test('a file that is no video is refused by its own name, and leaves no game', async () => {
  const app = await testApp({ dataFolder: file('data') });
  const response = await upload(app, 'notes.mp4', Buffer.from('Third and long.\n'.repeat(99)));
  expect(response.json().error).toMatch(/^notes\.mp4 is not a video/);
  expect(new GameStore(file('data')).ids()).toEqual([]);
});

test('a live play’s clip is numbered and timed as the camera’s stream was', async () => {
  const game = new GameStore(file('data')).create({ mode: 'camera' });
  game.enter([openingKickoff('home', 'right')]);
  const from = { frame: 1000, time: 50 };
  const { play } = game.record({ kind: 'play-over', from, frame: 1019, time: 50.76 });
  const path = clipPath(game, play.id);
  await writeClip(
    path,
    Array.from({ length: 20 }, (_, number) => ({ ...testCard(number), time: number / 25 })),
  );
  attachClip(game, play.id, path, from);
  game.close();

  const app = await testApp({ dataFolder: file('data') });
  const review = `/api/games/${game.id}/review`;
  expect((await app.inject(`${review}/view?play=${play.id}`)).json().reel).toMatchObject({
    first: 1000,
    last: 1019,
    clipOf: play.id,
  });
  const { headers, rawPayload } = await app.inject(`${review}/frames/1010?play=${play.id}`);
  expect(Number(headers['x-time'])).toBeCloseTo(50.4, 6);
  expect(meanError(await readPhoto(rawPayload), testCard(10))).toBeLessThan(2);

  rmSync(path);
  expect((await app.inject(`${review}/view?play=${play.id}`)).json()).toEqual({
    play: expect.objectContaining({ id: play.id }),
  });
  expect((await app.inject(`${review}/frames/1010?play=${play.id}`)).statusCode).toBe(404);
});

test('a file opened again comes back to its review, until it is to be read another way', async () => {
  const [store, video] = [new GameStore(file('data')), makeVideo(file('game.mp4'))];
  const { id } = await gameToReview(store, video, {});
  expect((await gameToReview(store, video, {})).id).toBe(id);
  expect((await gameToReview(store, id, {})).id).toBe(id);
  const other = await gameToReview(store, video, { kicking: 'away', toward: 'left' });
  expect(store.read(other.id).state).toMatchObject({ next: 'kickoff', possession: 'away', homeAttacks: 'right' });
  await expect(gameToReview(store, file('gone.mp4'), {})).rejects.toThrow('There is no file');
  expect(store.ids()).toHaveLength(2);
});
