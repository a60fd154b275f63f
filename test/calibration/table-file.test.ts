import { renameSync } from 'node:fs';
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
