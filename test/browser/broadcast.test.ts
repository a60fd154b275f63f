import { expect, test } from 'vitest';
import { toYards } from '../../src/calibration/units.ts';
import { reconstruct } from '../../src/evidence/reconstruction.ts';
import { sceneOf } from '../../src/web/flight/scene.ts';
import { AT_THE_29 } from '../server/live/table.ts';
import { expectText, press } from './harness.ts';
import { region, sitDown } from './sit-down.ts';

test('the broadcast replays a catch, then in 3D at the call’s own contact, and replaces it after an overrule', async () => {
  const { refn, id, page, open, camera } = await sitDown(AT_THE_29);
  const broadcast = await open('/broadcast', { width: 640, height: 360 });
  const scripts: string[] = [];
  broadcast.context().on('request', (request) => scripts.push(request.url()));
  const replay = region(broadcast, 'Replay');
  await camera.play('pass-01.mp4', 0, 1);
  await expectText(region(page, 'Next'), 'Set: waiting for the snap');
  await broadcast.getByRole('img', { name: 'The field, with its lines' }).waitFor();
  expect(scripts.join()).not.toContain('/stage-');

  await camera.play('pass-01.mp4');
  await expectText(replay, /Replay Complete/);
  await expectText(broadcast.getByRole('figure'), /^Reconstruction .*on the fly/);
  expect(scripts.join()).toContain('/stage-');

  const [{ id: entry }] = (await refn.call(`GET /api/games/${id}`)).calls;
  const { call, board, colours } = await refn.call(`GET /api/games/${id}/entries/${entry}/flight`);
  const mark = sceneOf(reconstruct(call), { ...board, colours }).scene.getObjectByName('contact')!.position;
  const hit = call.evidence.contacts.find(({ figure }) => figure === call.evidence.involved[0]);
  expect({ x: mark.x, y: mark.z, z: mark.y }).toEqual(hit.at);
  // Where the ray tracer had the ball meet the receiver.
  const yards = toYards(board.field, hit.at);
  expect(Math.hypot(yards.x - 67.26, yards.y - 25.12)).toBeLessThan(1.5);

  await press(page, 'Overrule');
  await press(page, 'Miss');
  await expectText(replay, /Replay Miss Attempt 1: incomplete/);
  expect(await broadcast.getByRole('main').textContent()).not.toMatch(/Complete|Reconstruction/);
  await replay.waitFor({ state: 'detached' });

  await press(page, '3D');
  await expectText(page.getByRole('dialog'), /Reconstruction Overruled/);
});
