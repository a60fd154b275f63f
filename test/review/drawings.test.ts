import { expect, test } from 'vitest';
import { toPixel } from '../../src/calibration/camera.ts';
import { drawing } from '../../src/evidence/svg.ts';
import { goalLineMargin, goalLineText } from '../../src/review/goal-line.ts';
import { inked, inkOf } from '../../src/review/ink.ts';
import { overlayLayers } from '../../src/review/overlays.ts';
import { reasoning } from '../../src/review/reasoning.ts';
import { stampText } from '../../src/review/stamp.ts';
import { stateAt } from '../../src/rules/index.ts';
import { toRgb } from '../../src/video/pictures/rgb.ts';
import { rulerText } from '../../src/web/viewer/drawn-by-hand.ts';
import { testCard } from '../video/media.ts';

// Straight down from 1000 mm, so that a millimetre is a pixel.
const camera = {
  width: 1000,
  height: 600,
  focal: 1000,
  centre: { u: 500, v: 300 },
  k1: 0,
  k2: 0,
  position: { x: 350, y: 0, z: 1000 },
  rotation: [1, 0, 0, 0, 1, 0, 0, 0, -1],
};
const field = { lengthMm: 700, widthMm: 400, stripeMm: 4, endZoneMm: 70 };
const scene = { camera, field };

const runTo = (x, margin) => ({
  play: 'run',
  frame: 10,
  doubt: null,
  evidence: {
    figures: [
      {
        id: 7,
        centre: { x, y: 0 },
        heading: 0,
        lengthMm: 28,
        widthMm: 19,
        errorMm: 0.3,
        side: 'offense',
        role: 'skill',
        sure: true,
      },
    ],
    involved: [7],
    ball: [],
    contacts: [],
    rivals: [],
    margin,
  },
});

test.each([
  [681, 'The base short of the stripe: 3.0 ± 0.6 mm'],
  [685, 'The base short of the stripe: -1.0 ± 0.6 mm'],
  [715, 'The base past the stripe: -1.0 ± 0.6 mm'],
  [-18.5, 'The base past the stripe: 2.5 ± 0.6 mm'],
])('GL-7: the goal-line view of a base at %d mm measures to the edge that matters', (x, text) => {
  expect(goalLineText(goalLineMargin(runTo(x), scene))).toBe(text);
});

test('the goal-line view shows the judge’s own figure when the call turned on it', () => {
  const margin = { of: 'the base past the stripe', mm: 0.4, bandMm: 0.9, pixel: toPixel(camera, { x: 702.4, y: 0 }) };
  expect(goalLineMargin(runTo(720, margin), scene)).toMatchObject({ mm: 0.4, bandMm: 0.9, edge: 702 });
});

test('the ruler reads in mm and yards, or in pixels without a calibration', () => {
  const ends = [
    { u: 100, v: 100 },
    { u: 142, v: 156 },
  ];
  expect([rulerText(ends, scene), rulerText(ends, undefined)]).toEqual(['70.0 mm · 10.00 yd', '70.0 px']);
});

test('a team’s name stays text in an overlay', () => {
  const before = {
    ...stateAt({ next: 'down', possession: 'home', ballOn: 20 }),
    names: { home: '<b>=1+1</b>', away: 'Away' },
  };
  const svg = overlayLayers(
    { ...scene, before, calls: [runTo(300)] },
    { overlays: ['bases'], frame: 10, unit: 1 },
  ).join('');
  expect(svg).toContain('=1+1');
  expect(svg).not.toContain('<b>');
});

test('ink changes only the pixels that it covers', async () => {
  const card = testCard(0);
  const picture = inked(card, [
    await inkOf(drawing(96, 10, '<rect x="40" width="10" height="10" fill="#ffd21f"/>'), 30),
  ]);
  expect(picture.y.filter((level, at) => level !== card.y[at])).toHaveLength(100);
  const [red, , blue] = toRgb(picture).data.subarray(3 * (35 * 96 + 45));
  expect(red - blue).toBeGreaterThan(180);
});

test('a call is explained by its rivals or by its margin', () => {
  const rivals = [{ chance: 0.6 }, { chance: 0.4 }];
  expect(reasoning({ play: 'pass', doubt: 'x', evidence: { rivals } })).toMatch(
    /^No explanation won: the best has 60.0% .* 40.0%.*PASS-10/,
  );
  expect(reasoning({ ...runTo(0, { mm: 0.2, bandMm: 0.5 }), doubt: 'x' })).toMatch(
    /closer than the camera can measure.*BASE-31/,
  );
  expect(reasoning(runTo(0, { mm: 2, bandMm: 0.5 }))).toContain('wide enough for the camera');
});

test('slow motion is stamped with both of its times', () => {
  expect(stampText({ index: 17831, fileTime: 297.183, time: 297.183 })).toBe('Frame 17831 · 297.183 s');
  expect(stampText({ index: 240, fileTime: 8, time: 1 })).toBe('Frame 240 · 8.000 s (1.000 s real)');
});
