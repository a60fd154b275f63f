import { expect, test } from 'vitest';
import { toYards } from '../../src/calibration/units.ts';
import { reconstruct } from '../../src/evidence/reconstruction.ts';
import { sceneOf } from '../../src/web/flight/scene.ts';
import { stage } from '../server/live/staged-table.ts';
import { AT_THE_29 } from '../server/live/table.ts';
import { expectText, PATIENCE, press, region } from './harness.ts';
import { sitDown } from './table/sit-down.ts';

test('the broadcast replays a catch, then in 3D at the call’s own contact, and replaces it after an overrule', async () => {
  const pass = stage(AT_THE_29, { play: 'pass', throws: ['complete'], ends: 'tackled' });
  const [caught] = pass.truth.calls;
  const { refn, id, page, open, camera } = await sitDown(pass, AT_THE_29);
  await page.clock.install();
  const broadcast = await open('/broadcast', { width: 640, height: 360 });
  const scripts: string[] = [];
  broadcast.context().on('request', (request) => scripts.push(request.url()));
  const replay = region(broadcast, 'Replay');
  /** Puts the clock on, a little at a time, until the broadcast has got as far as `isThere` wants. */
  const hurry = (isThere: () => Promise<boolean>) =>
    expect.poll(async () => (await isThere()) || page.clock.fastForward(600), PATIENCE).toBe(true);
  await camera.lineUp(pass);
  await expectText(region(page, 'Next'), 'Set: waiting for the snap');
  await broadcast.getByRole('img', { name: 'The field, with its lines' }).waitFor();
  expect(scripts.join()).not.toContain('/stage-');

  await camera.play(pass, pass.truth.board[1].on - 0.5);
  await hurry(() => replay.isVisible());
  await expectText(replay, /Replay Complete/);
  await hurry(() => broadcast.getByRole('figure').isVisible());
  await expectText(broadcast.getByRole('figure'), /^Reconstruction .*on the fly/);
  expect(scripts.join()).toContain('/stage-');

  const [{ id: entry }] = (await refn.call(`GET /api/games/${id}`)).calls;
  const { call, board, colours } = await refn.call(`GET /api/games/${id}/entries/${entry}/flight`);
  const mark = sceneOf(reconstruct(call), { ...board, colours }).scene.getObjectByName('contact')!.position;
  const hit = call.evidence.contacts.find(({ figure }) => figure === call.evidence.involved[0]);
  expect({ x: mark.x, y: mark.z, z: mark.y }).toEqual(hit.at);
  // Where the simulator stood the receiver.
  const yards = toYards(board.field, hit.at);
  expect(Math.hypot(yards.x - caught.at.x, yards.y - caught.at.y)).toBeLessThan(1.5);

  await press(page, 'Overrule');
  await press(page, 'Miss');
  await expectText(replay, /Replay Miss Attempt 1: incomplete/);
  expect(await broadcast.getByRole('main').textContent()).not.toMatch(/Complete|Reconstruction/);
  await hurry(() => replay.isHidden());

  await press(page, '3D');
  await expectText(page.getByRole('dialog'), /Reconstruction Overruled/);
});
