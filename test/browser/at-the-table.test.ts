import { expect, test } from 'vitest';
import { distance, toMm, toYards } from '../../src/calibration/units.ts';
import { GameStore } from '../../src/game/store.ts';
import { maxBy } from '../../src/maths/statistics.ts';
import { AT_THE_29, AT_THE_66, openScreen, until } from '../server/live/table.ts';
import { fixedCamera } from './fixed-camera.ts';
import { expectText, openPage, PATIENCE, PHONE, press, startRefn } from './harness.ts';
import { region, sitDown, tapTable } from './sit-down.ts';

test('three camera calls, each followed by a different button, with three screens agreeing and no reload', async () => {
  const { page, open, camera, saved } = await sitDown(AT_THE_29);
  const [second, remote] = [await open(), await open('/remote', PHONE)];
  const agree = (text: string) =>
    Promise.all([page, second, remote].map((each) => expectText(region(each, 'Score'), text)));
  async function call(clip: string, leaves: string) {
    const clips = () => JSON.stringify(saved().plays.map(({ clip }) => clip));
    const before = clips();
    await camera.play(clip, 0, 1);
    await expectText(region(page, 'Next'), 'Set: waiting for the snap');
    await camera.play(clip);
    await agree(leaves);
    await until(() => saved().plays.at(-1)?.clip && clips() !== before);
  }

  await call('pass-06.mp4', '2nd & 20 Home 19');
  await press(page, 'Undo');
  await agree('1st & 10 Home 29');

  await call('pass-04.mp4', '2 attempts left');
  await press(remote, 'Flag');
  await press(remote, 'Away offside');
  await agree('Home 34');
  await press(second, 'Scoreboard');
  await tapTable(second, { x: 71, y: 0 });
  await press(second, 'Set the scoreboard');
  await agree('Home 29');

  await call('pass-02.mp4', '1st & 10 Home 34');
  await press(second, 'Overrule');
  const lane = second.getByRole('img', { name: 'Complete where?' });
  await lane.click({ position: { x: ((await lane.boundingBox())!.width * (10 + 60)) / 120, y: 10 } });
  await agree('Home 40');
  for (const screen of [page, second, remote]) expect(await screen.getByRole('alert').allTextContents()).toEqual([]);
  expect(await page.evaluate(() => performance.getEntriesByType('navigation')[0].type)).toBe('navigate');
});

test('the Set key belongs to the game; taps change roles; one tap follows the teams; unplugged, play goes on by hand', async () => {
  const { page, open, camera } = await sitDown({ ...AT_THE_66, ballOn: 55 });
  await press(page, 'Menu');
  await page.getByRole('group', { name: 'Wait for the Set key' }).getByRole('button', { name: 'On' }).click();
  await press(page, 'Close');
  await camera.play('run-01.mp4', 0, 1);
  const second = await open();
  for (const screen of [page, second]) await expectText(region(screen, 'Next'), 'Line up, then press Set');
  await second.close();

  const marks = (kind: string) => expect.poll(() => page.locator(`.picture .mark.${kind}`).count(), PATIENCE);
  await marks('defender').toBeGreaterThan(0);
  await page.keyboard.press('Space');
  await press(page, /^Follow the teams to the Away 3[345]/);
  await expectText(region(page, 'Score'), /Away 3[345]/);
  await press(page, 'Set');
  await expectText(region(page, 'Next'), 'Set: waiting for the snap');

  await marks('lineman').toBe(5);
  await press(page, 'lineman');
  await tapTable(page, { x: 56.5, y: -5.6 });
  await marks('lineman').toBe(6);
  await press(page, 'receiver');
  await tapTable(page, { x: 56.5, y: -5.6 });
  await marks('lineman').toBe(5);
  await press(page, 'not playing');
  await tapTable(page, { x: 56.5, y: -5.6 });
  await marks('spare').toBe(1);

  await camera.play('run-01.mp4', 0, 50);
  await expectText(region(page, 'Next'), 'Waiting for the throw');
  camera.unplug();
  await expectText(region(page, 'Next'), /I have lost the play.*Enter how it ended/);
  await page.getByRole('img', { name: 'The field' }).waitFor();
  await press(page, 'Tackled');
  await press(page, 'Confirm');
  await expectText(region(page, 'Score'), '2nd &');
  await expectText(region(page, 'Next'), '2nd and');
});

test('a hand-off that nobody tapped is ruled again when the real carrier is tapped where the run left him', async () => {
  const { refn, id, page, camera, saved } = await sitDown(AT_THE_66);
  const screen = await openScreen(refn, id);
  const scene = () => screen.all('scene').at(-1).scene;
  await camera.play('run-01.mp4', 0, 1);
  await expectText(region(page, 'Next'), 'Set: waiting for the snap');
  const start = toMm(scene().field, { x: 56.5, y: -5.6 });
  const back = maxBy(scene().figures, ({ centre }) => -distance(centre, start));
  await camera.play('run-01.mp4');
  await expectText(region(page, 'Next'), 'Did someone else have the ball?');
  expect(saved().state).toMatchObject({ down: 1, ballOn: 66 });

  const ended = toYards(scene().field, scene().figures.find((figure) => figure.id === back.id).centre);
  expect(ended.x).toBeGreaterThan(66);
  await tapTable(page, ended);
  await expectText(region(page, 'Score'), '2nd & 9 Away 33');
  expect(saved().plays.filter(({ number }) => number)).toHaveLength(1);
});

/** A plain wall, with a square that crosses it between two frames. */
function* noBoard(frames: number, [from, to]: number[]) {
  const [width, height] = [320, 180];
  const chroma = new Uint8Array((width * height) / 4).fill(128);
  for (let frame = 0; frame < frames; frame++) {
    const left = 2 * (Math.min(to!, Math.max(from!, frame)) - from!);
    const isSquare = (at: number) => at % width >= left && at % width < left + 40 && Math.abs(at / width - 90) < 20;
    yield {
      width,
      height,
      y: new Uint8Array(width * height).map((_, at) => (isSquare(at) ? 220 : 60)),
      u: chroma,
      v: chroma,
    };
  }
}

test('with no field in view, a game goes on with replay only: opened at the movement, stepped, zoomed and kept', async () => {
  const refn = await startRefn();
  const page = await openPage('about:blank');
  const camera = await fixedCamera(refn);
  await page.route('**/api/about', (route) => route.fulfill({ json: { serverCamera: true, pairingLinks: [] } }));
  await page.goto(`${refn.url}/setup`);
  await camera.show(noBoard(30, [0, 0]));
  await expectText(page.getByRole('alert'), /field/i);
  await press(page, 'Play with replay only');
  for (const button of ['Timed', 'Start the game']) await press(page, button);

  await press(page, 'Scoreboard');
  for (const button of ['Down', '3', 'Away', 'Down: one more']) await press(page, button);
  await page.getByLabel('Home score', { exact: true }).fill('14');
  await press(page, 'Set the scoreboard');
  await expectText(region(page, 'Score'), /Home14 Away0 3rd.*2nd & 10/);
  await press(page, 'Undo');
  await expectText(region(page, 'Score'), 'Coin toss');
  await press(page, 'Redo');

  await page.getByRole('figure', { name: 'What the camera sees' }).waitFor();
  await camera.show(noBoard(480, [240, 330]));
  await page.getByRole('button', { name: 'Replay' }).waitFor();
  const opened = page.waitForResponse('**/api/replays');
  await page.keyboard.press('i');
  const { reel, opensAt } = await (await opened).json();
  // Movement is sampled twice a second, and the camera has run on a little.
  expect(reel.last - opensAt).toBeGreaterThanOrEqual(150);
  expect(opensAt).toBeGreaterThan(200);
  await expectText(page.getByLabel('Speed'), '1/4×');

  const frame = () => expect.poll(() => page.getByRole('slider').inputValue(), PATIENCE);
  await page.keyboard.press('Home');
  await frame().toBe('0');
  await press(page, 'On one frame (→)');
  await frame().toBe('1');
  await press(page, 'Zoom in (+)');
  await expectText(page.getByLabel('Zoom', { exact: true }), '1.5×');
  await press(page, 'Keep with the play');
  await expectText(page.locator('.toasts'), 'Kept');
  await press(page, 'Close');
  await press(page, 'Tackled');
  await press(page, 'Confirm');
  await expectText(region(page, 'Score'), '3rd & ');
  const id = new URL(page.url()).pathname.split('/').at(-1)!;
  expect(new GameStore(refn.dataFolder).read(id).plays.at(-1)).toMatchObject({ number: 1, clip: expect.anything() });
});
