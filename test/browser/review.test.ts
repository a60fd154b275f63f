import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratch } from '../scratch.ts';
import { makeVideo, testCard } from '../video/media.ts';
import { expectText, openPage, PATIENCE, startRefn } from './harness.ts';

const MAIN = 'dist/cli/main.js';

test('the drive is dropped on the page, and a catch is stepped to, overruled, saved as a fixture and replayed', async () => {
  const refn = await startRefn();
  const page = await openPage(refn.url);
  await page.getByRole('link', { name: 'Open a recording' }).waitFor();
  const dataTransfer = await page.evaluateHandle(
    (base64) => {
      const carried = new DataTransfer();
      carried.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], 'drive.mp4'));
      return carried;
    },
    readFileSync('fixtures/ray-traced/classic/drive.mp4', 'base64'),
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });

  const plays = page.getByRole('list', { name: 'Plays' });
  const caught = plays.getByRole('button', { name: /: complete\./ }).first();
  await caught.waitFor();
  await page.getByRole('button', { name: 'Pause the referee' }).click();
  await page.getByRole('button', { name: 'Resume ruling' }).waitFor();
  await expectText(plays, /Home to kick off.*Away, 1st and 10/);
  await caught.click();

  // A calibration pieced together from play may leave close calls to the reviewer.
  const stamp = page.getByTitle('Go to a frame');
  const questions = page.getByRole('article', { name: 'Question' });
  const after = page.locator('.after');
  await expectText(after, /Away, 2nd and \d/);
  for (let open = await questions.count(); open > 0; open--) {
    await questions.first().locator('.answers button').first().click();
    await expect.poll(() => questions.count(), PATIENCE).toBe(open - 1);
  }
  const toContact = page
    .getByRole('article')
    .filter({ hasText: /: complete\./ })
    .getByRole('button', { name: 'Frame' });
  const contact = Number((await toContact.textContent()).match(/\d+/)[0]);
  await toContact.click();
  await expectText(stamp, `Frame ${contact} `);
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await expectText(stamp, `Frame ${contact - 3} `);
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expectText(stamp, `Frame ${contact} · ${(contact / 60).toFixed(3)} s`);
  await expectText(page.getByRole('img', { name: 'The frame' }), 'contact');
  await expectText(page.getByRole('list', { name: 'Explanations weighed' }), 'Hit a receiver on the fly');

  await page.getByRole('button', { name: /3D/ }).click();
  await expectText(page.getByRole('dialog'), /reconstruction/i);
  await page.getByRole('button', { name: 'Close', exact: true }).click();

  await page.keyboard.press('j');
  const label = await page.getByRole('img', { name: 'The frame' }).locator('circle').last().boundingBox();
  await page.mouse.click(label.x + label.width / 2, label.y + label.height / 2);
  await page.getByLabel('Away number').fill('080');
  await page.getByRole('button', { name: 'Give it to him' }).click();
  await expectText(page.getByRole('list', { name: 'Credits' }), 'Had the ball Away #80');
  await page.getByRole('button', { name: 'Done' }).click();

  await page.keyboard.press('o');
  await page.getByLabel('Note').fill('<b>It hit the corner first</b>');
  await page.getByRole('dialog').getByRole('button', { name: 'Intercepted', exact: true }).click();
  await page.getByRole('button', { name: 'Save the correction' }).click();
  await expectText(
    page.getByRole('article', { name: 'Overruled' }),
    /interception.*<b>It hit the corner first<\/b>.*call was complete/,
  );
  await page.locator('.score-bug .home').getByRole('img', { name: 'has the ball' }).waitFor();
  await expectText(page.getByRole('button', { name: /^overrules/ }), 'overrules 1');

  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Save as a fixture' }).click();
  const folder = await page.getByRole('dialog').locator('code').first().textContent();
  // The overrule was made up, so the camera must go on disagreeing with it.
  const replay = spawnSync(process.execPath, [MAIN, 'replay', folder], { encoding: 'utf8' });
  expect(replay.stdout).toMatch(/wanted interception.*; got complete/);
  expect(replay.status).toBe(1);

  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+z');
  await expectText(after, /Away, 2nd and \d/);
  await page.getByRole('button', { name: 'Resume ruling' }).click();
  await expectText(plays, /: complete\..*Away, 2nd and \d+ at .*incomplete/);
}, 900_000);

test('refn review: frame 17831 of a 60 fps MKV reads 297.183 s on screen, in an export and after reopening', async () => {
  const folder = scratch();
  const card = testCard(0, 32, 32);
  const recipe = {
    fps: 60,
    frames: 18000,
    width: 32,
    height: 32,
    draw: () => card,
    settings: { preset: 'ultrafast', g: 250 },
  };
  const args = [MAIN, 'review', makeVideo(join(folder, 'long.mkv'), recipe), '--no-open', '--data', folder];
  const child = spawn(process.execPath, args);
  const exited = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  const page = await openPage(String((await once(child.stdout, 'data'))[0]).match(/http\S+/)[0]);

  const stamp = page.getByTitle('Go to a frame');
  await expectText(stamp, 'Frame 0 · 0.000 s');
  await page.keyboard.press('f');
  await page.getByLabel('Frame number').fill('17831');
  await page.keyboard.press('Enter');
  await expectText(stamp, 'Frame 17831 · 297.183 s');

  await page.waitForURL(/frame=17831/);
  await page.reload();
  await expectText(stamp, 'Frame 17831 · 297.183 s');
  await page.getByRole('button', { name: 'Share' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'This frame as a PNG' }).click();
  expect((await download).suggestedFilename()).toMatch(/-frame-17831-297\.183s\.png$/);

  await page.keyboard.press('Escape');
  await page.keyboard.press('Space');
  await expectText(stamp, 'Frame 17999 · 299.983 s');
});
