import { expect, test } from 'vitest';
import { toPixel } from '../../src/calibration/camera.ts';
import { register } from '../../src/calibration/register.ts';
import { mirrored } from '../../src/calibration/registration/views.ts';
import { cornersOf } from '../../src/calibration/table.ts';
import { loadTable } from '../../src/calibration/table-file.ts';
import { pixelsApart } from '../../src/calibration/units.ts';
import { mean } from '../../src/maths/statistics.ts';
import { openVideo } from '../../src/video/files/open-video.ts';
import { resized } from '../../src/video/pictures/resize.ts';
import { designBoard, photograph } from './painted-board.ts';

const board = designBoard(4, { size: [800, 450] });
const table = { field: board.field, camera: board.camera, emptyBoard: photograph(board) };

function knocked(dx, dy, degrees) {
  const { position, rotation: r } = board.camera;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const rotation = [
    ...[0, 1, 2].map((i) => cos * r[i] - sin * r[i + 3]),
    ...[0, 1, 2].map((i) => sin * r[i] + cos * r[i + 3]),
    ...r.slice(6),
  ];
  return { ...board.camera, position: { ...position, x: position.x + dx, y: position.y + dy }, rotation };
}

const worstPx = (camera, wanted) =>
  Math.max(...cornersOf(board.field).map((at) => pixelsApart(toPixel(camera, at), wanted(at))));
const unlikeness = (a, b) => mean(Array.from(a.y, (level, at) => Math.abs(level - b.y[at])));

test('an unmoved camera gives back the same table', () => {
  expect(register(table, table.emptyBoard)).toBe(table);
});

test.each([
  ['20 mm and a degree', 14, -14, 1],
  ['exactly one yard line along', board.field.lengthMm / 20, 0, 0],
])('a knock of %s is corrected, under flicker and an arm', (_, dx, dy, degrees) => {
  const camera = knocked(dx, dy, degrees);
  const clear = photograph(board, camera);
  const y = clear.y.map((level, at) =>
    at % 800 > 450 && at % 800 < 580 ? 150 : level * (0.8 + 0.1 * Math.sin(at / 800 / 25)),
  );
  const found = register(table, { ...clear, y });
  expect(worstPx(found.camera, (at) => toPixel(camera, at))).toBeLessThan(0.2);
  expect(unlikeness(found.emptyBoard, clear)).toBeLessThan(unlikeness(table.emptyBoard, clear) / 2);
  expect(register(table, clear, found)).toBe(found);
});

test('it serves the same view at another size, and refuses another shape', () => {
  const { camera, emptyBoard } = register(table, resized(table.emptyBoard, 1200, 676));
  const scaled = ({ u, v }) => ({ u: (u + 0.5) * 1.5 - 0.5, v: ((v + 0.5) * 676) / 450 - 0.5 });
  expect(emptyBoard).toMatchObject({ width: 1200, height: 676 });
  expect(worstPx(camera, (at) => scaled(toPixel(board.camera, at)))).toBeLessThan(0.6);
  expect(() => register(table, resized(table.emptyBoard, 600, 450))).toThrow(/not the shape/);
});

test('upside down, x still starts at the left of the picture', () => {
  const { y, u, v } = table.emptyBoard;
  const { camera } = register(table, { ...table.emptyBoard, y: y.toReversed(), u: u.toReversed(), v: v.toReversed() });
  const opposite = ({ x, y }) => toPixel(board.camera, { x: board.field.lengthMm - x, y: -y });
  expect(worstPx(camera, (at) => ({ u: 799 - opposite(at).u, v: 449 - opposite(at).v }))).toBeLessThan(0.2);
});

test('a camera moved too far, or a picture with no field, is refused', () => {
  expect(() => register(table, photograph(board, knocked(0, 110, 0)))).toThrow(/moved too far/);
  expect(() => register(table, { ...table.emptyBoard, y: table.emptyBoard.y.map(() => 90) })).toThrow(/no field/);
});

test('a formation registers on its own table, and on no other of the same size', async () => {
  const [classic, phone] = await Promise.all(
    ['classic', 'phone'].map((rig) => loadTable(`fixtures/ray-traced/${rig}/calibration.json`)),
  );
  for await (const frame of openVideo('fixtures/ray-traced/classic/pass-01.mp4')) {
    expect(register(classic, frame).camera.position.x).toBeCloseTo(classic.camera.position.x, -1);
    expect(() => register(phone, frame)).toThrow(/another table/);
    break;
  }
  expect.assertions(2);
});

test('a picture that has become mirrored is refused as that', async () => {
  const classic = await loadTable('fixtures/ray-traced/classic/calibration.json');
  expect(() => register(classic, mirrored(classic.emptyBoard))).toThrow('is mirrored');
});
