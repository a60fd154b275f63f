import { expect, test } from 'vitest';
import { GameStore } from '../../src/game/store.ts';
import { fixture } from '../server/live/table.ts';
import { expectText, listenTo, openPage, PATIENCE, press, startRefn } from './harness.ts';
import { fakeCamera } from './table/fake-camera.ts';
import { reachThe29, setUpTable } from './table/set-up.ts';

test('set-up, a pass ruled with no touch, an overrule, an undo and a reload', { timeout: 600_000 }, async () => {
  const refn = await startRefn();
  const camera = await fakeCamera({
    empty: { path: fixture('empty-board.mp4'), frames: 12 },
    pass: { path: fixture('pass-06.mp4'), held: 15 },
  });
  const page = await openPage('about:blank', { camera: camera.path });
  await camera.attach(page, 'empty');
  const said = await listenTo(page);
  await page.goto(refn.url);
  await page.getByText('Use my camera').click();
  await setUpTable(page);
  await reachThe29(page);

  const [score, call] = ['Score', 'Call'].map((name) => page.getByRole('region', { name }));
  const id = new URL(page.url()).pathname.split('/').at(-1)!;

  await camera.play(page, 'pass');
  await expectText(call!, 'Attempt 1');
  expect(await call!.textContent()).toMatch(/Flag\s+Camera.*PASS-5.*Hit a lineman on the fly/);
  await expectText(score!, '2nd & 20 Home 19');
  await call!.getByRole('img', { name: 'Replay' }).waitFor();
  await expect.poll(() => said.at(-1), PATIENCE).toContain('Attempt 1');
  await expectText(page.getByRole('alert'), 'No picture is coming from the camera');

  said.length = 0;
  await press(page, 'Overrule');
  await press(page, 'Miss');
  await expectText(call!, 'Miss Overruled');
  await expectText(score!, '1st & 10 2 attempts left');
  await expect.poll(() => said, PATIENCE).toEqual(['(silence)', 'Attempt 1: incomplete. 2 attempts left.']);

  await press(page, 'Undo');
  await expectText(score!, '2nd & 20 Home 19');

  await page.reload();
  await expectText(call!, 'Flag Camera');
  await expectText(score!, '2nd & 20 Home 19');
  await call!.getByRole('img', { name: 'Replay' }).waitFor();
  expect(new GameStore(refn.dataFolder).read(id).plays.at(-1)?.clip).toBeDefined();
});
