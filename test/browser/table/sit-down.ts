import type { Page } from 'playwright-core';
import { toPixel } from '../../../src/calibration/camera.ts';
import { toMm } from '../../../src/calibration/units.ts';
import { GameStore } from '../../../src/game/store.ts';
import { stagedTable } from '../../server/live/staged-table.ts';
import { openPage } from '../harness.ts';

/** A staged table, open on a laptop, with a camera yet to show any figures. */
export async function sitDown(staged, situation, browser = {}) {
  const table = await stagedTable(staged, situation);
  const { refn, id } = table;
  const page = await openPage('about:blank', browser);
  // The pages then take the server's pictures, as those on another machine do.
  await page.context().addInitScript(() => Object.defineProperty(window, 'isSecureContext', { value: false }));
  await page.goto(`${refn.url}/games/${id}`);

  async function open(path = '', viewport = page.viewportSize()!) {
    const other = await page.context().newPage();
    await other.setViewportSize(viewport);
    await other.goto(`${refn.url}/games/${id}${path}`);
    return other;
  }

  /** Taps a screen's live picture, at a place in yards. */
  async function tapTable(screen: Page, yards: { x: number; y: number }) {
    const picture = screen.getByRole('img', { name: 'Lines and figures' }).last();
    // Aiming and tapping are one step, since the picture can move or change size between two.
    await picture.evaluate(
      (svg, { u, v }) => {
        const { x: clientX, y: clientY } = new DOMPoint(u, v).matrixTransform(svg.getScreenCTM());
        const click = new MouseEvent('click', { clientX, clientY, bubbles: true });
        document.elementFromPoint(clientX, clientY).dispatchEvent(click);
      },
      toPixel(staged.venue.camera, toMm(staged.venue.field, yards)),
    );
  }
  return { ...table, page, open, tapTable, saved: () => new GameStore(refn.dataFolder).read(id) };
}
