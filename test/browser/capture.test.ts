import { expect, test } from 'vitest';
import { expectText, openPage, PATIENCE, startRefn } from './harness.ts';

async function openSetup(prepare: () => void) {
  const refn = await startRefn();
  const page = await openPage(refn.url, { camera: true });
  await page.addInitScript(prepare);
  await page.goto(`${refn.url}/setup`);
  return { refn, page };
}

test('a codec that is claimed and then fails is passed over, and the pictures reach the server', async () => {
  const { refn, page } = await openSetup(() => {
    // Firefox also runs this where there is no encoder. The page itself must have one, or `tried` stays empty.
    if (!window.VideoEncoder) return;
    window.tried = [];
    window.VideoEncoder = class extends VideoEncoder {
      constructor(init) {
        super(init);
        this.fail = init.error;
      }
      configure(config) {
        super.configure(config);
        if (tried.push(config.codec) === 1) this.encode = () => this.fail(new DOMException('', 'EncodingError'));
      }
    };
  });
  await expect.poll(async () => (await refn.call('GET /api/phones')).camera?.fps, PATIENCE).toBeGreaterThan(2);
  const [first, ...later] = await page.evaluate('tried');
  expect(later).not.toContain(first);
  // The server can size its view only from a picture that it has decoded.
  await expect.poll(() => page.getByRole('button', { name: 'Place corners' }).isEnabled(), PATIENCE).toBe(true);
});

test('a browser with no encoder is told what it lacks and what to use', async () => {
  const { page } = await openSetup(() => delete window.VideoEncoder);
  await expectText(page.getByRole('alert'), 'lacks a video encoder (WebCodecs). Use Chrome, Edge, Safari 16.4');
});
