import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { GameStore } from '../../src/game/store.ts';
import { scratch } from '../scratch.ts';
import { situation } from './table.ts';

/** A disk of so many bytes: as on a real one, the write that fills it is cut short and the next one fails. */
const disk = vi.hoisted(() => ({ free: (): number => 1 / 0, flushFails: false }));

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const fail = (code) => {
    throw Object.assign(new Error(code), { code });
  };
  return {
    ...fs,
    writeSync: (file, bytes, offset, length, position) =>
      disk.free() > 0 ? fs.writeSync(file, bytes, offset, Math.min(length, disk.free()), position) : fail('ENOSPC'),
    writeFileSync: (file, content, options) =>
      content.length <= disk.free() ? fs.writeFileSync(file, content, options) : fail('ENOSPC'),
    fsyncSync: (file) => (disk.flushFails ? fail('EIO') : fs.fsyncSync(file)),
  };
});

beforeEach(() => {
  Object.assign(disk, { free: () => 1 / 0, flushFails: false });
});

const used = (folder) => readdirSync(folder).reduce((bytes, name) => bytes + statSync(join(folder, name)).size, 0);
const notes = (game) => game.plays.flatMap(({ entries }) => entries.map(({ note }) => note));

test('on a full disk play goes on by hand for a while, then is refused, and nothing acknowledged is lost', () => {
  const store = new GameStore(scratch());
  using game = store.create();
  const size = used(game.folder) + 50;
  disk.free = () => size - used(game.folder);

  const acknowledged = [];
  expect(() => {
    for (;;) acknowledged.push(game.enter([situation()], `${acknowledged.length} `.padEnd(1000, 'x')).note);
  }).toThrow('the disk is full');
  expect(acknowledged.length).toBeGreaterThan(150);
  expect(notes(game)).toEqual(acknowledged);
  expect([notes(store.read(game.id)), store.read(game.id).torn]).toEqual([acknowledged, false]);
  expect(() => store.create()).toThrow('the disk is full');
  expect(store.list().games).toHaveLength(1);

  disk.free = () => 1 / 0;
  game.enter([situation()], 'after');
  expect(notes(store.read(game.id))).toEqual([...acknowledged, 'after']);
});

test('a game opens on a full disk', () => {
  const store = new GameStore(scratch());
  const game = store.create();
  game.enter([situation()], 'kept');
  game.close();
  disk.free = () => 0;
  using reopened = store.open(game.id);
  expect(notes(reopened)).toEqual(['kept']);
});

test('an entry that could not be flushed is neither acknowledged nor kept', () => {
  const store = new GameStore(scratch());
  using game = store.create();
  game.enter([situation()], 'kept');
  disk.flushFails = true;
  expect(() => game.enter([situation()], 'lost')).toThrow('the disk reported a fault');
  expect([notes(game), notes(store.read(game.id))]).toEqual([['kept'], ['kept']]);
});
