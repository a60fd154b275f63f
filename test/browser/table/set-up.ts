import type { Page } from 'playwright-core';
import { expectText, press } from '../harness.ts';

export async function setUpTable(page: Page) {
  await press(page, 'mm');
  await page.getByLabel('Field length').fill('690');
  await page.getByLabel('Camera height').fill('910');
  await page.getByText(/Found the field.*690 mm/).waitFor();
  await press(page, 'Save and start a game');
}

/** Takes the game to where the teams in the clip are lined up: Home's ball on its own 29, going left. */
export async function reachThe29(page: Page) {
  for (const button of ['Timed', 'Start the game', 'Home wins the toss', 'Receive', 'Away attacks the right end'])
    await press(page, button);
  await expectText(page.getByRole('region', { name: 'Score' }), 'Kickoff');
  for (const button of ['By hand', 'Over the goal line on the fly']) await press(page, button);
  await expectText(page.getByRole('region', { name: 'Score' }), 'Home 35');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  for (const button of ['By hand', 'Move the ball', '5 yards right', '1 yard right', 'Confirm'])
    await press(page, button);
  await expectText(page.getByRole('region', { name: 'Score' }), 'Home 29');
}
