import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { attachClip, clipFiles, clipPath, pruneClips, recordingLoss, recordingOf } from '../../../src/game/files.ts';
import { fingerprintOf } from '../../../src/game/keeping/fingerprint.ts';
import { partIn } from '../../../src/game/keeping/leftovers.ts';
import { GameStore } from '../../../src/game/store.ts';
import { scratch } from '../../scratch.ts';
import { situation } from '../table.ts';

test('another video at a recording’s path is never taken for it', () => {
  const file = join(scratch(), 'game.mp4');
  writeFileSync(file, 'the first video');
  using game = new GameStore(scratch()).create({
    recording: { file, name: 'game.mp4', fingerprint: fingerprintOf(file) },
  });
  expect([recordingOf(game).path, recordingLoss(game)]).toEqual([file, undefined]);
  writeFileSync(file, 'the other video');
  expect([recordingOf(game), recordingLoss(game)]).toEqual([undefined, expect.stringContaining('no longer the video')]);
  renameSync(file, `${file}.old`);
  expect(recordingLoss(game)).toBe('game.mp4 has been moved or deleted.');
});

test('a recording is not pruned until it has been ruled', () => {
  using game = new GameStore(scratch()).create({ mode: 'recording', recording: { file: 'recording.mp4' } });
  writeFileSync(game.pathOf('recording.mp4'), 'video');
  expect(pruneClips(game, { all: true }).clips).toBe(0);
  game.update({ recording: { file: 'recording.mp4', ruled: true } });
  expect([pruneClips(game).clips, existsSync(game.pathOf('recording.mp4'))]).toEqual([1, false]);
});

test('a play’s next clip is written beside the last, which may be open, and then takes its place', () => {
  using game = new GameStore(scratch()).create();
  const { id } = game.playOf(game.enter([situation()]).id);
  const paths = ['first', 'second'].map((content) => {
    const path = clipPath(game, id);
    expect(existsSync(path)).toBe(false);
    writeFileSync(path, content);
    attachClip(game, id, path, { frame: 0, time: 0 });
    return path;
  });
  expect(clipFiles(game)).toEqual([`clips/${basename(paths[1])}`]);
});

test('a game that cannot be given all it needs leaves nothing', () => {
  const store = new GameStore(scratch());
  expect(() => store.create({}, (game) => writeFileSync(game.pathOf('no/such/folder'), ''))).toThrow('ENOENT');
  expect(readdirSync(store.folder)).toEqual([]);
});

test('what a process that has ended left half done is swept, and a running one’s is not', () => {
  const data = scratch();
  const store = new GameStore(data);
  const dead = `.${spawnSync(process.execPath, ['-e', '']).pid}-ab.part`;
  const own = partIn(store.folder);
  for (const folder of [join(store.folder, dead), join(data, dead), own]) mkdirSync(folder, { recursive: true });
  store.sweep();
  expect([readdirSync(data), readdirSync(store.folder)]).toEqual([['games'], [basename(own)]]);
});

test('a log of millions of empty lines is refused by its limit', () => {
  const store = new GameStore(scratch());
  mkdirSync(join(store.folder, 'g'), { recursive: true });
  writeFileSync(join(store.folder, 'g/log.jsonl'), '\n'.repeat(20e6));
  expect(() => store.read('g')).toThrow('limit of 200,000 lines');
});
