import { expect, test } from 'vitest';
import { openPage, startRefn } from './harness.ts';

test('the start page offers the four ways in', async () => {
  const refn = await startRefn();
  const page = await openPage(refn.url);
  const ways = page.getByRole('navigation', { name: 'Start' }).getByRole('heading');
  await ways.first().waitFor();
  expect(await ways.allTextContents()).toEqual([
    'Use my camera',
    'Open a recording',
    'Watch the demo',
    'Keep score without a camera',
  ]);
});
