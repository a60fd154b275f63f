import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { titleOf } from '../../../src/review/play-list.ts';
import { inTurn } from '../../../src/server/review/tasks.ts';
import { probeVideo } from '../../../src/video/files/probe.ts';
import { interceptionGame } from '../../game/filmed.ts';
import { miss } from '../../game/table.ts';
import { scratch } from '../../scratch.ts';
import { testApp } from '../running.ts';

test('a play is shared in slow motion once its turn has come, and one that nobody waits for leaves nothing', async () => {
  const dataFolder = scratch();
  const { game, play } = await interceptionGame(dataFolder);
  const [from, to] = [155, 170].map((frame) => ({ frame, time: frame / 60 }));
  game.setFootage(play.id, { ...play.footage, from, to });
  game.close();
  const address = await (await testApp({ dataFolder })).listen({ host: '127.0.0.1', port: 0 });
  const url = `${address}/api/games/${game.id}/review/plays/${play.id}/mp4?overlays=lines,track,bases&speed=0.25&slow=all`;
  const parts = () => readdirSync(dataFolder).filter((name) => name.endsWith('.part'));
  const untilParts = (count) => vi.waitUntil(() => parts().length === count, { timeout: 120_000 });

  const [earlierJob, hangUp] = [new AbortController(), new AbortController()];
  inTurn(() => new Promise((resolve) => earlierJob.signal.addEventListener('abort', resolve)));
  onTestFinished(() => earlierJob.abort());
  const abandoned = fetch(url, { signal: hangUp.signal });
  const shared = fetch(url);
  await untilParts(2);
  hangUp.abort();
  await expect(abandoned).rejects.toThrow('aborted');
  await untilParts(1);
  expect(readdirSync(join(dataFolder, parts()[0]))).toEqual([]);

  earlierJob.abort();
  const saved = join(scratch(), 'shared.mp4');
  writeFileSync(saved, Buffer.from(await (await shared).arrayBuffer()));
  expect(await probeVideo(saved)).toMatchObject({ frames: 16, seconds: expect.closeTo(1, 1) });
  await untilParts(0);
});

test('a shared frame or video says when its play was overruled', async () => {
  const { game, play, entry } = await interceptionGame();
  expect(titleOf(game.play(play.id))).toMatch(/^Play 1: .*interception/);
  game.overrule(entry.id, [miss, { type: 'give-up' }]);
  expect(titleOf(game.play(play.id))).toMatch(/^Play 1, overruled by the players: .*incomplete/);
  game.close();
});
