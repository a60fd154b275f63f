import { expect, test } from 'vitest';
import { stage, stagedTable } from './staged-table.ts';
import { AT_THE_29, until } from './table.ts';

const miss = stage(AT_THE_29, { play: 'pass', throws: ['miss'] });

/** Enters `event` while the whole of a missed throw waits to be studied. */
async function enterAheadOfTheReferee(event) {
  const { refn, id, screen, camera, whileStalled } = await stagedTable(miss, AT_THE_29);
  await camera.lineUp(miss);
  await whileStalled(async () => {
    await camera.play(miss);
    await refn.call(`POST /api/games/${id}/enter`, { events: [event] });
  });
  return screen;
}

test('a play entered by hand while the referee is behind is not counted again, and the late call is noted', async () => {
  const screen = await enterAheadOfTheReferee({ type: 'run', to: { zone: 'field', x: 33 }, ends: 'tackle' });
  const byCamera = () => screen.game().calls.filter(({ by }) => by === 'camera');
  await until(() => /Not counted.*: the ball/.test(screen.warned()) || byCamera().length > 0);
  expect(byCamera()).toEqual([]);
  expect(screen.game().state).toMatchObject({ down: 2, ballOn: 33 });
});

test('a timeout taken while the referee is behind costs no call', async () => {
  const screen = await enterAheadOfTheReferee({ type: 'timeout', team: 'away' });
  await until(() => screen.game().calls.some(({ camera }) => camera) || screen.warned().includes('Not counted'));
  expect(screen.warned()).not.toContain('Not counted');
});
