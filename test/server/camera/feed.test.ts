import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Feed } from '../../../src/server/camera/feed.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function rig() {
  const feed = new Feed();
  const [chunks, troubles] = [[], []];
  feed.subscribe({ onChunk: (chunk) => chunks.push(chunk), onTrouble: (cause) => troubles.push(cause) });
  let time = 500;
  /** Returns how many of the frames were marked as following a loss. */
  function film(supply, frames: number, gap: (frame: number) => number) {
    for (let frame = 0; frame < frames; frame++) {
      time += gap(frame);
      vi.advanceTimersByTime(gap(frame) * 1000);
      supply.push({ codec: 'jpeg', data: new Uint8Array(1), key: true, time });
    }
    return chunks.slice(-frames).filter(({ afterLoss }) => afterLoss).length;
  }
  const supply = feed.claim();
  film(supply, 600, () => 1 / 60);
  return { feed, supply, film, chunks, troubles };
}

test('jitter and a single dropped frame are no loss; two frames missing are', () => {
  const { supply, film } = rig();
  expect(film(supply, 200, (frame) => (frame % 2 ? 1.4 : 0.6) / 60)).toBe(0);
  expect(film(supply, 60, (frame) => (frame === 30 ? 2 : 1) / 60)).toBe(0);
  expect(film(supply, 60, (frame) => (frame === 30 ? 3 : 1) / 60)).toBe(1);
});

test('a falling frame rate is shown within a second and marks its frames, until it holds and becomes the usual one', () => {
  const { feed, supply, film } = rig();
  expect(film(supply, 30, () => 1 / 30)).toBeGreaterThan(15);
  expect(feed.trouble).toContain('frame rate has fallen');
  film(supply, 400, () => 1 / 30);
  expect([feed.trouble, film(supply, 30, () => 1 / 30), Math.round(feed.fps)]).toEqual([null, 0, 30]);
});

test('a rate too low to see a pass never becomes the usual one', () => {
  const { supply, film } = rig();
  film(supply, 1000, () => 1 / 10);
  expect(film(supply, 30, () => 1 / 10)).toBe(30);
});

test('silence is shown, and clears by itself', () => {
  const { feed, supply, film } = rig();
  vi.advanceTimersByTime(1000);
  expect(feed.trouble).toBe('No picture is coming from the camera. Check that it is on and connected.');
  film(supply, 60, (frame) => (frame === 0 ? 1 : 1 / 60));
  expect(feed.trouble).toBeNull();
});

test('frames are marked for as long as the page reports trouble', () => {
  const { supply, film, troubles } = rig();
  supply.report('The page is hidden.');
  expect(film(supply, 10, () => 1 / 60)).toBe(10);
  supply.report(null);
  expect([film(supply, 10, () => 1 / 60), troubles.slice(-2)]).toEqual([0, ['The page is hidden.', null]]);
});

test('a second page waits until the first falls silent, and time goes on rising', () => {
  const { feed, chunks } = rig();
  expect(() => feed.claim()).toThrow('Another page');
  vi.advanceTimersByTime(2000);
  feed.claim().push({ codec: 'jpeg', data: new Uint8Array(1), key: true, time: 0 });
  expect(chunks.at(-1)).toMatchObject({ afterLoss: true, time: expect.closeTo(chunks.at(-2).time + 2, 1) });
});
