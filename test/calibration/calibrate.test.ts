import { expect, test } from 'vitest';
import { calibrate, FieldNotFound } from '../../src/calibration/calibrate.ts';
import { toPixel } from '../../src/calibration/camera.ts';
import { cornersOf, wallErrorMm } from '../../src/calibration/table.ts';
import { fromWall } from '../../src/officiating/run/clearance.ts';
import { designBoard, errorsMm, photograph } from './painted-board.ts';

const WHITE = [235, 235, 228];

/** The height is a tape's, one and a half per cent out. */
const taped = ({ field, camera }) => ({
  lengthMm: field.lengthMm,
  widthMm: field.widthMm,
  cameraHeightMm: 1.015 * camera.position.z,
});

function expectAccurate(board, { table }) {
  const errors = errorsMm(board, table.camera);
  expect(errors[errors.length >> 1]).toBeLessThan(0.5);
  expect(errors.at(-1)).toBeLessThan(1.5);
}

test.each([
  ['thin sidelines under glare', 6, {}],
  ['end lines that pass for goal lines', 12, {}],
  ['end zones the colour of the turf', 21, {}],
  ['the field upright in the picture', 2, { size: [540, 960], roll: 1.5 }],
  ['a camera 37 degrees off, among floorboards', 2, { tilt: 0.65 }],
])('finds the field, its end zones and its walls with %s', (_, seed, look) => {
  const board = designBoard(seed, look);
  const calibration = calibrate(photograph(board), taped(board));
  const { field, camera } = calibration.table;
  expectAccurate(board, calibration);
  expect(Math.abs(camera.position.z / board.camera.position.z - 1)).toBeLessThan(0.035);
  expect(Math.abs(field.endZoneMm - board.field.endZoneMm)).toBeLessThan(0.7);
  expect(Math.abs(field.stripeMm - board.field.stripeMm)).toBeLessThan(0.7);
  expect(field.walls.endErrorMm).toBeUndefined();
  for (const side of ['left', 'right', 'top', 'bottom']) {
    expect(Math.abs(field.walls[side] - board.field.walls[side])).toBeLessThan(field.walls.errorMm + 0.3);
  }
});

test.each([
  ['dark lines on a white field', { turf: [225, 228, 235], line: [30, 40, 90], margin: [200, 200, 210] }],
  ['white end zones that swallow the goal lines', { endZones: [WHITE, WHITE] }],
])('finds a field with %s', (_, look) => {
  const board = designBoard(1, { size: [800, 450], ...look });
  expectAccurate(board, calibrate(photograph(board), taped(board)));
});

test('behind shallow white end zones the end walls own to their error, and the side walls stay sharp', () => {
  const board = designBoard(6, { size: [800, 450], endZones: [WHITE, WHITE] });
  const { table, warnings } = calibrate(photograph(board), taped(board));
  const { walls } = table.field;
  for (const [side, axis] of Object.entries({ left: 'x', right: 'x', top: 'y', bottom: 'y' }))
    expect(Math.abs(walls[side] - board.field.walls[side])).toBeLessThan(wallErrorMm(walls, axis) + 0.3);
  expect(walls.errorMm).toBeLessThan(2.5);
  expect(warnings).toContainEqual(expect.stringContaining('No end line was seen'));

  // Against the real end wall, a base is neither called out nor passed as clear.
  const base = { centre: { x: board.field.walls.left + 15, y: 0 }, heading: 0, lengthMm: 30, widthMm: 20 };
  const { mm, bandMm } = fromWall(table.field, { ...base, cornerMm: 2, errorMm: 0.3 });
  expect(Math.abs(mm)).toBeLessThan(bandMm);
});

test('a board ruled only every ten yards is fitted from its corners, with a warning', () => {
  const sparse = designBoard(1, { size: [800, 450], lineEveryYards: 10 });
  const corners = cornersOf(sparse.field).map((corner) => toPixel(sparse.camera, corner));
  const calibration = calibrate(photograph(sparse), taped(sparse), corners);
  expectAccurate(sparse, calibration);
  expect(calibration.warnings).toContainEqual(expect.stringContaining('Only 11 of the 21'));
});

const board = designBoard(4, { size: [800, 450] });
const picture = photograph(board);
const cornersAt = (place) => cornersOf(board.field).map((corner) => toPixel(board.camera, place(corner)));

test.each([[[0, 2, 1, 3]], [[3, 0, 2, 1]]])('takes rough corners in the order %j', (order) => {
  const rough = cornersAt((corner) => corner).map(({ u, v }, i) => ({ u: u + 3 - 2 * i, v: v + (i % 2 ? 3 : -3) }));
  expectAccurate(
    board,
    calibrate(
      picture,
      taped(board),
      order.map((i) => rough[i]),
    ),
  );
});

test.each([
  ['at the back of the end zones', ({ x, y }) => ({ x: x + Math.sign(x - 1) * board.field.endZoneMm, y })],
  ['on the rim of the board', ({ x, y }) => ({ x, y: y < 0 ? board.field.walls.top - 8 : y })],
  ['along the numbers', ({ x, y }) => ({ x, y: (2 * y) / 3 })],
  ['all in one place', () => ({ x: 0, y: 0 })],
])('refuses corners %s', (_, place) => {
  expect(() => calibrate(picture, { lengthMm: board.field.lengthMm }, cornersAt(place))).toThrow(
    /No field lies between/,
  );
});

test('with no width or height it takes both from the picture, and warns of the height', () => {
  const { table, warnings } = calibrate(picture, { lengthMm: board.field.lengthMm });
  expect(Math.abs(table.field.widthMm - board.field.widthMm)).toBeLessThan(1.5);
  expect(warnings).toContainEqual(expect.stringContaining('height is estimated'));
});

test('a width a little out is corrected with a warning, and one far out is refused', () => {
  const widened = (share) => calibrate(picture, { ...taped(board), widthMm: share * board.field.widthMm });
  const near = widened(1.03);
  expectAccurate(board, near);
  expect(near.warnings).toContainEqual(expect.stringContaining('measure again'));
  expect(() => widened(1.2)).toThrow(/measurements do not match/);
});

test('a length in inches without its unit is refused with the remedy', () => {
  expect(() => calibrate(picture, { lengthMm: 27.2 })).toThrow(/needs its unit/);
});

test('lines that no camera can straighten are never accepted in silence', () => {
  const warped = designBoard(1, { size: [800, 450], wobbleMm: 2.2 });
  const said = () => {
    try {
      return calibrate(photograph(warped), taped(warped)).warnings.join(' ');
    } catch (error) {
      return error.message;
    }
  };
  expect(said()).toMatch(/flatten the board/);
});

test.each([
  ['a blank wall', () => 120],
  ['evenly spaced stripes', (u) => (u % 14 < 2 ? 220 : 70)],
])('%s is no field, and the refusal asks for corners', (_, level) => {
  const [width, height] = [480, 270];
  const grey = new Uint8Array((width * height) / 4).fill(128);
  const y = Uint8Array.from({ length: width * height }, (_, at) => level(at % width));
  const attempt = () => calibrate({ width, height, y, u: grey, v: grey }, { lengthMm: 690 });
  expect(attempt).toThrow(FieldNotFound);
  expect(attempt).toThrow(/four corners/);
});
