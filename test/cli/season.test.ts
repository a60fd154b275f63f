import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../scratch.ts';
import { refnHere } from './run-refn.ts';

test('a season is run, exported, backed up and restored from the command line', async () => {
  const [data, elsewhere] = [scratch(), scratch()];
  const run = (...words) => refnHere(...words, '--data', data);
  writeFileSync(join(data, 'rules.json'), '{"name": "Ours", "settings": {"passAttempts": 1}}');
  await run('season', 'new', 'Winter 31', '--rules', join(data, 'rules.json'), '--set', 'laterals=true');
  for (const team of ['Owls', 'Rams']) await run('season', 'team', 'winter', team);
  await run('season', 'result', 'winter', 'Owls', 'Rams', '21–14', '--date', '2020-01-18');
  const id = (await run('games', 'new', '--season', 'winter', '--home', 'rams', '--away', 'Owls')).stdout.trim();
  await run('games', 'forfeit', id, 'home');
  await expect(run('games', 'setup', id, '--home', 'X', '--date', '2031-02-30')).rejects.toThrow(
    'give a date that exists',
  );
  expect(JSON.parse((await run('games', 'show', id, '--json')).stdout)).toMatchObject({
    teams: { home: { name: 'Rams' } },
    settings: { passAttempts: 1, laterals: true },
  });

  await run('backup', join(elsewhere, 'all'));
  await refnHere('restore', join(elsewhere, 'all'), '--data', elsewhere);
  expect((await refnHere('season', 'show', 'winter', '--data', elsewhere)).stdout).toMatch(
    /Owls +2 +0 +0 +1\.000 +23 +14.*2020-01-18.*Forfeit/s,
  );
  await expect(run('season', 'export', 'winter', elsewhere)).rejects.toThrow('holds other files');
  await run('season', 'export', 'winter', join(elsewhere, 'site'));
  expect(existsSync(join(elsewhere, 'site/games', `${id}.html`))).toBe(true);
});

test.each([
  ['games', 'new'],
  ['game', 'x.mp4', '--calibration', 'c.json', '--kicking', 'home', '--toward', 'left'],
  ['review', 'x.mp4'],
])('refn %s checks its settings before it starts a game', async (...words) => {
  await expect(refnHere(...words, '--data', scratch(), '--set', 'passAttempts=9')).rejects.toThrow(
    'passAttempts must be a number from 1 to 5',
  );
});
