import { expect, test } from 'vitest';
import { loadNamedTable } from '../../src/server/setup/tables.ts';
import { saveTable } from '../server/live/table.ts';
import { expectText, openPage, PATIENCE, startRefn } from './harness.ts';
import { fakeCamera } from './table/fake-camera.ts';

const EMPTY_BOARD = 'fixtures/ray-traced/classic/empty-board.mp4';
/** Where its goal lines meet its sidelines, a few pixels out as a person would leave them, and in no order. */
const CORNERS = [
  [1092, 634],
  [206, 88],
  [212, 642],
  [1075, 72],
];

async function openSetup() {
  const [refn, camera] = [await startRefn(), await fakeCamera({ empty: { path: EMPTY_BOARD } })];
  const page = await openPage(refn.url, { camera: camera.path });
  await camera.attach(page, 'empty');
  return { refn, page, main: page.getByRole('main') };
}

test('a table is found, measured, corrected by its corners and saved by name', async () => {
  const { refn, page, main } = await openSetup();
  await page.goto(`${refn.url}/setup`);
  await expectText(main, /Found the field to 0\.\d\d mm: 27\.2 in \(690 mm\) by 17\.5 in \(444 mm\)/);
  await expectText(main, /Frame rate \d+ fps.*Pixels on the ball 10 px.*Focus blur.*Brightness.*Glare.*Flicker/);
  await expectText(main, 'will not lock its exposure');
  expect(await page.locator('.board-view .yard-line').count()).toBe(21);
  await expectText(main, "The camera's height is estimated");

  await page.getByLabel('Camera height').fill('a yard');
  await expectText(main, 'Camera height: write a number');
  await page.getByLabel('Camera height').fill('36 1/4');
  await page.getByRole('button', { name: 'mm' }).click();
  expect(await page.getByLabel('Camera height').inputValue()).toBe('921');

  await page.getByRole('button', { name: 'Place corners' }).click();
  const box = await page.locator('.board-view').boundingBox();
  for (const [i, [u, v]] of CORNERS.entries()) {
    await page.getByRole('button', { name: `Corner ${i + 1}` }).hover();
    await page.mouse.down();
    await page.mouse.move(box.x + (u * box.width) / 1280, box.y + (v * box.height) / 720 + (i < 2 ? 30 : 0));
    await page.mouse.up();
  }
  await page.getByRole('img', { name: 'The corner, magnified' }).waitFor();
  await page.getByRole('button', { name: 'Use corners' }).click();
  await expectText(main, 'No field lies between those corners');

  await page.getByRole('button', { name: 'Place corners' }).click();
  for (const corner of ['Corner 1', 'Corner 2']) {
    for (let nudge = 0; nudge < 5; nudge++) await page.getByRole('button', { name: corner }).press('Shift+ArrowUp');
  }
  await page.getByRole('button', { name: 'Use corners' }).click();
  await expectText(main, 'Found the field');

  await page.getByLabel('Name this table').fill('../<b>den</b>');
  await page.getByRole('button', { name: 'Save and start a game' }).click();
  await expectText(page.getByRole('heading', { level: 1 }), 'New game on ../<b>den</b>');
  const { field, camera } = await loadNamedTable(refn.dataFolder, '../<b>den</b>');
  expect(field.widthMm).toBeCloseTo(444, 0);
  expect(Math.abs(camera.position.z - 920)).toBeLessThan(10);
});

test('a refused, unplugged or hidden camera is named, and the picture comes back by itself', async () => {
  const { refn, page, main } = await openSetup();
  await page.addInitScript(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    window.fault = 'NotAllowedError';
    navigator.mediaDevices.getUserMedia = (wanted) =>
      window.fault ? Promise.reject(new DOMException('', window.fault)) : open(wanted);
    navigator.permissions.query = async () => ({ state: window.fault ? 'denied' : 'granted' });
    Object.defineProperty(document, 'hidden', { get: () => window.isHidden });
  });
  const recovers = () => expect.poll(() => page.getByRole('alert').allTextContents(), PATIENCE).toEqual([]);
  await page.goto(`${refn.url}/setup`);
  await expectText(main, 'The browser may not use the camera');
  await page.evaluate('fault = null');
  await expectText(main, 'Found the field');

  await page.evaluate(`fault = 'NotFoundError';
    document.querySelector('video').srcObject.getTracks()[0].dispatchEvent(new Event('ended'))`);
  await expectText(main, 'The camera is not connected');
  await page.evaluate('fault = null');
  await recovers();

  await page.evaluate(`isHidden = true; document.dispatchEvent(new Event('visibilitychange'))`);
  await page.evaluate(() => playFromCamera({ count: 0 }));
  // A second page hears of it only through the server, which is what turns calls into doubts.
  const troubles = await page.evaluate(
    () =>
      new Promise((resolve) => {
        new WebSocket(`ws://${location.host}/api/setup`).onmessage = ({ data, target }) => {
          if (!data.includes('hidden')) return;
          target.close();
          resolve(JSON.parse(data));
        };
      }),
  );
  expect(troubles).toEqual({ kind: 'trouble', cause: expect.stringContaining('Bring it to the front') });
  // A window that is only covered is called hidden too, and its frames still come.
  await page.evaluate('loopFromCamera()');
  await recovers();
});

test('a table that is set up again in mid-game opens with its name and its measurements', async () => {
  const refn = await startRefn();
  saveTable(refn.dataFolder);
  const { id } = await refn.call('POST /api/games', { table: 'Den' });
  const page = await openPage(`${refn.url}/games/${id}`);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('link', { name: 'Set up the table again' }).click();
  expect(await page.getByLabel('Field length').inputValue()).toBe('690');
  expect(await page.getByLabel('Name this table').inputValue()).toBe('Den');
  await page.getByRole('button', { name: 'Save and go on with the game' }).waitFor();
});
