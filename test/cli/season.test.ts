import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../scratch.ts';
import { refn } from './run-refn.ts';

test('a season is run, exported, backed up and restored from the command line', () => {
  const [data, elsewhere] = [scratch(), scratch()];
  const run = (...words) => refn(...words, '--data', data);
  writeFileSync(join(data, 'rules.json'), '{"name": "Ours", "settings": {"passAttempts": 1}}');
  run('season', 'new', 'Winter 31', '--rules', join(data, 'rules.json'), '--set', 'laterals=true');
  for (const team of ['Owls', 'Rams']) run('season', 'team', 'winter', team);
  run('season', 'result', 'winter', 'Owls', 'Rams', '21–14', '--date', '2020-01-18');
  const id = run('games', 'new', '--season', 'winter', '--home', 'rams', '--away', 'Owls').stdout.trim();
  run('games', 'forfeit', id, 'home');
  expect(run('games', 'setup', id, '--home', 'X', '--date', '2031-02-30').stderr).toMatch('give a date that exists');
  expect(JSON.parse(run('games', 'show', id, '--json').stdout)).toMatchObject({
    teams: { home: { name: 'Rams' } },
    settings: { passAttempts: 1, laterals: true },
  });

  run('backup', join(elsewhere, 'all'));
  refn('restore', join(elsewhere, 'all'), '--data', elsewhere);
  expect(refn('season', 'show', 'winter', '--data', elsewhere).stdout).toMatch(
    /Owls +2 +0 +0 +1\.000 +23 +14.*2020-01-18.*Forfeit/s,
  );
  expect(run('season', 'export', 'winter', elsewhere).stderr).toMatch('holds other files');
  run('season', 'export', 'winter', join(elsewhere, 'site'));
  expect(existsSync(join(elsewhere, 'site/games', `${id}.html`))).toBe(true);
});

test.each([
  ['games', 'new'],
  ['game', 'x.mp4', '--calibration', 'c.json', '--kicking', 'home', '--toward', 'left'],
  ['review', 'x.mp4'],
])('refn %s checks its settings before it starts a game', (...words) => {
  expect(refn(...words, '--data', scratch(), '--set', 'passAttempts=9').stderr).toMatch(
    'passAttempts must be a number from 1 to 5',
  );
});
