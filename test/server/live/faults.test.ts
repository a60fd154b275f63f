import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../scratch.ts';
import { startRefn } from '../running.ts';
import {
  AT_THE_29,
  AT_THE_66,
  cameraGame,
  chunksOf,
  openCamera,
  openScreen,
  playHandOff,
  saveTable,
  until,
} from './table.ts';

const TACKLE = { type: 'run', to: { zone: 'field', x: 33 }, ends: 'tackle' };

/** A refn in which `fault`, a module, is run first in every thread. It can call `isFailing()`, which the test sets. */
async function refnWith(fault: string) {
  const flag = join(scratch(), 'failing');
  const module = `
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    import { isMainThread, parentPort } from 'node:worker_threads';
    const isFailing = () => fs.existsSync(${JSON.stringify(flag)});
    ${fault};
    syncBuiltinESMExports();`;
  const refn = await startRefn({ nodeArgs: ['--import', `data:text/javascript,${encodeURIComponent(module)}`] });
  return { ...refn, fail: () => writeFileSync(flag, ''), mend: () => rmSync(flag) };
}

test('the analysis worker crashes: the cause is shown, play goes on by hand, and the referee comes back', async () => {
  const refn = await refnWith(`
    if (!isMainThread) setInterval(() => { if (isFailing()) throw new Error('a fault for the test'); }, 20).unref()`);
  const { id, screen } = await cameraGame(refn);
  refn.fail();
  await until(() => screen.watch().troubles.join().includes('a fault for the test'));
  refn.mend();
  expect((await refn.call(`POST /api/games/${id}/enter`, { events: [TACKLE] })).state.down).toBe(2);

  const camera = await openCamera(refn);
  const start = (await chunksOf('run-01.mp4')).slice(0, 2);
  await until(() => {
    camera.play(start);
    return screen.watch().status === 'watching';
  });
  expect(screen.watch().troubles.join()).not.toContain('a fault for the test');
});

const FULL_DISK = `
  const { writeSync } = fs;
  fs.writeSync = (file, ...rest) => {
    if (file > 2 && isFailing()) throw Object.assign(new Error('no space left'), { code: 'ENOSPC' });
    return writeSync(file, ...rest);
  }`;

test('the disk is full: a call that cannot be saved is not announced, its cause is shown, and it can be entered later', async () => {
  const refn = await refnWith(FULL_DISK);
  const { id, screen } = await cameraGame(refn, AT_THE_66);
  const before = screen.game().state;
  refn.fail();
  await playHandOff(refn, { id, screen }, await openCamera(refn));
  await until(() => screen.warned().includes('Not saved'));
  expect(screen.warned()).toContain('the disk is full');
  await expect(refn.call(`POST /api/games/${id}/enter`, { events: [TACKLE] })).rejects.toThrow('the disk is full');
  expect([screen.game().state, screen.all('announce')]).toEqual([before, []]);

  await refn.call(`POST /api/games/${id}/watch`, { on: false });
  refn.mend();
  await refn.call(`POST /api/games/${id}/enter`, { events: [TACKLE] });
  await refn.kill();
  const again = await startRefn({ dataFolder: refn.dataFolder });
  expect((await again.call(`GET /api/games/${id}`)).state).toMatchObject({ down: 2, ballOn: 33 });
});

test('a damaged calibration is named, and the game goes on by hand or on the table set up again', async () => {
  const refn = await startRefn();
  saveTable(refn.dataFolder);
  const { id } = await refn.call('POST /api/games', { table: 'Den' });
  const folder = join(refn.dataFolder, 'games', id, 'calibrations');
  writeFileSync(join(folder, readdirSync(folder)[0]!), '{"format":');
  const screen = await openScreen(refn, id);
  await refn.call(`POST /api/games/${id}/watch`, { on: true });
  await until(() => screen.watch().troubles.length > 0);
  expect(screen.watch()).toMatchObject({ status: 'off', troubles: [expect.stringMatching(/calibration.*by hand/)] });
  expect((await refn.call(`POST /api/games/${id}/enter`, { events: [AT_THE_29, TACKLE] })).state.down).toBe(2);

  await refn.call(`PUT /api/games/${id}/table`, { table: 'Den' });
  await refn.call(`POST /api/games/${id}/watch`, { on: true });
  await until(() => screen.all('scene').length > 0);
});

test('a damaged log is named, hides no other game, and is repaired to all its sound lines', async () => {
  const first = await startRefn();
  const [{ id }, other] = [await first.call('POST /api/games', {}), await first.call('POST /api/games', {})];
  for (const event of [AT_THE_29, { type: 'timeout', team: 'away' }, TACKLE])
    await first.call(`POST /api/games/${id}/enter`, { events: [event] });
  await first.kill();
  const log = join(first.dataFolder, 'games', id, 'log.jsonl');
  writeFileSync(log, readFileSync(log, 'utf8').replace('"timeout"', '"time???"'));

  const refn = await startRefn({ dataFolder: first.dataFolder });
  await expect(refn.call(`GET /api/games/${id}`)).rejects.toThrow(/damaged/);
  expect(await refn.call('GET /api/games')).toMatchObject({
    games: [{ id: other.id }],
    unreadable: [{ id, damaged: true }],
  });
  await refn.call(`POST /api/games/${id}/repair`);
  expect((await refn.call(`GET /api/games/${id}`)).state).toMatchObject({ ballOn: 33, down: 2, timeouts: { away: 3 } });
});
