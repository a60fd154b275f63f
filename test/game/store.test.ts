import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { dataFolder } from '../../src/game/data-folder.ts';
import { attachClip, clipPath, pruneClips, videoOf } from '../../src/game/files.ts';
import { GameStore } from '../../src/game/store.ts';
import { scratch } from '../scratch.ts';
import { miss, says, situation, standing, tackled } from './table.ts';

const named = (home, away, roster = []) => ({ teams: { home: { name: home, roster }, away: { name: away } } });

test('the data folder is the one chosen, else REFN_DATA, else the system’s', () => {
  const env = { XDG_DATA_HOME: '/xdg', LOCALAPPDATA: '/local' };
  expect(dataFolder('here', { REFN_DATA: 'there' })).toBe(resolve('here'));
  expect(dataFolder(undefined, { REFN_DATA: 'there' })).toBe(resolve('there'));
  expect(dataFolder(undefined, env, 'linux')).toBe(join('/xdg', 'refn'));
  expect(dataFolder(undefined, env, 'win32')).toBe(join('/local', 'refn'));
  expect(dataFolder(undefined, env, 'darwin')).toMatch(/Application Support.refn$/);
});

test.each([
  ['../x', '<b>=1+1</b>', 'x-v-b-1-1-b'],
  ['Köln  Bären', '虎', 'koln-baren-v-away'],
  ['..', 'C:\\nul\u001b[2J', 'home-v-c-nul-2j'],
])('teams called %j and %j make a plain folder name', (home, away, name) => {
  const store = new GameStore(scratch());
  using game = store.create(named(home, away));
  using again = store.create(named(home, away));
  expect([game.id.slice(11), again.id]).toEqual([name, `${game.id}-2`]);
  expect(readdirSync(store.folder).sort()).toEqual([game.id, again.id]);
  expect(game.state.names.away).not.toMatch(/\p{Cc}/u);
  expect(() => store.read(`../games/${game.id}`)).toThrow('no game called');
});

test('a set-up that cannot be is refused, and leaves no folder', () => {
  const store = new GameStore(scratch());
  expect(() => store.create(named(' ', 'B'))).toThrow('a team needs a name');
  expect(() => store.create({ settings: { season: 'spring' } })).toThrow('settings season');
  expect(store.ids()).toEqual([]);
});

test('a team keeps its roster from game to game', () => {
  const store = new GameStore(scratch());
  store.create(named('Reds', 'Blues', [{ number: '7', name: 'Seven' }])).close();
  using next = store.create(named('Greens', 'REDS'));
  expect(next.setup.teams).toMatchObject({ home: { roster: [] }, away: { roster: [{ number: '7' }] } });
});

test('a damaged log is named, hides no other game, and can be repaired', () => {
  const store = new GameStore(scratch());
  store.create().close();
  const game = store.create();
  for (const event of [situation(), tackled(32), tackled(34), tackled(36)]) game.enter([event]);
  game.close();
  expect(store.list().games).toHaveLength(2);
  const log = game.pathOf('log.jsonl');
  writeFileSync(log, readFileSync(log, 'utf8').replace('"x":34', '"x":84.5'));

  expect(() => store.open(game.id)).toThrow(`damaged at line 8. "refn games repair ${game.id}"`);
  expect(store.list()).toMatchObject({ games: [{ plays: 0 }], unreadable: [{ id: game.id, damaged: true }] });
  expect(store.repair(game.id).lost).toEqual([8]);
  expect(standing(store.read(game.id))).toBe('home 3 at 36');
});

test('pruning deletes clips, spares doubtful plays unless told, and keeps the log and the user’s own recording', () => {
  const recording = join(scratch(), 'mine.mp4');
  writeFileSync(recording, 'mine');
  using game = new GameStore(scratch()).create({ recording: { file: recording } });
  game.enter([situation()]);
  for (const call of [
    says.call(5, 'run', 'tackled', [tackled(33)]),
    says.call(9, 'pass', 'incomplete', [miss], { doubt: 'hidden' }),
  ]) {
    game.record(call);
    const { id } = game.record(says.over(0, 10)).play;
    writeFileSync(clipPath(game, id), 'video');
    attachClip(game, id, clipPath(game, id), { frame: 0, time: 0 });
  }
  const { state } = game;

  expect(pruneClips(game, { all: true, dryRun: true })).toEqual({ clips: 2, bytes: 10 });
  expect(pruneClips(game)).toEqual({ clips: 1, bytes: 5 });
  expect(game.plays.slice(1).map((play) => videoOf(game, play).path === recording)).toEqual([true, false]);
  pruneClips(game, { all: true });
  expect([readdirSync(game.pathOf('clips')), existsSync(recording), game.state]).toEqual([[], true, state]);
});
