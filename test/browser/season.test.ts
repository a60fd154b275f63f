import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { scratch } from '../scratch.ts';
import { expectText, openPage, press, startRefn } from './harness.ts';

const NAME = '<b>=1+1</b>';
/** Whoever comes earlier here wins. */
const TEAMS = ['Ants', 'Bees', 'Cats', 'Dogs', 'Elks', 'Foxes'];

test('a six-team season is set up under its own rules, played to a champion, and read after a restart and as a site', async () => {
  let refn = await startRefn();
  const { dataFolder } = refn;
  const page = await openPage(`${refn.url}/rules`);
  const main = page.locator('main');
  const fill = (label, text) => page.getByLabel(label, { exact: true }).fill(`${text}`);
  await fill('Name of the rules', 'One throw');
  await page.getByLabel('Pass attempts a down').fill('1');
  await press(page, 'Save the rules');
  await page.getByRole('link', { name: 'Download One throw' }).waitFor();

  await page.getByRole('link', { name: 'Seasons' }).click();
  await fill('Name of the season', 'Winter');
  await page.getByRole('combobox', { name: 'Rules', exact: true }).selectOption('One throw');
  await press(page, 'Another division');
  for (const [place, name] of ['East', 'West'].entries()) {
    await fill(`Division ${place + 1}`, name);
    await page.getByLabel(`Teams of division ${place + 1}`).fill(TEAMS.filter((_, at) => at % 2 === place).join('\n'));
  }
  await press(page, 'Start the season');
  await press(page, 'Schedule');
  const unplayed = page.getByRole('button', { name: /^Enter the result/ });
  for (let left = 15; left > 0; left--) {
    await expect.poll(() => unplayed.count()).toBe(left);
    const teams = (await unplayed.first().getAttribute('aria-label')).match(/of (\w+) v (\w+)/).slice(1);
    await unplayed.first().click();
    for (const team of teams)
      await page
        .getByRole('dialog')
        .getByLabel(team)
        .fill(`${30 - 3 * TEAMS.indexOf(team)}`);
    await press(page, 'Save the result');
  }

  await press(page, 'Teams');
  await press(page, 'Change Ants');
  await fill('Name', NAME);
  await press(page, 'Save the team');
  await expectText(main, 'formerly Ants');
  await press(page, 'Playoffs');
  await fill('Teams in the playoffs', 2);
  await press(page, 'Draw the playoffs');
  await page.getByRole('link', { name: `Play ${NAME} v Bees` }).click();
  await expectText(main, 'Pass attempts a down: 1');
  for (const step of [
    'Start the game',
    `${NAME} wins the toss`,
    'Receive',
    'Bees attacks the left end',
    'Over the goal line on the fly',
    'Miss',
  ])
    await press(page, step);
  await expectText(main, '2nd and 10');
  for (const step of ['Touchdown', 'Menu', 'The game ends here']) await press(page, step);
  await press(page, 'End it');
  await expectText(page.getByRole('region', { name: 'Score' }), 'Final');
  await page.goto(`${page.url()}/record`);
  await press(page, 'Play-by-play');
  await press(page, 'Name the players in play 3');
  await page.getByLabel('Had the ball').fill('22');
  await press(page, 'Save');
  await press(page, 'Result');
  await press(page, 'Approve the result');
  await expectText(main, 'Approved. Final');

  await refn.kill();
  refn = await startRefn({ dataFolder });
  await page.goto(`${refn.url}/seasons/winter`);
  async function expectSeason(...texts) {
    for (const text of [`Champion: ${NAME}`, ...texts]) await expectText(main, text);
    expect(await page.locator('b', { hasText: /^=1\+1$/ }).count()).toBe(0);
  }
  const [standings, leaders] = [
    /East.*<b>=1\+1<\/b>5001\.000150.*Cats32.*Elks14.*West.*Bees41/,
    /Rushing yards.*#22<b>=1\+1<\/b>165/,
  ];
  await expectSeason(standings);
  await press(page, 'Leaders');
  await expectSeason(leaders);

  await press(page, 'Export');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'The site' }).click(),
  ]);
  const folder = scratch();
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(await download.path())))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  await refn.kill();
  await page.goto(pathToFileURL(join(folder, 'winter/index.html')).href);
  await expectSeason(standings, leaders);
  await page.getByRole('link', { name: '6–0' }).click();
  await expectText(
    main,
    /Box score.*the pass is incomplete\. PASS-13 · HOUSE-1.*Touchdown, <b>=1\+1<\/b>.*under the One throw rules/,
  );
});
