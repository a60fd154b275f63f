import { describe, expect, test } from 'vitest';
import { type Pixel, pixelsApart } from '../../../src/calibration/units.ts';
import { median } from '../../../src/maths/statistics.ts';
import { middleOfStreak, type Sighting } from '../../../src/observations/sighting.ts';
import type { Frame } from '../../../src/video/frame.ts';
import { BallWatch } from '../../../src/vision/ball/ball-watch.ts';
import { BALL_PX, BROWN, film, LAUNCH, SKIN, type Thing, thrown, WHITE } from './film.ts';

function sightingsOf(frames: readonly Frame[], watch = new BallWatch({ ballPx: BALL_PX })): Sighting[] {
  return [...frames.map((frame) => watch.see(frame)), watch.finish()].filter((sighting) => sighting !== undefined);
}

function expectFollowed(frames: readonly Frame[], at: Thing['at'], watch?: BallWatch): Sighting {
  const sightings = sightingsOf(frames, watch);
  expect(sightings).toHaveLength(1);
  const [sighting] = sightings as [Sighting];
  const misses = sighting.streaks.map((streak) => pixelsApart(middleOfStreak(streak), at(streak.time)));
  expect(median(misses)).toBeLessThan(0.6);
  // A long streak that bends at the hit has no middle on the path.
  expect(Math.max(...misses)).toBeLessThan(0.75 * BALL_PX);
  expect(sighting.streaks[0]!.time - LAUNCH.seconds).toBeLessThan(0.05);
  expect(pixelsApart(sighting.launch!, LAUNCH)).toBeLessThan(1.5);
  expect(pixelsApart(sighting.rest!, at(9))).toBeLessThan(1.5);
  return sighting;
}

const path = thrown();
const plain = film([{ at: path, colour: WHITE }]);
const shadowOf = (at: Thing['at']): Thing => ({
  at: (seconds) => ({ u: at(seconds).u + 4, v: at(seconds).v + 2 + Math.max(0, 60 * (0.4 - seconds) * 3) }),
  size: [7, 5],
});

describe('a thrown ball', () => {
  test.each([
    ['white', 30, WHITE],
    ['white', 120, WHITE],
    ['brown', 60, BROWN],
    ['navy', 60, [25, 35, 110]],
    ['orange', 30, [240, 120, 20]],
  ] as const)('is followed from launch to rest when it is %s, at %i fps, and its shadow is not', (_, fps, colour) => {
    expectFollowed(film([shadowOf(path), { at: path, colour }], { fps }), path);
  });

  test('is found when it is a quarter larger or smaller than expected', () => {
    for (const share of [0.8, 1.3]) expectFollowed(plain, path, new BallWatch({ ballPx: share * BALL_PX }));
  });

  test('has the ends of its long, faint streaks found, across painted lines and within their errors', () => {
    const fast = thrown(2100);
    const { streaks } = expectFollowed(film([{ at: fast, colour: WHITE }], { fps: 30, exposure: 0.8 }), fast);
    const flying = streaks.filter(({ time }) => time > LAUNCH.seconds + 0.02 && time < LAUNCH.seconds + 0.115);
    expect(flying.length).toBeGreaterThan(1);
    for (const { from, to, time, errorPx } of flying) {
      expect(errorPx).toBeLessThan(3);
      expect(pixelsApart(from, fast(time - 0.4 / 30))).toBeLessThan(3 * errorPx);
      expect(pixelsApart(to, fast(time + 0.4 / 30))).toBeLessThan(3 * errorPx);
    }
  });

  test('is followed when it hits something after two frames', () => {
    const short = thrown(2400, 0.06);
    expectFollowed(film([{ at: short, colour: WHITE }], { fps: 30 }), short);
  });

  test('is picked up again after passing under something', () => {
    const cover: Thing = { at: () => ({ u: 190, v: 90 }), colour: SKIN, size: [35, 50] };
    expectFollowed(film([{ at: path, colour: WHITE }, cover]), path);
  });

  test('is told from a finger that draws back as it leaves', () => {
    const at = (seconds: number): Pixel => ({
      u: 22 - 90 * Math.min(Math.max(seconds - LAUNCH.seconds, 0), 0.15),
      v: 54,
    });
    expectFollowed(
      film([
        { at, colour: SKIN, size: [22, 9] },
        { at: path, colour: BROWN },
      ]),
      path,
    );
  });

  test.each([
    ['bands of flicker roll down it', ({ v }: Pixel, frame: number) => 0.8 + 0.18 * Math.sin(v / 12 + 2.1 * frame)],
    ['bands of flicker roll across it', ({ u }: Pixel, frame: number) => 0.8 + 0.18 * Math.sin(u / 25 + 2.1 * frame)],
    ['the exposure drifts', (_: Pixel, frame: number) => 1 - frame / 120],
  ])('is followed while %s', (_, light) => {
    expectFollowed(film([{ at: path, colour: BROWN }], { light }), path);
  });

  test.each([
    ['scale luma alone', (level: number, wave: number) => 16 + (level - 16) * (0.87 + 0.12 * wave)],
    ['add to luma', (level: number, wave: number) => level + 12 * wave],
  ])('is followed under bands that %s', (_, banded) => {
    const frames = plain.map((frame) => ({
      ...frame,
      y: frame.y.map((level, at) => banded(level, Math.sin(Math.floor(at / frame.width) / 12 + 2.3 * frame.index))),
    }));
    expectFollowed(frames, path);
  });

  test('is followed when frames are dropped', () => {
    expectFollowed(
      plain.filter(({ index }) => index % 5 !== 3),
      path,
    );
  });

  test('has no streak in a frame that only repeats the last', () => {
    const repeated = plain.map((frame) =>
      frame.index === 20 ? { ...plain[19]!, index: 20, time: frame.time } : frame,
    );
    expect(expectFollowed(repeated, path).streaks.map(({ frame }) => frame)).not.toContain(20);
  });

  test('has no resting place when it leaves the picture', () => {
    const [sighting] = sightingsOf(film([{ at: thrown(1800, 1), colour: WHITE }]));
    expect(sighting!.streaks.length).toBeGreaterThan(9);
    expect(sighting!.rest).toBeUndefined();
  });
});

describe('no throw is seen in', () => {
  const sweep = (seconds: number): Pixel => ({ u: 1100 * seconds - 330, v: 100 });
  const beside = (u: number, v: number) => (seconds: number) => ({ u: sweep(seconds).u + u, v: 100 + v });
  const arm: Thing = { at: beside(-150, 0), colour: SKIN, size: [170, 24] };
  test.each<[string, Thing[]]>([
    ['an empty field', []],
    ['a quick hand with a knuckle', [arm, { at: beside(-40, -14), colour: SKIN, size: [9, 6] }]],
    ['a ball carried in by hand', [arm, { at: beside(22, 0), colour: WHITE }]],
    ['a shadow alone', [{ at: path }]],
    [
      'small figures that shake and slide',
      [40, 80, 120, 160].map((v) => ({
        at: (seconds) => ({
          u: 60 + 300 * seconds + 2 * Math.sin(v + 170 * seconds),
          v: v + 2 * Math.cos(230 * seconds),
        }),
        colour: WHITE,
      })),
    ],
  ])('%s', (_, things) => {
    expect(sightingsOf(film(things, { seconds: 0.7 })).length).toBe(0);
  });
});

describe('the watch', () => {
  test('says that a ball is in flight, and reports it within a third of a second of its stopping', () => {
    const watch = new BallWatch({ ballPx: BALL_PX });
    const seen = plain.map((frame) => ({ time: frame.time, sighting: watch.see(frame), inFlight: watch.inFlight }));
    const flying = seen.filter(({ inFlight }) => inFlight);
    expect(flying[0]!.time).toBeGreaterThan(LAUNCH.seconds);
    expect(flying[0]!.time).toBeLessThan(LAUNCH.seconds + 0.15);
    expect(seen.find(({ sighting }) => sighting)!.time).toBeLessThan(LAUNCH.seconds + 0.28 + 0.33);
    expect(watch.inFlight).toBe(false);
  });

  test('gives up a flight in progress at the end of the video, and forgets it on a reset', () => {
    const [finished, reset] = [new BallWatch({ ballPx: BALL_PX }), new BallWatch({ ballPx: BALL_PX })];
    for (const frame of plain.slice(0, 23)) for (const watch of [finished, reset]) watch.see(frame);
    reset.reset();
    expect(finished.finish()!.streaks.at(-1)!.frame).toBe(22);
    expect(reset.finish()).toBeUndefined();
  });

  test('starts afresh when the picture changes size', () => {
    const plane = (length: number) => new Uint8Array(length).fill(128);
    const tiny = { width: 3, height: 3, y: plane(9), u: plane(4), v: plane(4), index: 0, time: -1, fileTime: 0 };
    expectFollowed([tiny, ...plain], path);
  });

  test('notices no flight outside its region', () => {
    const region = { left: 0, top: 165, right: 400, bottom: 200 };
    expect(sightingsOf(plain, new BallWatch({ ballPx: BALL_PX, region }))).toEqual([]);
  });
});

test('once it has left, a black ball is told from its shadow, to a tenth of its length', () => {
  const [{ streaks }, ...others] = sightingsOf(film([shadowOf(path), { at: path, colour: [22, 22, 24] }]));
  const misses = streaks.map((streak) => pixelsApart(middleOfStreak(streak), path(streak.time)));
  expect(others).toEqual([]);
  expect(median(misses)).toBeLessThan(0.1 * BALL_PX);
  // As it leaves, it lies on its own picture, and only its shadow is new.
  expect(Math.max(...misses.slice(1))).toBeLessThan(0.75 * BALL_PX);
});

describe('a recorder', () => {
  const sharp = film([{ at: path, colour: WHITE }], { exposure: 0.2 });
  const mean = (a, b) => a.map((level, at) => (level + b[at]) >> 1);

  test('that blends each frame with the last, at the full rate, is noticed', () => {
    const blended = sharp.map((frame) => {
      const { y, u, v } = sharp[frame.index - 1] ?? frame;
      return { ...frame, y: mean(frame.y, y), u: mean(frame.u, u), v: mean(frame.v, v) };
    });
    expect([blended, sharp].map((frames) => sightingsOf(frames).map(({ isSpoilt }) => isSpoilt))).toEqual([
      [true],
      [undefined],
    ]);
  });

  test('that blends two frames into one is noticed, and one that does not is not', () => {
    const even = sharp.filter(({ index }) => index % 2 === 0 && sharp[index + 1]);
    const blended = even.map((frame) => {
      const { y, u, v } = sharp[frame.index + 1];
      return { ...frame, y: mean(frame.y, y), u: mean(frame.u, u), v: mean(frame.v, v) };
    });
    expect([blended, even].map((frames) => sightingsOf(frames).map(({ isSpoilt }) => isSpoilt))).toEqual([
      [true],
      [undefined],
    ]);
  });

  test('that scrolls a caption over the picture shows no ball but the real one', () => {
    const letters = Array.from({ length: 14 }, (_, n) => ({
      at: (seconds) => ({ u: (n * 29 + (n % 3) * 5 + 4000 - 620 * seconds) % 400, v: 188 }),
      colour: WHITE,
      size: [4, 4],
    }));
    expectFollowed(film([...letters, { at: path, colour: WHITE }]), path);
  });
});

test('a ball that slows without turning is reported once before it stops', () => {
  const at = (seconds) => ({ u: 50 + 330 * (1 - Math.exp(-5 * Math.max(0, seconds - LAUNCH.seconds))), v: 100 });
  const watch = new BallWatch({ ballPx: BALL_PX });
  const early = film([{ at, colour: WHITE }]).filter((frame) => !watch.see(frame) && watch.early());
  expect(early.map(({ time }) => time - LAUNCH.seconds)).toEqual([expect.closeTo(0.47, 1)]);
});
