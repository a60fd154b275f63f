// `npm run film`: writes the generated fixture, with its calibration and its right calls.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { saveTable } from '../../calibration/table-file.ts';
import { writeClip } from '../../video/clips/write-clip.ts';
import type { Picture } from '../../video/frame.ts';
import { FPS } from './director.ts';
import { habits, OPENING_YARD_LINE } from './habits.ts';
import { Studio } from './studio.ts';

const SEED = 5;
const folder = join(import.meta.dirname, '../../../fixtures/generated');
const studio = new Studio(SEED);
const { director, calls } = habits();

function* frames(): Generator<Picture & { time: number }> {
  let picture = studio.table.emptyBoard;
  for (const [index, shot] of director.shots.entries()) {
    if (shot !== director.shots[index - 1]) picture = studio.draw(shot);
    yield { ...picture, time: index / FPS };
  }
}

mkdirSync(folder, { recursive: true });
await saveTable(join(folder, 'calibration.json'), studio.table);
await writeClip(join(folder, 'habits.mp4'), frames(), 'viewing');
const fixture = {
  format: 'refn-fixture',
  version: 1,
  footage: 'ray-traced',
  note: 'Four downs with no cut, and hands throughout',
  clip: 'habits.mp4',
  calibration: 'calibration.json',
  before: [{ type: 'situation', next: 'down', possession: 'home', ballOn: OPENING_YARD_LINE, homeAttacks: 'right' }],
  calls,
};
const rounded = (_: string, value: unknown): unknown => (typeof value === 'number' ? Number(value.toFixed(3)) : value);
writeFileSync(join(folder, 'habits.fixture.json'), `${JSON.stringify(fixture, rounded, 2)}\n`);
