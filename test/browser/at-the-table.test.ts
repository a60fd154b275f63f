import { expect, test } from 'vitest';
import { toPixel } from '../../src/calibration/camera.ts';
import { distance, toMm, toYards } from '../../src/calibration/units.ts';
import { maxBy } from '../../src/maths/statistics.ts';
import { stage } from '../server/live/staged-table.ts';
import { AT_THE_29, AT_THE_66, until } from '../server/live/table.ts';
import { expectText, PATIENCE, PHONE, press, region } from './harness.ts';
import { sitDown } from './table/sit-down.ts';

const marks = (page, kind: string) => expect.poll(() => page.locator(`.picture .${kind}`).count(), PATIENCE);

test('three camera calls, each followed by a different button, with three screens agreeing and no reload', async () => {
  const [foul, miss] = ['lineman', 'miss'].map((aim) => stage(AT_THE_29, { play: 'pass', throws: [aim] }));
  const run = stage(AT_THE_29, { play: 'run', handOff: false, ends: 'tackled' });
  const { page, open, camera, saved, tapTable } = await sitDown(foul, AT_THE_29);
  const [second, remote] = [await open(), await open('/remote', PHONE)];
  const agree = (text: string | RegExp) =>
    Promise.all([page, second, remote].map((each) => expectText(region(each, 'Score'), text)));
  async function call(play, leaves: string | RegExp) {
    const clips = () => JSON.stringify(saved().plays.map(({ clip }) => clip));
    const before = clips();
    await camera.lineUp(play);
    await expectText(region(page, 'Next'), 'Set: waiting for the snap');
    await camera.play(play);
    await agree(leaves);
    await until(() => saved().plays.at(-1)?.clip && clips() !== before);
  }

  await call(foul, '2nd & 20 Home 19');
  await press(page, 'Undo');
  await agree('1st & 10 Home 29');

  await call(miss, '2 attempts left');
  await press(remote, 'Flag');
  await press(remote, 'Away offside');
  await agree('Home 34');
  await press(second, 'Scoreboard');
  await tapTable(second, { x: 71, y: 0 });
  await press(second, 'Set the scoreboard');
  await agree('Home 29');

  await call(run, new RegExp(`2nd & \\d+ Home ${Math.round(run.truth.after.ballOn)}`));
  await press(second, 'Overrule');
  const lane = second.getByRole('img', { name: 'Tackled where?' });
  await lane.click({ position: { x: ((await lane.boundingBox())!.width * (10 + 60)) / 120, y: 10 } });
  await agree('1st & 10 Home 40');
  for (const screen of [page, second, remote]) expect(await screen.getByRole('alert').allTextContents()).toEqual([]);
  expect(await page.evaluate(() => performance.getEntriesByType('navigation')[0].type)).toBe('navigate');
});

test('the Set key belongs to the game; taps change roles; one tap follows the teams; unplugged, play goes on by hand', async () => {
  const pass = stage(AT_THE_66, { play: 'pass', throws: ['miss'] });
  const { page, open, camera, tapTable } = await sitDown(pass, { ...AT_THE_66, ballOn: 55 });
  await press(page, 'Menu');
  await page.getByRole('group', { name: 'Wait for the Set key' }).getByRole('button', { name: 'On' }).click();
  await press(page, 'Close');
  await camera.lineUp(pass);
  const second = await open();
  for (const screen of [page, second]) await expectText(region(screen, 'Next'), 'Line up, then press Set');
  await second.close();

  await marks(page, 'defender').toBeGreaterThan(0);
  await page.keyboard.press('Space');
  await press(page, /^Follow the teams to the Away 3[345]/);
  await expectText(region(page, 'Score'), /Away 3[345]/);
  await press(page, 'Set');
  await expectText(region(page, 'Next'), 'Set: waiting for the snap');

  const receiver = pass.truth.board[0].figures.find(({ role }) => role === 'receiver');
  await marks(page, 'lineman').toBe(5);
  await press(page, 'lineman');
  await tapTable(page, receiver);
  await marks(page, 'lineman').toBe(6);
  await press(page, 'receiver');
  await tapTable(page, receiver);
  await marks(page, 'lineman').toBe(5);
  await press(page, 'not playing');
  await tapTable(page, receiver);
  await marks(page, 'spare').toBe(1);

  await camera.play(pass, pass.truth.board[0].off + 0.5);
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
  const start = { ...AT_THE_66, ballOn: 30 };
  const run = stage(start, { play: 'run', handOff: true, ends: 'tackled', gains: [5, 20] }, 2);
  const { screen, page, camera, saved, tapTable } = await sitDown(run, start);
  const { field } = run.venue;
  const figures = () => screen.all('scene').at(-1).scene.figures;
  await camera.lineUp(run);
  await expectText(region(page, 'Next'), 'Set: waiting for the snap');
  const back = maxBy(figures(), ({ centre }) => -distance(centre, toMm(field, run.truth.carrier)));
  await camera.play(run);
  await expectText(region(page, 'Next'), 'Did someone else have the ball?');
  expect(saved().state.ballOn).toBeLessThanOrEqual(30);

  // The page asks while the board is still running, so wait until it draws him where he stopped.
  const { centre } = run.observations.findLast(({ pieces }) => pieces).pieces.find(({ id }) => id === back.id);
  await page
    .locator(`.picture [transform^="translate(${`${toPixel(run.venue.camera, centre).u}`.slice(0, 9)}"]`)
    .waitFor();
  await tapTable(page, toYards(field, centre));
  await expectText(region(page, 'Score'), `Home ${Math.round(run.truth.after.ballOn)}`);
  expect(saved().plays.filter(({ number }) => number)).toHaveLength(1);
});

test('the passer is marked, and a pass is ruled again as a punt that nobody declared', async () => {
  const pass = stage(AT_THE_29, { play: 'pass', throws: ['miss'] });
  const { page, camera, saved } = await sitDown(pass, AT_THE_29);
  await camera.play(pass, pass.truth.calls[0].launch + 1.5);
  await expectText(region(page, 'Score'), '2 attempts left');
  await expectText(page.locator('.picture .part'), 'Passer');

  await press(page, 'It was a punt');
  await page.getByRole('button', { name: 'It was a pass' }).waitFor();
  expect(
    saved()
      .plays.at(-1)
      .entries.flatMap(({ call }) => call?.play ?? []),
  ).toEqual(['punt']);
});

test('the teams are swapped with one tap, and a defender across the line is ringed at the snap', async () => {
  const run = stage(AT_THE_66, { play: 'run', handOff: false, ends: 'tackled' });
  const [{ on, figures }] = run.truth.board;
  const deepest = maxBy(figures, ({ x }) => x);
  const [stood, across] = [deepest, { x: 64, y: 24 }].map((place) => toMm(run.venue.field, place));
  for (const piece of run.observations.flatMap(({ pieces = [] }) => pieces))
    if (distance(piece.centre, stood) < 5) piece.centre = across;
  const { page, screen, camera } = await sitDown(run, AT_THE_66);
  const scene = () => screen.all('scene').at(-1).scene;
  const defense = () => scene().figures.flatMap(({ id, side }) => (side === 'defense' ? id : []));

  await camera.lineUp(run);
  await marks(page, 'defender').toBe(11);
  const before = defense();
  await press(page, 'swap teams');
  await until(() => defense().length > 0 && defense().every((id) => !before.includes(id)));
  await press(page, 'swap teams');
  await expect.poll(defense, PATIENCE).toEqual(before);

  // The screen's time stands still, so that the prompt waits to be read.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await camera.play(run, on + 0.5);
  await expectText(region(page, 'Call'), 'Offside on Away');
  await expectText(region(page, 'Next'), 'Dead ball: switch the board off');
  await page.clock.fastForward(5000);
  await expectText(region(page, 'Next'), 'Dead ball: line up again');
  await marks(page, 'ringed').toBe(1);
  expect(scene().figures.find(({ id }) => id === scene().ringed).side).toBe('defense');
});
