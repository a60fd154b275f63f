import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { GameStore } from '../../src/game/store.ts';
import { CLASSIC, interceptionGame } from '../game/filmed.ts';
import { hits, miss, situation, tackled } from '../game/table.ts';
import { scratch } from '../scratch.ts';
import { MAIN, refn, refnHere } from './run-refn.ts';

const gamesIn =
  (data) =>
  async (...words) =>
    (await refnHere('games', ...words, '--data', data)).stdout;

test('a game is kept, corrected, exported and moved from the command line', async () => {
  const data = scratch();
  const games = gamesIn(data);
  const enter = async (...events) => JSON.parse(await games('enter', 'last', JSON.stringify(events), '--json'));
  const id = (await games('new', '--home', '=1+1', '--away', '../x', '--set', 'quarterSeconds=60')).trim();
  const { entry, clock } = await enter(situation(), hits('opponent', 40, { touching: 'wall' }));
  expect([clock, (await enter(tackled(64))).situation]).toEqual([60, '../x, 2nd and 6 at the =1+1 36']);

  const correct = (...flags) =>
    games('correct', 'last', `${entry}`, JSON.stringify([situation(), miss, { type: 'give-up' }]), ...flags);
  expect(await correct('--dry-run')).toMatch(/1 later play stays as it was.*Intercepted: 1 → 0.*Nothing was saved/s);
  expect(await correct('--later', 'recount')).toMatch('Play 2 no longer fits. It was a down for ../x');
  expect(await games('undo', 'v-x')).toMatch('Now: ../x, 2nd and 6');

  writeFileSync(join(data, 'roster.csv'), 'Number,Name\n7,Seven\n');
  expect(await games('roster', id, 'home', join(data, 'roster.csv'))).toMatch(/7 +Seven/);
  expect(await games('export', id, '--format', 'csv', '--sheet', 'score')).toMatch("'=1+1,0,0,0,0,0\r\n");
  await games('export', id, '-o', join(data, 'game.refn'));
  const elsewhere = gamesIn(scratch());
  await elsewhere('import', join(data, 'game.refn'));
  expect(JSON.parse(await elsewhere('show', id, '--json'))).toMatchObject({
    teams: { home: { roster: [{ number: '7' }] } },
    plays: [{ number: 1 }, { number: 2 }],
  });

  await games('enter', id, JSON.stringify({ type: 'scoreboard', points: { home: 3 } }));
  expect(await refnHere('games', 'import', join(data, 'game.refn'), '--data', data)).toEqual({
    stdout: `${id}-2\n`,
    stderr: expect.stringMatching(/already here.*=1\+1 3.*an older copy.*Both are kept/),
  });
});

test('plays are replaced, added and timed, and the game is ended, from the command line', async () => {
  const games = gamesIn(scratch());
  await games('new');
  await games('enter', 'last', JSON.stringify([situation(), tackled(35)]));
  await games('add', 'last', '1', JSON.stringify([situation({ ballOn: 20 }), tackled(30)]));
  await games('replace', 'last', '2', JSON.stringify([tackled(39)]));
  expect(await games('seconds', 'last', '1', '4,5')).toMatch('leads to Q1 2:56');
  expect(await games('end', 'last')).toMatch(/The game: .* → Final/);
  const { final, box, plays } = JSON.parse(await games('show', 'last', '--json'));
  expect([final, box.home.rushingYards, plays[1].clock]).toEqual([true, 19, '3:00']);
});

test('an export that is interrupted leaves the file that was there, and no other', async () => {
  const [data, folder] = [scratch(), scratch()];
  const [file, output] = [join(data, 'long.mp4'), join(folder, 'game.refn')];
  writeFileSync(file, '');
  truncateSync(file, 3 * 2 ** 30);
  writeFileSync(output, 'last week’s');
  new GameStore(data).create({ mode: 'recording', recording: { file } }).close();
  const child = spawn(process.execPath, [MAIN, 'games', 'export', 'last', '-o', output, '--data', data]);
  await vi.waitUntil(() => readdirSync(folder).length > 1, { timeout: 120_000, interval: 10 });
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  expect([readdirSync(folder), readFileSync(output, 'utf8')]).toEqual([['game.refn'], 'last week’s']);
});

test.each([
  [['show', 'nothing'], 'There is no game called nothing'],
  [['new', '--set', 'overs=20'], 'Unrecognized key: "overs"'],
  [['export', 'last', '-o', 'game.pdf'], 'Name the file .txt'],
  [['prune'], 'Name one game'],
])('refn games %j is refused in one line', (words, cause) => {
  const { status, stderr } = refn('games', ...words, '--data', scratch());
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
});

test('refn replay exits 1 on a call that it does not reproduce, and on a fixture that it cannot read', async () => {
  const [data, folder] = [scratch(), scratch()];
  const { game, entry } = await interceptionGame(data);
  game.overrule(entry.id, [miss], 'Untrue, so that the referee disagrees');
  game.close();
  const saved = JSON.parse(await gamesIn(data)('fixture', 'last', '1', '-o', folder, '--json'));
  expect(JSON.parse(readFileSync(join(saved.folder, 'play-1.fixture.json'), 'utf8')).note).toBeUndefined();
  copyFileSync(join(CLASSIC, 'run-01.fixture.json'), join(folder, 'no-clip.fixture.json'));

  const { status, stdout, stderr } = refn('replay', folder);
  expect(stdout).toMatch(/^wrong .*\n +wanted incomplete; got interception at 63/);
  expect(stdout).toMatch(/unreadable no-clip.*\n.*calibration.*\nCalls: 0 right, 0 withheld, 1 wrong/);
  expect([status, stderr]).toEqual([1, 'refn: Not reproduced: 2 of 2.\n']);
  expect(refn('replay', scratch()).stderr).toMatch('There is no .fixture.json file');
});
