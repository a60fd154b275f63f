import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLASSIC, interceptionGame } from '../game/filmed.ts';
import { hits, miss, situation, tackled } from '../game/table.ts';
import { scratch } from '../scratch.ts';
import { refn } from './run-refn.ts';

const gamesIn =
  (data) =>
  (...words) =>
    refn('games', ...words, '--data', data);

test('a game is kept, corrected, exported and moved from the command line', () => {
  const data = scratch();
  const games = gamesIn(data);
  const enter = (...events) => JSON.parse(games('enter', 'last', JSON.stringify(events), '--json').stdout);
  const id = games('new', '--home', '=1+1', '--away', '../x', '--set', 'quarterSeconds=60').stdout.trim();
  const { entry, clock } = enter(situation(), hits('opponent', 40, { touching: 'wall' }));
  expect([clock, enter(tackled(64)).situation]).toEqual([60, '../x, 2nd and 6 at the =1+1 36']);

  const correct = (...flags) =>
    games('correct', 'last', `${entry}`, JSON.stringify([situation(), miss, { type: 'give-up' }]), ...flags);
  expect(correct('--dry-run').stdout).toMatch(/1 later play stays as it was.*Intercepted: 1 → 0.*Nothing was saved/s);
  const corrected = correct('--later', 'recount');
  expect(corrected.stdout).toMatch('Play 2 no longer fits. It was a down for ../x');
  expect(games('undo', 'v-x').stdout).toMatch('Now: ../x, 2nd and 6');

  writeFileSync(join(data, 'roster.csv'), 'Number,Name\n7,Seven\n');
  expect(games('roster', id, 'home', join(data, 'roster.csv')).stdout).toMatch(/7 +Seven/);
  expect(games('export', id, '--format', 'csv', '--sheet', 'score').stdout).toMatch("'=1+1,0,0,0,0,0\r\n");
  games('export', id, '-o', join(data, 'game.refn'));
  const elsewhere = gamesIn(scratch());
  elsewhere('import', join(data, 'game.refn'));
  expect(JSON.parse(elsewhere('show', id, '--json').stdout)).toMatchObject({
    teams: { home: { roster: [{ number: '7' }] } },
    plays: [{ number: 1 }, { number: 2 }],
  });
});

test('plays are replaced, added and timed, and the game is ended, from the command line', () => {
  const games = gamesIn(scratch());
  games('new');
  games('enter', 'last', JSON.stringify([situation(), tackled(35)]));
  games('add', 'last', '1', JSON.stringify([situation({ ballOn: 20 }), tackled(30)]));
  games('replace', 'last', '2', JSON.stringify([tackled(39)]));
  expect(games('seconds', 'last', '1', '4,5').stdout).toMatch('leads to Q1 2:56');
  expect(games('end', 'last').stdout).toMatch(/The game: .* → Final/);
  const { final, box, plays } = JSON.parse(games('show', 'last', '--json').stdout);
  expect([final, box.home.rushingYards, plays[1].clock]).toEqual([true, 19, '3:00']);
});

test.each([
  [['show', 'nothing'], 'There is no game called nothing'],
  [['new', '--set', 'overs=20'], 'Unrecognized key: "overs"'],
  [['export', 'last', '-o', 'game.pdf'], 'Name the file .txt'],
  [['prune'], 'Name one game'],
])('refn games %j is refused in one line', (words, cause) => {
  const { status, stderr } = gamesIn(scratch())(...words);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
});

test('refn replay exits 1 on a call that it does not reproduce, and on a fixture that it cannot read', async () => {
  const [data, folder] = [scratch(), scratch()];
  const { game, entry } = await interceptionGame(data);
  game.overrule(entry.id, [miss], 'Untrue, so that the referee disagrees');
  game.close();
  const saved = JSON.parse(gamesIn(data)('fixture', 'last', '1', '-o', folder, '--json').stdout);
  expect(JSON.parse(readFileSync(join(saved.folder, 'play-1.fixture.json'), 'utf8')).note).toBeUndefined();
  copyFileSync(join(CLASSIC, 'run-01.fixture.json'), join(folder, 'no-clip.fixture.json'));

  const { status, stdout, stderr } = refn('replay', folder);
  expect(stdout).toMatch(/^wrong .*\n +wanted incomplete; got interception at 63/);
  expect(stdout).toMatch(/unreadable no-clip.*\n.*calibration.*\nCalls: 0 right, 0 withheld, 1 wrong/);
  expect([status, stderr]).toEqual([1, 'refn: Not reproduced: 2 of 2.\n']);
  expect(refn('replay', scratch()).stderr).toMatch('There is no .fixture.json file');
});
