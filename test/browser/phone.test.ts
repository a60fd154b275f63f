import { expect, test } from 'vitest';
import { AT_THE_29, fixture } from '../server/live/table.ts';
import { expectText, openPage, PATIENCE, PHONE, press, startRefn } from './harness.ts';
import { fakeCamera } from './table/fake-camera.ts';
import { setUpTable } from './table/set-up.ts';

/** An iPhone's refusal of a WebSocket, and the switches of a phone that is locked or turned. */
function likeAnIphone() {
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(`${url}/refused`);
    }
  };
  Object.defineProperty(document, 'hidden', { get: () => window.isLocked });
  Object.defineProperty(screen.orientation, 'type', { get: () => window.heldAs ?? 'landscape-primary' });
}

test('a phone pairs, films a pass that the laptop rules, drops and returns', { timeout: 600_000 }, async () => {
  const refn = await startRefn();
  const laptop = await openPage(`${refn.url}/setup`);
  expect(await refn.call('GET /api/phones')).toEqual({ listening: null, camera: null });
  await press(laptop, 'Use a phone as the camera');
  await expectText(laptop.getByRole('main'), 'The phone will warn once');
  const { port, links } = (await refn.call('GET /api/phones')).listening;
  expect(await laptop.locator('.pairing a').first().getAttribute('href')).toBe(links[0].replace('/?', '/camera?'));

  const camera = await fakeCamera({
    empty: { path: fixture('empty-board.mp4'), frames: 12 },
    pass: { path: fixture('pass-06.mp4'), held: 15 },
  });
  const phone = await openPage('about:blank', { viewport: PHONE, camera: camera.path });
  await camera.attach(phone, 'empty');
  await phone.addInitScript(likeAnIphone);
  const origin = `https://127.0.0.1:${port}`;
  expect((await phone.goto(`${origin}/camera`))?.status()).toBe(401);
  await phone.goto(`${origin}/camera${new URL(links[0]).search}`);
  await press(phone, 'Start the camera');
  await expectText(laptop.getByRole('main'), /The link is \w+: 60 fps/);
  await setUpTable(laptop);
  for (const button of ['Timed', 'Start the game']) await press(laptop, button);
  await laptop.waitForURL(/games/);
  await refn.call(`POST /api${new URL(laptop.url()).pathname}/enter`, { events: [AT_THE_29] });
  await expectText(laptop.getByRole('region', { name: 'Next' }), 'Waiting for the teams to line up');

  await camera.play(phone, 'pass');
  await expectText(laptop.getByRole('region', { name: 'Call' }), /Flag\s+Camera.*PASS-5.*Hit a lineman on the fly/);
  await expectText(laptop.getByRole('region', { name: 'Score' }), '2nd & 20 Home 19');

  const alerts = () => laptop.getByRole('alert').allTextContents();
  const recovers = () => expect.poll(alerts, PATIENCE).toEqual([]);
  await phone.evaluate('loopFromCamera()');
  await recovers();
  await phone.context().setOffline(true);
  await expectText(laptop.getByRole('alert'), 'No picture is coming');
  await expectText(phone.getByRole('alert'), 'check the Wi-Fi');
  await phone.context().setOffline(false);
  await recovers();

  for (const [fault, mend, words] of [
    ['isLocked = true', 'isLocked = false', 'screen is locked'],
    [`heldAs = 'landscape-secondary'`, 'heldAs = undefined', 'has been turned'],
  ]) {
    const events = `document.dispatchEvent(new Event('visibilitychange')); screen.orientation.dispatchEvent(new Event('change'))`;
    await phone.evaluate(`${fault}; ${events}`);
    await expectText(laptop.getByRole('alert'), words);
    await phone.evaluate(`${mend}; ${events}`);
    await recovers();
  }

  await phone.goto(`${origin}${new URL(laptop.url()).pathname}/remote`);
  await expectText(phone.getByRole('region', { name: 'Score' }), 'Home 19');
});
