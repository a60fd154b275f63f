import { expect, test } from 'vitest';
import { SetupSession } from '../../../src/server/setup/session.ts';
import { loadNamedTable } from '../../../src/server/setup/tables.ts';
import { openVideo } from '../../../src/video/files/open-video.ts';
import type { Frame } from '../../../src/video/frame.ts';
import { scratch } from '../../scratch.ts';

test('a test throw is judged, and a measurement can then be corrected without picturing the figures', async () => {
  const [data, news] = [scratch(), []];
  const session = new SetupSession(data, (each) => news.push(each));
  const latest = (kind) => news.findLast((each) => each.kind === kind);
  const find = (id, cameraHeightMm) =>
    session.obey({ kind: 'find', id, look: 0, measurements: { lengthMm: 690, cameraHeightMm } });
  let last: Frame;
  async function show(clip, start) {
    for await (const frame of openVideo(`fixtures/ray-traced/classic/${clip}.mp4`)) {
      last = { ...frame, time: start + frame.time };
      await session.see(last, 60);
    }
  }

  await expect(session.obey({ kind: 'save', name: 'Den' })).rejects.toThrow(/nothing to save/);
  await find(1, 900);
  await show('empty-board', 0);
  expect(latest('view').view).toMatchObject({ lost: false, changed: false });

  await session.obey({ kind: 'throws', wanted: true });
  await show('pass-01', 10);
  expect(latest('throw').thrown.outcome).toMatch(/^hit/);
  expect(latest('view').view.changed).toBe(true);

  await find(2, 920);
  await session.see(last, 60);
  expect(latest('found')).toMatchObject({ id: 2, found: { cameraHeightMm: expect.closeTo(920, -1.3) } });
  expect(latest('view').view.changed).toBe(true);
  expect(latest('view').view.readings.map(({ name }) => name)).toContain('Motion blur');
  await session.obey({ kind: 'save', name: 'Den' });
  expect((await loadNamedTable(data, 'Den')).camera.position.z).toBe(latest('found').found.cameraHeightMm);
});

async function findIn(picture, measurements) {
  const news = [];
  const session = new SetupSession(scratch(), (each) => news.push(each));
  await session.obey({ kind: 'find', id: 1, look: 0, measurements });
  for (let time = 0; time < 10; time++) await session.see({ ...picture, time: time / 60 }, 60);
  return { session, found: news.find(({ kind }) => kind === 'found').found };
}

async function firstFrame(clip) {
  for await (const frame of openVideo(`fixtures/ray-traced/classic/${clip}.mp4`)) return frame;
}

test('a board with the teams on it is not saved as the empty one, unless the player insists', async () => {
  const { session, found } = await findIn(await firstFrame('pass-01'), { lengthMm: 690, cameraHeightMm: 910 });
  expect(found.figures.length).toBeGreaterThanOrEqual(20);
  await expect(session.obey({ kind: 'save', name: 'Den' })).rejects.toThrow(/Take them off/);
  await expect(session.obey({ kind: 'save', name: 'Den', isBare: true })).resolves.toBeUndefined();
});
