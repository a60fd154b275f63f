import { createWriteStream, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { pack } from 'tar-stream';
import { expect, test } from 'vitest';
import { attachClip, clipPath, videoOf } from '../../../src/game/files.ts';
import { exportGame, importGame } from '../../../src/game/keeping/game-file.ts';
import { standings } from '../../../src/game/record/standings.ts';
import { changeTeam } from '../../../src/game/setup.ts';
import { GameStore } from '../../../src/game/store.ts';
import { scratch } from '../../scratch.ts';
import { says, situation, tackled } from '../table.ts';

function filmedGame() {
  const recording = join(scratch(), 'Mine.MOV');
  writeFileSync(recording, 'the recording');
  using game = new GameStore(scratch()).create({ recording: { file: recording } });
  game.enter([situation()]);
  game.record(says.call(5, 'run', 'tackled', [tackled(33)]));
  const { id } = game.record(says.over(0, 10)).play;
  writeFileSync(clipPath(game, id), 'the clip');
  attachClip(game, id, clipPath(game, id), { frame: 0, time: 0 });
  game.record(says.call(15, 'run', 'tackled', [tackled(36)]));
  game.record(says.over(11, 20));
  return game;
}

async function saved(stream) {
  const path = join(scratch(), 'game.refn');
  await pipeline(stream, createWriteStream(path));
  return path;
}

function fileOf(entries, version = 1) {
  const archive = pack();
  archive.entry({ name: 'manifest.json' }, JSON.stringify({ format: 'refn-game-file', version }));
  for (const [header, content = ''] of entries) archive.entry(header, content);
  archive.finalize();
  return saved(archive);
}

test('a game moves as one file, with its clips and its recording, and never replaces another', async () => {
  const game = filmedGame();
  const [store, file] = [new GameStore(scratch()), await saved(exportGame(game))];
  expect([await importGame(store, file), await importGame(store, file)]).toEqual([game.id, `${game.id}-2`]);
  const moved = store.read(game.id);
  expect(moved.plays).toEqual(game.plays);
  const videos = moved.plays.slice(1).map((play) => videoOf(moved, play).path);
  expect(videos.map((path) => readFileSync(path, 'utf8'))).toEqual(['the clip', 'the recording']);
  expect(videos.every((path) => path.startsWith(moved.folder))).toBe(true);
});

test('a path in an imported log gives no way to a file on this machine', async () => {
  const store = new GameStore(scratch());
  const moved = store.read(await importGame(store, await saved(exportGame(filmedGame(), { video: false }))));
  expect(moved.plays.map((play) => videoOf(moved, play))).toEqual([undefined, undefined, undefined]);
  expect(readFileSync(await saved(exportGame(moved)), 'utf8')).not.toMatch('the recording');
});

test('nor does undoing a step that hid such a path', async () => {
  using game = new GameStore(scratch()).create({ recording: { file: join(scratch(), 'private.mp4') } });
  game.correct([{ add: { kind: 'setup', ...game.setup, recording: undefined } }]);
  const store = new GameStore(scratch());
  using moved = store.open(await importGame(store, await saved(exportGame(game))));
  moved.undo();
  expect(moved.setup.recording).toBeUndefined();
});

test.each([
  ['a path upward', () => ({ name: '../escaped' })],
  ['a path upward from a known folder', () => ({ name: 'clips/../../../escaped' })],
  ['a Windows path upward', () => ({ name: 'clips\\..\\..\\escaped' })],
  ['an absolute path', (data) => ({ name: join(data, 'escaped') })],
  ['a link in place of a folder', (data) => ({ name: 'clips', type: 'symlink', linkname: data })],
  ['a link in place of a clip', (data) => ({ name: 'clips/play-1.mp4', type: 'link', linkname: data })],
  ['a second log', () => ({ name: 'log.jsonl' })],
])('a game file with %s is refused, and leaves nothing', async (_, header) => {
  const data = scratch();
  const log = readFileSync(filmedGame().pathOf('log.jsonl'));
  const file = await fileOf([[{ name: 'log.jsonl' }, log], [header(data)], [{ name: 'clips/play-2.mp4' }, 'x']]);
  await expect(importGame(new GameStore(data), file)).rejects.toThrow('has no place in a game');
  expect(readdirSync(data, { recursive: true })).toEqual(['games']);
});

test('a newer, damaged, cut or foreign file is refused with its cause', async () => {
  const store = new GameStore(scratch());
  const refusal = async (file) => importGame(store, await file, 'sent.refn').catch(({ message }) => message);
  const whole = await saved(exportGame(filmedGame()));
  const withBytes = (bytes) => {
    const path = join(scratch(), 'other');
    writeFileSync(path, bytes);
    return path;
  };
  const cuts = [100, 520, 1200, 2000, -1100].map((end) => readFileSync(whole).subarray(0, end));
  expect(await refusal(fileOf([], 3))).toMatch('newer version');
  expect(await refusal(fileOf([[{ name: 'log.jsonl' }, 'nonsense']]))).toMatch('The log in sent.refn is damaged');
  expect(await refusal(join(scratch(), 'missing'))).toMatch('no such file');
  for (const bytes of ['', 'text', 'x'.repeat(5000), ...cuts]) {
    expect(await refusal(withBytes(bytes))).toMatch('not a refn game file, or is cut short');
  }
  expect(readdirSync(store.folder)).toEqual([]);
});

test('a file whose recording was damaged on the way is refused, and the damage is named', async () => {
  const path = await saved(exportGame(filmedGame()));
  writeFileSync(path, readFileSync(path, 'latin1').replace('the recording', 'the reXording'), 'latin1');
  await expect(importGame(new GameStore(scratch()), path)).rejects.toThrow('"recording.mov" is not as it was saved');
});

test('an older file of a game that has since been corrected is kept beside it, and puts the standings back only if told to', async () => {
  const store = new GameStore(scratch());
  const game = store.create();
  const { id } = game.enter([situation({ score: { home: 7, away: 0 } }), { type: 'end', of: 'game' }]);
  const old = await saved(exportGame(game));
  game.overrule(id, [situation({ score: { home: 7, away: 9 } }), { type: 'end', of: 'game' }]);
  game.close();
  const leader = () => standings(store.list().games)[0];

  await expect(importGame(store, old, 'old.refn', { ifHere: 'refuse' })).rejects.toThrow(
    /already here.*Away 9\. old.refn is an older.*Away 0/,
  );
  const copy = await importGame(store, old, 'old.refn');
  expect(store.ids().sort()).toEqual([game.id, copy]);
  expect(leader()).toMatchObject({ team: 'Away', won: 1, lost: 0 });
  store.remove(copy);
  expect(await importGame(store, old, 'old.refn', { ifHere: 'replace' })).toBe(game.id);
  expect(leader()).toMatchObject({ team: 'Home', won: 1, lost: 0 });
});

test('a game still counts once, as it is here, after a team is renamed and its old file imported', async () => {
  const store = new GameStore(scratch());
  using game = store.create();
  game.enter([situation({ score: { home: 7, away: 0 } }), { type: 'end', of: 'game' }]);
  const old = await saved(exportGame(game));
  changeTeam(game, 'home', { name: 'Owls' });
  await importGame(store, old);
  expect(standings(store.list().games).map(({ team, won, lost }) => `${team} ${won}-${lost}`)).toEqual([
    'Owls 1-0',
    'Away 0-1',
  ]);
});
