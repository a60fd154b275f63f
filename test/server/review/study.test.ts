import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { GameStore } from '../../../src/game/store.ts';
import { gameToReview } from '../../../src/review/open-file.ts';
import { scratch } from '../../scratch.ts';
import { makeVideo } from '../../video/media.ts';
import { startRefn } from '../running.ts';

const CLASSIC = 'fixtures/ray-traced/classic';

async function desk(video, options = { calibration: `${CLASSIC}/calibration.json` }) {
  const dataFolder = scratch();
  const { id } = await gameToReview(new GameStore(dataFolder), video, options);
  const refn = await startRefn({ dataFolder });
  const call = (route, body) => refn.call(route.replace(' ', ` /api/games/${id}/`), body);
  const settled = () =>
    vi.waitUntil(
      async () => {
        const review = await call('GET review');
        return review.study.stage === 'idle' && { ...review, plays: review.plays.filter(({ number }) => number) };
      },
      { timeout: 280_000, interval: 100 },
    );
  const study = (order = {}) => call('POST review/study', order).then(settled);
  return { call, settled, study, dataFolder, url: `${refn.url}/api/games/${id}/review` };
}

test('a pass is ruled after a pause, judged again from marks, split, removed, added back and given a new start', async () => {
  const { call, settled, study } = await desk(`${CLASSIC}/pass-01.mp4`);
  await call('POST review/study', {});
  await call('DELETE review/study');
  expect(await settled()).toMatchObject({ plays: [], recording: { ruled: false } });

  const { plays, start, recording } = await study();
  expect(recording.ruled).toBe(true);
  expect(start).toMatchObject({ next: 'down', homeAttacks: 'left', ballOn: expect.closeTo(29, -0.5) });
  expect(plays).toMatchObject([{ result: expect.stringContaining('complete') }]);
  const [{ id, frames }] = plays;
  const entryNow = async () => (await call(`GET review/view?play=${id}`)).play.entries.find((entry) => entry.call);
  const entry = await entryNow();
  expect(entry.call.call).toBe('complete');

  const judge = (marks) => call(`POST review/entries/${entry.id}/marks`, { marks });
  const ball = entry.call.evidence.ball.slice(1, 4).map(({ frame, pixel }) => ({ frame, pixel }));
  expect((await judge(ball)).seen).toMatch(/receiver.*going by the marks$/);
  const astray = { frame: ball[1].frame, pixel: { u: 200, v: 150 } };
  await expect(judge([astray])).rejects.toThrow('off the ball’s path');
  // With the receiver marked far away, nobody was there to catch it.
  await judge([{ frame: entry.call.frame, pixel: { u: 300, v: 200 }, figure: entry.call.evidence.involved[0] }]);
  expect((await entryNow()).call.call).toBe('incomplete');
  await expect(judge([{ frame: 99_999, pixel: { u: 1, v: 1 } }])).rejects.toThrow('not part of this play');

  const { play: second } = await call(`POST review/plays/${id}/split`, { frame: frames.to - 5 });
  expect((await settled()).plays.map((play) => play.frames)).toEqual([
    { ...frames, to: frames.to - 5 },
    { ...frames, from: frames.to - 5 },
  ]);
  const split = (await settled()).plays;
  await study({ again: [id, second] });
  await call('POST undo', {});
  expect((await settled()).plays).toEqual(split);
  for (const play of [id, second]) await call(`DELETE review/plays/${play}`);
  expect((await settled()).plays).toEqual([]);
  await call('POST review/plays', frames);
  expect((await settled()).plays).toMatchObject([{ frames, result: plays[0].result }]);

  const situation = { next: 'down', possession: 'away', homeAttacks: 'right', ballOn: start.ballOn };
  await call('PUT review/start', { situation, names: { home: 'Hawks', away: 'Bison' } });
  expect((await settled()).plays).toMatchObject([{ misfit: false, situation: expect.stringContaining('Bison, 1st') }]);
});

test('a video with no field says so, and can still be stepped through', async () => {
  const { study, url } = await desk(makeVideo(join(scratch(), 'cat.mp4'), { frames: 3 }), {});
  expect(await study()).toMatchObject({
    calibrated: false,
    study: { failure: expect.stringMatching(/corner|small/i) },
  });
  expect((await fetch(`${url}/frames/2`)).headers.get('content-type')).toBe('image/jpeg');
});

test('measurements given after the video was watched get its plays found', async () => {
  const { study, dataFolder } = await desk(`${CLASSIC}/pass-01.mp4`);
  const store = new GameStore(dataFolder);
  {
    using game = store.open(store.ids()[0]);
    game.update({ recording: { ...game.setup.recording, ruled: true } });
  }
  expect((await study()).plays).toEqual([]);
  const { plays, recording } = await study({ measured: { lengthMm: 690, cameraHeightMm: 911 } });
  expect([plays.length, recording.ruled]).toEqual([1, true]);
});
