import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadTable } from '../../src/calibration/table-file.ts';
import { tableOf, videoOf } from '../../src/game/files.ts';
import { readFixture } from '../../src/game/fixtures/fixture.ts';
import { importGame } from '../../src/game/keeping/game-file.ts';
import { boxScore } from '../../src/game/record/box-score.ts';
import { GameStore } from '../../src/game/store.ts';
import { Recording } from '../../src/video/files/recording.ts';
import { scratch } from '../scratch.ts';
import { touchback } from './table.ts';

const ID = 'bison-v-hawks';

function versionOne() {
  const folder = scratch();
  cpSync(join(import.meta.dirname, '../stored/v1'), folder, { recursive: true });
  return folder;
}

const frames = async (path) => (await Recording.open(path)).times.length;

async function expectTheGame(game) {
  expect(game.state).toMatchObject({
    score: { home: 9, away: 0 },
    clock: 52.5,
    next: 'kickoff',
    timeouts: { away: 3 },
  });
  expect([game.plays.map(({ number }) => number), game.misfits]).toEqual([[null, 1, 2, 3, 4, 5], []]);
  const play = game.plays[2];
  expect(play.entries).toMatchObject([
    { by: 'camera' },
    { by: 'camera', call: { call: 'interception' } },
    { by: 'person', question: { open: false }, overruled: { by: 'person' }, note: 'Two yards more' },
  ]);
  expect(play.entries[1].call.evidence.figures).toHaveLength(22);
  expect(boxScore(game).home.players).toMatchObject([{ number: '00', name: 'Safety', interceptions: 1 }]);
  expect([(await tableOf(game, play)).field.lengthMm, await frames(videoOf(game, play).path)]).toEqual([690, 12]);
}

test('a version 1 game opens as it was left, and can be played on', async () => {
  using game = new GameStore(versionOne()).open(ID);
  await expectTheGame(game);
  game.enter([touchback]);
  expect(game.state).toMatchObject({ possession: 'away', ballOn: 35 });
});

test('a version 1 game file imports', async () => {
  const store = new GameStore(scratch());
  await expectTheGame(store.read(await importGame(store, join(versionOne(), 'game.refn'))));
});

test('a version 1 calibration opens', async () => {
  const { field, camera, emptyBoard } = await loadTable(join(versionOne(), 'calibration.json'));
  expect([field.lengthMm, Math.round(camera.position.z), emptyBoard.y.length]).toEqual([690, 911, 160 * 90]);
});

test('a version 1 fixture opens, with its clip and its calibration', async () => {
  const folder = join(versionOne(), 'fixture');
  const { calls, before, clip, calibration } = readFixture(join(folder, 'play-2.fixture.json'));
  expect(before).toMatchObject([{ possession: 'away', ballOn: 35 }]);
  expect(calls).toMatchObject([{ call: 'interception' }, { call: 'tackled', at: { x: 35 } }]);
  expect([await frames(join(folder, clip)), (await loadTable(join(folder, calibration))).camera.width]).toEqual([
    12, 160,
  ]);
});

test.each([
  [`games/${ID}/log.jsonl`, (folder) => new GameStore(folder).open(ID)],
  [`games/${ID}/log.jsonl`, (folder) => new GameStore(folder).repair(ID)],
  ['game.refn', (folder, path) => importGame(new GameStore(folder), path)],
  ['calibration.json', (_, path) => loadTable(path)],
  ['fixture/play-2.fixture.json', (_, path) => readFixture(path)],
])('%s from a newer version is refused with that reason, and left as it is', async (file, open) => {
  const folder = versionOne();
  const path = join(folder, file);
  const newer = readFileSync(path, 'latin1').replace(/("version": ?)1/, '$19');
  writeFileSync(path, newer, 'latin1');
  await expect(async () => open(folder, path)).rejects.toThrow(/newer (version of )?refn \(format 9/);
  expect(readFileSync(path, 'latin1')).toBe(newer);
});
