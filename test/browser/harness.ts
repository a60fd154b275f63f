import { type Browser, chromium, firefox, type Locator, type Page } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { findChromium } from './chromium.ts';
import { findFirefox } from './firefox.ts';

export { startRefn } from '../server/running.ts';

const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 390, height: 844 };

/** No test measures time. This only stops a hang, a little ahead of vitest, so that the failure names what was awaited. */
export const PATIENCE = { timeout: 240_000, interval: 50 };

const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
];
/** Fewer processes, which share a core better. */
const LEAN_FLAGS = [
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  '--disable-features=SpareRendererForSitePerProcess',
];

/** Firefox also reports a font that was loading when its page was left, and a socket whose server has gone. */
const isFault = ({ name, message }: Error) =>
  !['Refusal', 'downloadable font'].includes(name) && !/connection to .*ws:\/\//.test(message);

function launch(camera: string | boolean) {
  const { timeout } = PATIENCE;
  if (inject('browser') === 'firefox') {
    const firefoxUserPrefs = { 'media.navigator.streams.fake': true, 'media.navigator.permission.disabled': true };
    return firefox.launch({ channel: 'moz-firefox', executablePath: findFirefox(), firefoxUserPrefs, timeout });
  }
  const args = [
    ...QUIET_FLAGS,
    ...LEAN_FLAGS,
    ...(camera ? ['--use-fake-ui-for-media-stream', '--use-fake-device-for-media-stream'] : []),
    ...(typeof camera === 'string' ? [`--use-file-for-fake-video-capture=${camera}`] : []),
  ];
  return chromium.launch({ executablePath: findChromium(), args, timeout });
}

/** By their camera. The tests of a file share them. */
const browsers = new Map<string | boolean, Browser>();
afterAll(() => Promise.all([...browsers.values()].map((browser) => browser.close())));

/**
 * Opens `url` in a fresh profile that closes with the test. `camera` is a Y4M or MJPEG file that Chromium loops as its webcam,
 * or `true` for the browser's test pattern. An uncaught error in the page, other than a refusal shown to the user,
 * fails the test. The warning about refn's own certificate is accepted.
 */
export async function openPage(url: string, { viewport = LAPTOP, camera = false as string | boolean } = {}) {
  const browser = browsers.get(camera) ?? (await launch(camera));
  browsers.set(camera, browser);
  const context = await browser.newContext({
    viewport,
    ignoreHTTPSErrors: true,
    hasTouch: viewport === PHONE,
    // Nobody looks at the pixels, which are all drawn by the processor.
    ...(inject('browser') !== 'firefox' && { reducedMotion: 'reduce', deviceScaleFactor: 0.5 }),
  });
  context.setDefaultTimeout(PATIENCE.timeout);
  const errors: Error[] = [];
  context.on('weberror', (event) => errors.push(event.error()));
  onTestFinished(async () => {
    await context.close();
    expect(errors.filter(isFault)).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Waits until the element's text, with its white space collapsed, holds `text`. */
export const expectText = (locator: Locator, text: string | RegExp) =>
  expect.poll(async () => (await locator.allTextContents()).join(' ').replace(/\s+/g, ' '), PATIENCE).toMatch(text);

export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** Presses the button of that name: the open dialog's, if there is one. */
export const press = (page: Page, name: string | RegExp) =>
  page
    .locator('dialog[open] button, body:not(:has(dialog[open])) button')
    .and(page.getByRole('button', { name, exact: true }))
    .click();

/** Playwright cannot touch a page in Firefox. */
export const tap = (locator: Locator) => (inject('browser') === 'firefox' ? locator.click() : locator.tap());

/** Headless Chromium has no voice, so this keeps what the page asks to have said. `cancel` is kept as `(silence)`. */
export async function listenTo(page: Page) {
  const said: string[] = [];
  await page.exposeFunction('heard', (text: string) => said.push(text));
  await page.addInitScript(() => {
    speechSynthesis.speak = ({ text }) => text && window.heard(text);
    speechSynthesis.cancel = () => window.heard('(silence)');
  });
  return said;
}
