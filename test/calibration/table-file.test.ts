import { renameSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatTable, loadTable, parseTable, saveTable } from '../../src/calibration/table-file.ts';
import { scratch } from '../scratch.ts';

const sample = await loadTable('calibration/sample.json');
const stored = JSON.parse(formatTable(sample));

test('a calibration survives saving and renaming, to the last pixel', async () => {
  const folder = scratch();
  await saveTable(join(folder, 'a.json'), sample);
  renameSync(join(folder, 'a.json'), join(folder, 'b.json'));
  const { field, camera, emptyBoard } = await loadTable(join(folder, 'b.json'));
  expect({ field, camera }).toEqual({ field: sample.field, camera: sample.camera });
  for (const plane of ['y', 'u', 'v']) expect(Buffer.compare(emptyBoard[plane], sample.emptyBoard[plane])).toBe(0);
});

test.each([
  ['an empty file', '', /not a calibration/],
  ['other JSON', '{"name":"refn"}', /not a calibration/],
  ['a newer format', { version: 2 }, /newer refn/],
  ['a picture of the wrong size', { camera: { ...stored.camera, width: 64 } }, /damaged/],
  ['a camera under the board', { camera: { ...stored.camera, position: { x: 0, y: 0, z: -5 } } }, /damaged/],
])('%s is refused with its cause', (_, change, cause) => {
  const text = typeof change === 'string' ? change : JSON.stringify({ ...stored, ...change });
  expect(() => parseTable(text, 'it')).toThrow(cause);
});

const changed = (path, value) => {
  const copy = structuredClone(stored);
  const keys = path.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], copy)[keys.at(-1)] = value;
  return JSON.stringify(copy);
};

test.each([
  ['camera.rotation', [0, 0, 0, 0, 0, 0, 0, 0, 0]],
  ['camera.rotation', [2, 0, 0, 0, 2, 0, 0, 0, -2]],
  ['camera.rotation', [1, 0, 0, 0, -1, 0, 0, 0, -1]],
  ['camera.rotation', [-1, 0, 0, 0, 1, 0, 0, 0, 1]],
  ['camera.focal', 1e-9],
  ['camera.focal', 1e9],
  ['camera.centre.u', 1e6],
  ['camera.k1', -40],
  ['camera.k2', 1e6],
  ['camera.position', { x: 9000, y: 0, z: 900 }],
  ['camera.position', { x: 345, y: 0, z: 19_000 }],
  ['camera.position.z', 0.9],
  ['camera.width', 16_000_000],
  ['field.lengthMm', 27.2],
  ['field.widthMm', 44_408],
  ['field.stripeMm', 300],
  ['field.endZoneMm', 6908],
  ['field.walls.right', 400_000],
  ['field.walls.left', 102],
  ['field.walls.top', 255],
  ['field.walls.errorMm', 1e6],
  ['field.goal.crossbarMm', 4800],
  ['field.goal.widthMm', '100'],
])('%s of %j is refused by name', (path, value) => {
  expect(() => parseTable(changed(path, value), 'it')).toThrow(path);
});

test('numbers rounded by hand are still possible', () => {
  const rounded = JSON.stringify(stored, (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value));
  expect(parseTable(rounded, 'it').camera.focal).toBe(1165.437);
});

test('a video given as a calibration is refused by its size', async () => {
  const path = join(scratch(), 'game.mp4');
  writeFileSync(path, '');
  truncateSync(path, 3 * 2 ** 30);
  await expect(loadTable(path)).rejects.toThrow('over 160 MB, too large to be a calibration');
});
