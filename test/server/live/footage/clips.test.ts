import { statfs } from 'node:fs/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { videoOf } from '../../../../src/game/files.ts';
import { GameStore } from '../../../../src/game/store.ts';
import { Feed } from '../../../../src/server/camera/feed.ts';
import { Clips } from '../../../../src/server/live/footage/clips.ts';
import { Recorder } from '../../../../src/server/live/footage/recorder.ts';
import { Recording } from '../../../../src/video/files/recording.ts';
import { encodeJpeg } from '../../../../src/video/pictures/jpeg.ts';
import { scratch } from '../../../scratch.ts';
import { testCard } from '../../../video/media.ts';

vi.mock('node:fs/promises', async (original) => {
  const files = await original<typeof import('node:fs/promises')>();
  return { ...files, statfs: vi.fn(files.statfs) };
});

/** A minute at a frame a second, in `phase`, and then the end of a play that began at `from`. */
async function filmPlay(phase, from: number) {
  const game = new GameStore(scratch()).create();
  onTestFinished(() => game.close());
  const troubles: (string | null)[] = [];
  // The feed goes on from the time at which it was made, so with that stopped it keeps the camera's.
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const feed = new Feed();
  const recorder = new Recorder(feed);
  const clips = new Clips(game, recorder, (cause) => troubles.push(cause));
  onTestFinished(recorder.listen(clips));
  const camera = feed.claim();
  const data = encodeJpeg(testCard(0));
  for (let time = 0; time <= 60; time++) {
    camera.push({ codec: 'jpeg', data, key: true, time });
    if (time === from) clips.follow({ kind: 'phase', phase, frame: time, time });
  }
  const report = { kind: 'play-over', from: { frame: from, time: from }, frame: 58, time: 58 } as const;
  const { play } = game.record(report)!;
  clips.follow(report, play.id);
  await clips.saved;
  return { video: videoOf(game, game.play(play.id)), troubles };
}

test('a play’s clip runs from its start to its end, however long the throws take', async () => {
  const { video, troubles } = await filmPlay('board-off', 5);
  expect([video?.first, (await Recording.open(video!.path)).times.length, troubles]).toEqual([
    { frame: 5, time: 5 },
    54,
    [null],
  ]);
});

test('while the teams line up, only the 50 s that instant replay and a late referee need are kept', async () => {
  expect((await filmPlay('set-up', 5)).video?.first.time).toBe(10);
});

test('on a disk that is nearly full, clips give way to the log, and say so', async () => {
  vi.mocked(statfs).mockResolvedValueOnce({ bavail: 1000, bsize: 4096 } as never);
  expect(await filmPlay('board-off', 5)).toEqual({
    video: undefined,
    troubles: [expect.stringContaining('nearly full')],
  });
});
