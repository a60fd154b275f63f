import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { GameStore } from '../../src/game/store.ts';
import { board, scores, situation } from '../game/table.ts';
import { scratch } from '../scratch.ts';
import { expectText, openPage, startRefn } from './harness.ts';

const NAME = '<b>=1+1</b>';

test('a game is read, given a roster, exported and imported, and its teams’ names stay text throughout', async () => {
  const dataFolder = scratch();
  const game = new GameStore(dataFolder).create({ teams: { home: { name: NAME }, away: { name: '../x' } } });
  game.enter([situation({ quarter: 4, clock: 1 }), board(2), scores()]);
  game.close();
  const refn = await startRefn({ dataFolder });
  const page = await openPage(`${refn.url}/games/${game.id}/record`);
  const show = (name) => page.getByRole('button', { name }).click();
  async function expectName(text) {
    await expectText(page.locator('main'), text);
    expect(await page.locator('b', { hasText: /^=1\+1$/ }).count()).toBe(0);
  }
  async function download(name, file) {
    const [saved] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
    await saved.saveAs(join(dataFolder, file));
    return join(dataFolder, file);
  }

  await show('Teams');
  const roster = { name: 'r.csv', mimeType: 'text/csv', buffer: Buffer.from(`No,Name\n22,${NAME}`) };
  await page.getByRole('region', { name: 'home team' }).locator('input[type=file]').setInputFiles(roster);
  await expectName(`22${NAME}`);
  await show('Play-by-play');
  await show('Name the players in play 1');
  await page.getByLabel('Had the ball').fill('22');
  await show('Save');
  await expectName(`Carried by #22 ${NAME}`);
  await show('Drives');
  await expectName(`${NAME}Q4own 30`);
  await expect.poll(() => page.locator('main img').evaluate((chart) => chart.naturalWidth)).toBeGreaterThan(0);

  await show('Export');
  const [report, gameFile] = [await download('Report', 'report.html'), await download('Game file', 'game.refn')];
  await page.getByRole('link', { name: 'Standings' }).click();
  await expectName(`${NAME}1001.000`);
  await page.locator('input[type=file]').setInputFiles(gameFile);
  await page.waitForURL(`**/games/${game.id}-2/record`);

  await page.goto(pathToFileURL(report).href);
  await expectName(`Touchdown, ${NAME}.`);
  expect(await page.locator('svg text', { hasText: NAME }).count()).toBe(1);
});
