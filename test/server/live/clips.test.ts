import { statfs } from 'node:fs/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { videoOf } from '../../../src/game/files.ts';
import { GameStore } from '../../../src/game/store.ts';
import { Feed } from '../../../src/server/camera/feed.ts';
import { Clips } from '../../../src/server/live/footage/clips.ts';
import { Recorder } from '../../../src/server/live/footage/recorder.ts';
import { Recording } from '../../../src/video/files/recording.ts';
import { encodeJpeg } from '../../../src/video/pictures/jpeg.ts';
import { scratch } from '../../scratch.ts';
import { testCard } from '../../video/media.ts';

vi.mock('node:fs/promises', async (original) => {
  const files = await original<typeof import('node:fs/promises')>();
  return { ...files, statfs: vi.fn(files.statfs) };
});

/** Two minutes at a frame a second, in `phase`, and then the end of a play that began at `from`. */
async function filmPlay(phase, from: number) {
  const game = new GameStore(scratch()).create();
  onTestFinished(() => game.close());
  const troubles: (string | null)[] = [];
  const feed = new Feed();
  const recorder = new Recorder(feed);
  const clips = new Clips(game, recorder, (cause) => troubles.push(cause));
  onTestFinished(recorder.listen(clips));
  const camera = feed.claim();
  const data = encodeJpeg(testCard(0));
  // The feed keeps its own time.
  const moments = [];
  for (let frame = 0; frame <= 120; frame++) {
    camera.push({ codec: 'jpeg', data, key: true, time: frame });
    moments.push({ frame, time: recorder.chunks.at(-1)!.time });
    if (frame === from) clips.follow({ kind: 'phase', phase, ...moments[frame] });
  }
  const report = { kind: 'play-over', from: moments[from], ...moments[118] } as const;
  const { play } = game.record(report)!;
  clips.follow(report, play.id);
  await clips.saved;
  return { video: videoOf(game, game.play(play.id)), troubles };
}

test('a play’s clip runs from its start to its end, however long the throws take', async () => {
  const { video, troubles } = await filmPlay('board-off', 5);
  expect([video?.first.frame, (await Recording.open(video!.path)).times.length, troubles]).toEqual([5, 114, [null]]);
});

test('while the teams line up, less than a minute is kept', async () => {
  expect((await filmPlay('set-up', 5)).video?.first.frame).toBeOneOf([70, 71]);
});

test('on a disk that is nearly full, clips give way to the log, and say so', async () => {
  vi.mocked(statfs).mockResolvedValueOnce({ bavail: 1000, bsize: 4096 } as never);
  expect(await filmPlay('board-off', 5)).toEqual({
    video: undefined,
    troubles: [expect.stringContaining('nearly full')],
  });
});
