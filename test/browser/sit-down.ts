import type { Page } from 'playwright-core';
import { toPixel } from '../../src/calibration/camera.ts';
import { loadTable } from '../../src/calibration/table-file.ts';
import { toMm } from '../../src/calibration/units.ts';
import { GameStore } from '../../src/game/store.ts';
import { fixture, saveTable } from '../server/live/table.ts';
import { fixedCamera, withoutCamera } from './fixed-camera.ts';
import { openPage, startRefn } from './harness.ts';

export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** A game on the bundled table, open on a laptop, with a camera yet to show anything. */
export async function sitDown(situation) {
  const refn = await startRefn();
  saveTable(refn.dataFolder);
  const { id } = await refn.call('POST /api/games', { table: 'Den' });
  await refn.call(`POST /api/games/${id}/enter`, { events: [situation] });
  const page = await openPage('about:blank');
  await withoutCamera(page);
  async function open(path = '', viewport = page.viewportSize()!) {
    const other = await page.context().newPage();
    await other.setViewportSize(viewport);
    await other.goto(`${refn.url}/games/${id}${path}`);
    return other;
  }
  await page.goto(`${refn.url}/games/${id}`);
  await page.getByRole('img', { name: 'Lines and figures' }).or(page.getByRole('alert')).first().waitFor();
  return {
    refn,
    id,
    page,
    open,
    camera: await fixedCamera(refn),
    saved: () => new GameStore(refn.dataFolder).read(id),
  };
}

/** Taps the live picture, at a place in yards. */
export async function tapTable(page: Page, yards: { x: number; y: number }) {
  const { field, camera } = await loadTable(fixture('calibration.json'));
  const picture = page.getByRole('img', { name: 'Lines and figures' }).last();
  const { x, y } = await picture.evaluate(
    (svg, { u, v }) => new DOMPoint(u, v).matrixTransform(svg.getScreenCTM()).toJSON(),
    toPixel(camera, toMm(field, yards)),
  );
  await page.mouse.click(x, y);
}
