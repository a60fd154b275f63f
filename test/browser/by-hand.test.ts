import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { GameStore } from '../../src/game/store.ts';
import { expectText, openPage, PATIENCE, PHONE, press, startRefn, tap } from './harness.ts';

const score = (page: Page) => page.getByRole('region', { name: 'Score' });
const next = (page: Page) => page.getByRole('region', { name: 'Next' }).getByRole('heading');

/** Presses buttons in turn, then waits until the game says what is due. */
async function play(page: Page, buttons: (string | RegExp)[], due: string | RegExp) {
  for (const button of buttons) await press(page, button);
  await expectText(next(page), due);
}

/** Taps the drawn field `x` yards from its left goal line. */
async function tapField(page: Page, x: number) {
  const field = page.locator('dialog').getByRole('img', { name: 'The field' });
  const { width, height } = (await field.boundingBox())!;
  await field.click({ position: { x: ((x + 10) / 120) * width, y: height / 2 } });
}

test('a whole game is kept by hand, into overtime', async () => {
  const refn = await startRefn();
  const page = await openPage(refn.url);
  await page.getByText('Keep score without a camera').click();
  await page.getByLabel('Home team').fill('<b>=1+1</b>');
  await page.getByLabel('Away team').fill('Hawks');
  await press(page, 'Timed');
  // In Firefox, `fill` adds to a number that is already there.
  for (const key of ['ControlOrMeta+a', '1', '0']) await page.getByLabel('Seconds in a timed quarter').press(key);
  await play(page, ['Start the game'], 'Coin toss');
  await play(page, ['Hawks wins the toss', 'Receive', '<b>=1+1</b> attacks the left end'], 'to kick off');

  // Each play takes the five seconds that are offered, so two of them make a quarter.
  await play(page, ['Over the goal line on the fly'], 'Hawks, 1st and 10 at the Hawks 35');
  expect(await page.getByRole('button', { name: /^(Try for|Onside|Toss a coin|Give up)/ }).count()).toBe(0);
  await press(page, 'Tackled');
  await tapField(page, 47);
  await play(page, ['Confirm'], 'Hawks, 1st and 10 at the Hawks 47');
  await play(page, ['Touchdown', 'Confirm'], 'Hawks to choose a try');
  await play(page, ['Try for 1', 'Tackled', 'Confirm'], 'Hawks to kick off');
  await expectText(score(page), /<b>=1\+1<\/b>0 Hawks6 2nd 0:10/);

  await play(page, ['Bounced over the goal line'], '1st and 10 at the <b>=1+1</b> 15');
  await press(page, 'Miss');
  await press(page, 'Confirm');
  await expectText(score(page), '2 attempts left');
  await play(page, ['Give up the other attempts'], '2nd and 10');
  await play(page, ['Flag', 'Hawks offside'], '2nd and 5');
  await play(page, ['Punt', 'Over the goal line', 'Confirm'], 'Hawks to kick off');

  await play(page, ['Short of the 20'], '1st and 10 at the Hawks 45');
  await play(page, ['Field goal', 'Good', 'Confirm'], '<b>=1+1</b> to kick off');
  await play(page, ['Over the goal line on the fly'], 'Hawks, 1st and 10');
  await press(page, 'Intercepted');
  await press(page, 'Confirm');
  await expectText(score(page), 'Return');
  await play(page, ['Tackled', 'Confirm'], '<b>=1+1</b>, 1st and 10');
  await expectText(score(page), '4th 0:10');

  for (const button of ['Timeout', 'Timeout, Hawks']) await press(page, button);
  await page.getByRole('img', { name: '2 timeouts left' }).waitFor();
  await play(page, ['Sacked', 'Confirm'], '2nd and 10');
  await play(page, ['Field goal', 'Good', 'Confirm'], 'Coin toss for overtime');
  await expectText(score(page), /6 Hawks6 OT/);

  await page.reload();
  await play(
    page,
    ['Hawks wins the toss', 'Go first', 'Try for 2', 'Into the end zone'],
    '<b>=1+1</b> to choose a try',
  );
  expect(await page.getByRole('button', { name: /Try for/ }).allTextContents()).toEqual([
    expect.stringContaining('Try for 3'),
  ]);
  await play(page, ['Try for 3', 'Into the end zone'], 'Final: <b>=1+1</b> 9, Hawks 8');
});

const tackledAt = (x: number) => ({ type: 'run', to: { zone: 'field', x }, ends: 'tackle' }) as const;

test('a phone answers a question, keys and a clicker play on, and every screen follows through a restart', async () => {
  let refn = await startRefn();
  const game = new GameStore(refn.dataFolder).create({ settings: { timing: 'play-count' } });
  game.enter([{ type: 'situation', next: 'down', possession: 'home', ballOn: 29 }]);
  const answers = [31, 45].map((x) => ({ label: `Down at the ${x}`, events: [tackledAt(x)] }));
  game.record({
    kind: 'question',
    question: { text: 'Where was he down?', answers, assumed: false },
    time: 1,
    frame: 1,
  });
  game.close();

  const address = `${refn.url}/games/${game.id}`;
  const phone = await openPage(`${address}/remote`, { viewport: PHONE });
  const [laptop, overlay] = [await phone.context().newPage(), await phone.context().newPage()];
  await laptop.goto(address);
  await overlay.goto(`${address}/scoreboard?overlay`);
  await laptop.getByRole('button', { name: 'Down at the 31' }).waitFor();
  await expectText(overlay.getByRole('main'), 'Under review Where was he down?');
  await tap(phone.getByRole('button', { name: 'Down at the 45' }));
  for (const screen of [phone, laptop, overlay]) await expectText(score(screen), '1st & 10 Home 45');
  expect(await laptop.getByRole('button', { name: /^Down at the/ }).count()).toBe(0);
  const background = await overlay.evaluate(() => {
    const { backgroundColor, backgroundImage } = getComputedStyle(document.body);
    return [backgroundColor, backgroundImage];
  });
  expect(background).toEqual(['rgba(0, 0, 0, 0)', 'none']);
  // Firefox gives some of the width to a scroll bar.
  const width = ({ scrollWidth, clientWidth }) => scrollWidth + innerWidth - clientWidth;
  expect(await phone.locator('html').evaluate(width)).toBe(PHONE.width);

  await refn.kill();
  await expectText(laptop.getByRole('alert'), 'refn is not answering');
  refn = await startRefn({ dataFolder: refn.dataFolder, port: refn.port });
  await laptop.getByRole('alert').waitFor({ state: 'detached' });

  await laptop.keyboard.press('1');
  await laptop.getByRole('dialog', { name: 'Tackled' }).waitFor();
  await laptop.keyboard.press('ArrowRight');
  await expectText(laptop.locator('output'), 'Home 46');
  await laptop.keyboard.press('PageUp');
  await expectText(score(overlay), '2nd & 9 Home 46');
  await expectText(score(laptop), '2nd & 9 Home 46');
  await laptop.getByRole('dialog').waitFor({ state: 'detached' });
  for (const key of ['PageDown', 'PageDown', 'PageDown', 'PageUp']) await laptop.keyboard.press(key);
  await expectText(score(laptop), /Home6 .* Try/);
  await expectText(overlay.getByRole('main'), 'Touchdown');
  await laptop.keyboard.press('u');
  await expectText(score(phone), '2nd & 9 Home 46');
  await expectText(score(overlay), '2nd & 9 Home 46');
  // The play that the undo uncovers is no news.
  expect(await overlay.locator('.last-call').count()).toBe(0);
});

test('a double tap counts once, picking a spot stops the clock, a snap run is timed, and a question can wait', async () => {
  const refn = await startRefn();
  const game = new GameStore(refn.dataFolder).create({});
  game.enter([{ type: 'situation', next: 'down', possession: 'home', ballOn: 29 }]);
  const answers = [31, 35].map((x) => ({ label: `Down at the ${x}`, events: [tackledAt(x)] }));
  game.record({ kind: 'question', question: { text: 'Where?', answers, assumed: false }, time: 1, frame: 1 });
  game.close();
  const view = () => refn.call(`GET /api/games/${game.id}`);
  const page = await openPage(`${refn.url}/games/${game.id}`);

  await page.getByRole('button', { name: 'Down at the 31' }).waitFor();
  await page.evaluate('said = []; speechSynthesis.speak = ({ text }) => void said.push(text); 0');
  await refn.call(`POST /api/games/${game.id}/watch`, { setUpSeconds: 600 });

  await press(page, 'Play on, and answer later');
  await expectText(score(page), '2nd & 8');
  // iOS lets a page speak only once it has done so inside a tap.
  await expect.poll(() => page.evaluate('said'), PATIENCE).toEqual(['', expect.stringContaining('2nd and 8')]);
  await expectText(page.getByLabel('Time to set up'), /^\d+ s$/);
  await press(page, 'Board on');
  await page.getByRole('button', { name: 'Board off' }).waitFor();
  await press(page, 'Tackled');
  await expect.poll(async () => (await view()).ticking.isHeld, PATIENCE).toBe(true);
  await press(page, 'Confirm');
  await expectText(score(page), '3rd &');
  await press(page, 'Board on');
  await page.getByRole('button', { name: 'Board off' }).waitFor();
  await page.getByRole('button', { name: 'Miss' }).dblclick({ delay: 50 });
  await press(page, 'Give up the other attempts');
  await expectText(score(page), '4th &');
  expect((await view()).calls.filter(({ events }) => events.at(-1)?.type === 'throw')).toHaveLength(1);

  await press(page, /^To answer/);
  await page.getByRole('dialog').waitFor();
  await refn.call(`POST /api/games/${game.id}/entries/${(await view()).questions[0].id}/answer`, { answer: 0 });
  await expectText(page.locator('.toasts'), 'That question has been answered');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await press(page, 'Punt');
  await expectText(score(page), 'Punt');
  await press(page, 'Board on');
  await expectText(next(page), /Snap run|Switch the board off/);
  await expect.poll(async () => (await view()).ticking.isHeld, PATIENCE).toBe(true);
});
