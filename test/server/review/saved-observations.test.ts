// The video here is a test card, so every ruling can only have come from the saved observations.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { toPixel } from '../../../src/calibration/camera.ts';
import { loadTable } from '../../../src/calibration/table-file.ts';
import { toMm } from '../../../src/calibration/units.ts';
import { useTable } from '../../../src/game/files.ts';
import { GameStore } from '../../../src/game/store.ts';
import { StretchWriter, savedPlay } from '../../../src/review/ruling/saved-observations.ts';
import { CLASSIC } from '../../game/filmed.ts';
import { AT_THE_30, drive } from '../../review/ruling/staged-drive.ts';
import { scratch } from '../../scratch.ts';
import { makeVideo } from '../../video/media.ts';
import { testApp } from '../running.ts';

const table = await loadTable(join(CLASSIC, 'calibration.json'));

async function observedGame() {
  const dataFolder = scratch();
  const recording = { file: makeVideo(join(dataFolder, 'card.mp4'), { frames: 3 }) };
  const game = new GameStore(dataFolder).create({ mode: 'recording', recording });
  useTable(game, table);
  game.enter([{ type: 'situation', ...AT_THE_30 }]);
  const writer = new StretchWriter(game, 0);
  for (const observation of drive.observations.slice(0, -1)) writer.add(observation);
  for (const time of [drive.plays[0].to, Infinity])
    writer.saveUntil(drive.observations.findLast((each) => each.time <= time).frame);
  game.close();

  const app = await testApp({ dataFolder });
  async function call(route, payload) {
    const [method, path] = route.split(' ');
    const response = await app.inject({ method, url: `/api/games/${game.id}/${path}`, payload });
    expect(response.statusCode, response.body).toBe(200);
    return response.json();
  }
  async function settled() {
    await vi.waitUntil(async () => (await call('GET review')).study.stage === 'idle', { timeout: 120_000 });
    expect((await call('GET review')).study.failure).toBeUndefined();
    return new GameStore(dataFolder).read(game.id).plays.filter(({ number }) => number);
  }
  await call('POST review/study', {});
  return { game, call, settled };
}

const spotsOf = (plays) => plays.map(({ after }) => after.ballOn);
const TRUE_SPOTS = drive.plays.map(({ after }) => expect.closeTo(after.ballOn, 0));

test('a new start has every play found again', async () => {
  const { call, settled } = await observedGame();
  expect(spotsOf(await settled())).toEqual(TRUE_SPOTS);
  await call('PUT review/start', { situation: { ...AT_THE_30, possession: 'away', homeAttacks: 'left' } });
  const plays = await settled();
  expect([spotsOf(plays), plays[0].before.possession]).toEqual([TRUE_SPOTS, 'away']);
});

test('a tap on the carrier has his play ruled again, as one step', async () => {
  const { call, settled } = await observedGame();
  const [{ id, footage, entries }] = await settled();
  await call(`POST entries/${entries.at(-1).id}/overrule`, { events: [], note: 'Who had it?' });
  expect((await settled())[0].after.ballOn).toBe(30);

  const pixel = toPixel(footage.camera, toMm(drive.observations[0].field, drive.plays[0].carrier));
  await call(`POST review/plays/${id}/carrier`, { pixel });
  const [tapped] = await settled();
  expect([tapped.after.ballOn, tapped.entries.at(-1).note]).toEqual([TRUE_SPOTS[0], 'Who had it?']);
  await call('POST undo', {});
  expect((await settled())[0].after.ballOn).toBe(30);
});

test('a damaged stretch is taken for missing, and costs only its own plays', async () => {
  const { game, settled } = await observedGame();
  const [first, , last] = await settled();
  const folder = game.pathOf('observations');
  writeFileSync(join(folder, readdirSync(folder).sort()[0]), 'nonsense');
  expect(savedPlay(game, first.id, first.footage)).toBeUndefined();
  const kinds = savedPlay(game, last.id, last.footage).map(({ kind }) => kind);
  expect([kinds[0], kinds.includes('motion'), kinds.at(-1)]).toEqual(['view', true, 'end']);
});
