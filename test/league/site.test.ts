import { createWriteStream, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { pack } from 'tar-stream';
import { expect, test } from 'vitest';
import { backUp, restore } from '../../src/game/keeping/backup.ts';
import { recordJson, recordText } from '../../src/game/record/print.ts';
import { League } from '../../src/league/league.ts';
import { siteOf } from '../../src/league/site.ts';
import { miss, says, situation } from '../game/table.ts';
import { scratch } from '../scratch.ts';
import { seasonOf } from './league.ts';

function filmedSeason() {
  const season = seasonOf('AB');
  const { league, id } = season;
  using game = league.games.create({ ...league.setupFor(id, { home: 'A', away: 'B' }), date: '2031-01-18' });
  game.enter([situation({ score: { home: 7, away: 0 } })]);
  game.record(says.call(3700, 'pass', 'incomplete', [miss], { doubt: 'hidden' }));
  game.record(says.over(3615, 3800));
  game.enter([{ type: 'end', of: 'game' }]);
  season.change({ kind: 'rename-team', team: 'A', to: '=<b>A</b>' });
  return { ...season, game };
}

async function saved(stream) {
  const path = join(scratch(), 'backup');
  await pipeline(stream, createWriteStream(path));
  return path;
}

test('a site marks a provisional result, keeps names as text, and gives a filmed play’s time and frame', async () => {
  const { league, id, game } = filmedSeason();
  const site = await siteOf(league, id);
  const report = site.get(`games/${game.id}.html`);
  for (const page of [site.get('index.html'), report]) {
    expect(page).toMatch(/=&#60;b&#62;A&#60;\/b&#62;.*Provisional, with 1 open question/s);
    expect(page).not.toContain('<b>A</b>');
  }
  expect(site.get('standings.csv')).toContain("D0,'=<b>A</b>,1,0,0,1.000,7,0,1 provisional result");
  expect(site.get('results.csv')).toContain("2031-01-18,'=<b>A</b>,7,B,0,Provisional");
  expect(site.get('plays.csv')).toContain(',60.25,3615');
  for (const text of [report, recordText(game)]) expect(text).toContain('video 1:00.250, frame 3615');
  expect(recordJson(game).plays[1].video).toEqual({ time: 60.25, frame: 3615 });
});

test('a backup restored into an empty folder gives the same exports, and holds no secret', async () => {
  const { league, id, dataFolder, game } = filmedSeason();
  mkdirSync(join(dataFolder, 'tables'));
  for (const name of ['pairing-secret', 'tables/Köln.json']) writeFileSync(join(dataFolder, name), 'content');
  const [backup, empty] = [await saved(backUp(dataFolder)), scratch()];
  expect(await restore(empty, backup)).toEqual({ added: 3, differing: [] });
  const restored = new League(empty);
  expect(await siteOf(restored, id)).toEqual(await siteOf(league, id));
  expect(recordJson(restored.games.read(game.id))).toEqual(recordJson(game));
  expect([readdirSync(empty), readFileSync(join(empty, 'tables/Köln.json'), 'utf8')]).toEqual([
    ['games', 'seasons', 'tables'],
    'content',
  ]);

  restored.change(id, { kind: 'name', name: 'Spring' });
  expect(await restore(empty, backup)).toEqual({ added: 0, differing: ['seasons/winter.json'] });
  expect(restored.read(id).name).toBe('Spring');
});

test('a backup that is cut short restores nothing', async () => {
  const [backup, empty] = [await saved(backUp(filmedSeason().dataFolder)), scratch()];
  truncateSync(backup, readFileSync(backup).length - 2048);
  await expect(restore(empty, backup)).rejects.toThrow('cut short');
  expect(readdirSync(empty)).toEqual([]);
});

test.each(['games/../../escaped', 'games\\..\\escaped', 'pairing-secret'])(
  'a backup that holds %s is refused',
  async (name) => {
    const archive = pack();
    archive.entry({ name: 'manifest.json' }, JSON.stringify({ format: 'refn-backup', version: 1 }));
    archive.entry({ name }, 'x');
    archive.finalize();
    await expect(restore(scratch(), await saved(archive))).rejects.toThrow('no place in a backup');
  },
);
