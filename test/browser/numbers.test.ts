import { expect, test } from 'vitest';
import { toYards } from '../../src/calibration/units.ts';
import { savedPlay } from '../../src/review/ruling/saved-observations.ts';
import { stage } from '../server/live/staged-table.ts';
import { AT_THE_29, until } from '../server/live/table.ts';
import { expectText, press, region } from './harness.ts';
import { sitDown } from './table/sit-down.ts';

test('a figure numbered at the line-up gets his run, a tackler is numbered after it, and what was seen is saved', async () => {
  const run = stage(AT_THE_29, { play: 'run', handOff: false, ends: 'tackled' });
  const { page, camera, saved, tapTable, screen, refn, id } = await sitDown(run, AT_THE_29);
  await camera.lineUp(run);
  await expectText(region(page, 'Next'), 'Set: waiting for the snap');
  const { field, figures } = screen.all('scene').at(-1).scene;
  const carrier = figures.find(({ role }) => role === 'quarterback');
  await press(page, 'number');
  await tapTable(page, toYards(field, carrier.centre));
  await page.getByLabel('Jersey number').fill('07');
  await press(page, 'Give it to him');
  await expectText(page.locator('.picture .number'), /^7$/);

  await camera.play(run);
  const play = await until(() => saved().plays.find(({ footage, jerseys }) => footage && jerseys));
  const [, tackler] = play.entries.find(({ call }) => call).call.evidence.involved;
  await refn.call(`POST /api/games/${id}/tell`, { figure: tackler, number: '55' });
  const last = saved().play(play.id);
  expect(last.cast).toMatchObject({ carrier: '7', tackler: '55' });
  expect(savedPlay(saved(), last.id, last.footage).map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['view', 'figures', 'board', 'motion', 'end']),
  );
});
