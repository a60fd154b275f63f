import { expect, test } from 'vitest';
import { loadTable } from '../../../src/calibration/table-file.ts';
import { steps } from '../../../src/maths/statistics.ts';
import { observeFile } from '../../../src/server/analysis/observe-file.ts';
import { resized } from '../../../src/video/pictures/resize.ts';
import { makeVideo, scratchFolder } from '../../video/media.ts';
import { fixture } from '../live/table.ts';

const file = scratchFolder();
const table = await loadTable(fixture('calibration.json'));
const board = resized(table.emptyBoard, 640, 360);
const dark = { ...board, y: new Uint8Array(board.y.length).fill(16) };

/** Eighty seconds at a frame every five, in three sections. */
async function observed(name, draw, atOnce) {
  const path = makeVideo(file(name), { width: 640, height: 360, fps: 1, ticks: steps(0, 80, 5), draw });
  const [observations, shares] = [[], []];
  const reading = { sectionSeconds: 20, atOnce, onProgress: (share) => shares.push(share) };
  for await (const seen of observeFile(table, { path }, reading)) observations.push(seen);
  return { observations, shares };
}

test('a long recording gives the same observations however many sections are watched at once', async () => {
  const draw = (frame) => (frame < 8 ? board : dark);
  const [one, three] = [await observed('one.mp4', draw, 1), await observed('three.mp4', draw, 3)];
  const events = one.observations.filter(({ kind }) => kind === 'end' || kind === 'fault');
  expect(three.observations).toEqual(one.observations);
  // The last section starts in the dark. That is told, and is no cause to refuse the recording.
  expect(events).toMatchObject([{ fault: 'field-lost' }, { kind: 'end', frame: 16 }]);
  expect(one.shares.at(-1)).toBe(1);
});

test('it is refused if no section shows the field', async () => {
  await expect(observed('dark.mp4', () => dark, 2)).rejects.toThrow('The calibrated field is not in this picture');
});
