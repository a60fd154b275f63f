import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadTable } from '../../src/calibration/table-file.ts';
import { useTable } from '../../src/game/files.ts';
import { GameStore } from '../../src/game/store.ts';
import { CLASSIC } from '../game/filmed.ts';
import { miss, says, situation, tackled, touchback } from '../game/table.ts';
import { scratch } from '../scratch.ts';
import { expectText, openPage, PATIENCE, press, startRefn } from './harness.ts';

test('a first-quarter catch of a finished game is corrected through the preview, and the game stays final', async () => {
  const dataFolder = scratch();
  cpSync('test/stored/troubled/games/half-time-moved', join(dataFolder, 'games/g'), { recursive: true });
  const store = new GameStore(dataFolder);
  {
    using game = store.open('g');
    game.undo();
  }
  const played = store.read('g').toJSON();
  const refn = await startRefn({ dataFolder });
  const page = await openPage(`${refn.url}/games/g/record`);
  await press(page, 'Play-by-play');
  await page.getByRole('link', { name: 'Correct play 2', exact: true }).click();
  await press(page, 'Replace the play');
  for (const step of ['Miss', 'Give up the other attempts']) await press(page, step);

  const preview = page.getByRole('region', { name: 'What it changes' });
  await expectText(preview, /Play 2.*complete.*incomplete.*56, .* 12 \(no change\).*later plays stay.*Passing yards/);
  expect(store.read('g').toJSON()).toEqual(played);
  await press(page, 'Save the correction');
  await expectText(page.getByRole('list', { name: 'Plays' }), /the pass is incomplete.*The corrected record leads to/);
  expect(store.read('g').state).toMatchObject({ next: 'final', score: { home: 56, away: 12 } });

  await press(page, 'Undo (Ctrl+Z)');
  await page.locator('.seam').first().waitFor({ state: 'detached' });
  expect(store.read('g').toJSON()).toEqual(played);
});

test('a recording’s passes become a field goal, its questions are accepted, and it ends in the standings', async () => {
  const dataFolder = scratch();
  const teams = { home: { name: 'Hawks' }, away: { name: 'Bison' } };
  const recording = {
    file: join(process.cwd(), 'fixtures/ray-traced/classic/drive.mp4'),
    name: 'drive.mp4',
    ruled: true,
  };
  const game = new GameStore(dataFolder).create({ teams, mode: 'recording', recording });
  useTable(game, await loadTable(join(CLASSIC, 'calibration.json')));
  const reports = [
    says.events(0, situation({ ballOn: 80, down: 4 })),
    ...[20, 40, 60].map((frame) => says.call(frame, 'pass', 'incomplete', [miss], { doubt: 'hidden' })),
    says.over(0, 100),
    says.events(110, situation({ next: 'kickoff', ballOn: 30 })),
    says.call(120, 'kickoff', 'major-touchback', [touchback], { doubt: 'hidden' }),
    says.over(101, 200),
    says.question(250, false, tackled(40), tackled(45)),
    says.over(201, 300),
  ];
  for (const report of reports) game.record(report);
  game.close();

  let refn = await startRefn({ dataFolder });
  const page = await openPage(`${refn.url}/games/${game.id}/review`);
  const questions = page.getByRole('region', { name: 'Open questions' });
  await expectText(questions, '5 open questions');
  for (const frame of [20, 40]) {
    await page.keyboard.press('n');
    await expectText(page.getByTitle('Go to a frame'), `Frame ${frame} `);
  }

  const dialog = page.getByRole('dialog');
  await press(page, 'Table');
  await expect.poll(() => dialog.getByLabel('Field length').inputValue(), PATIENCE).toMatch(/^(690|27\.\d+)$/);
  await press(page, 'Close');
  await press(page, 'Edit');
  await dialog.getByText('A play that the referee missed').click();
  await expectText(dialog, /Play 1 already covers some of these frames.*Add it all the same/);
  await press(page, 'Close');

  await press(page, 'Replace the play');
  for (const step of ['Field goal', 'Good']) await press(page, step);
  await expectText(page.getByRole('region', { name: 'What it changes' }), 'Hawks 0, Bison 0 Hawks 3, Bison 0');
  expect(await page.getByRole('img', { name: 'The frame' }).isVisible()).toBe(true);
  await press(page, 'Save the correction');
  await expectText(questions, '2 open questions');
  await press(page, 'Accept the rest');
  await questions.waitFor({ state: 'detached' });
  await press(page, 'End the game');
  await press(page, 'Save the correction');
  await expectText(page.getByRole('list', { name: 'Plays' }), 'Final: Hawks 3, Bison 0');

  await refn.kill();
  refn = await startRefn({ dataFolder });
  await page.goto(`${refn.url}/standings`);
  await expectText(page.locator('main'), /Hawks1001\.00030Bison0100\.00003.*drive\.mp4/);
});

test('a video waits for a measurement that cannot be, and a game file is imported in its place', async () => {
  const refn = await startRefn();
  const page = await openPage(`${refn.url}/open`);
  const choose = (file) => page.locator('input[type=file]').setInputFiles(file);
  await page.getByRole('option', { name: /36/ }).first().waitFor({ state: 'attached' });
  await press(page, 'mm');
  await page.getByLabel('Camera height').fill('91');
  await page.getByRole('alert').waitFor();
  await choose(join(CLASSIC, 'pass-01.mp4'));
  await expectText(page.locator('main'), 'pass-01.mp4 is waiting');
  expect((await refn.call('GET /api/games')).games).toEqual([]);
  await choose('test/stored/v1/game.refn');
  await page.waitForURL(/bison-v-hawks\/record/);
});
