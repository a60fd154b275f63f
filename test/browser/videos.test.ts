import { expect, test } from 'vitest';
import { GameStore } from '../../src/game/store.ts';
import { filmedGame } from '../review/highlights/filmed-game.ts';
import { makeVideo, scratchFolder, testCard } from '../video/media.ts';
import { expectText, openPage, PATIENCE, press, startRefn } from './harness.ts';

const file = scratchFolder();

test('highlights are made in one click, play on the page and are saved; and chapters open as one game', async () => {
  const game = filmedGame(file);
  game.close();
  const refn = await startRefn({ dataFolder: file('data') });
  const page = await openPage(`${refn.url}/games/${game.id}/record`);
  await press(page, 'Highlights');
  await press(page, 'Make highlights');
  await expect.poll(() => page.locator('video').evaluate((video) => video.duration), PATIENCE).toBeGreaterThan(15);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save the video').click()]);
  expect(download.suggestedFilename()).toBe(`${game.id}-highlights.mp4`);

  const chapter = (name, first, recipe) => makeVideo(file(name), { draw: (n) => testCard(first + n), ...recipe });
  await page.goto(`${refn.url}/open`);
  const choose = (...paths) => page.locator('.drop-zone input').setInputFiles(paths);
  await choose(chapter('part 10.mp4', 12), makeVideo(file('wide.mp4'), { width: 128 }));
  await expectText(page.getByRole('alert'), 'wide.mp4 is not a chapter');
  const store = new GameStore(file('data'));
  await expect.poll(() => store.ids(), PATIENCE).toEqual([game.id]);
  await choose(file('part 10.mp4'), chapter('part 9.mp4', 0));
  await page.waitForURL(/review/);
  const { recording } = store.read(page.url().match(/games\/([^/]+)/)[1]).setup;
  expect([recording.name, recording.chapters[0].name]).toEqual(['part 9.mp4', 'part 10.mp4']);
});
