import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { survivesLoading } from '../../../src/vision/bases/backend.ts';
import { scratch } from '../../scratch.ts';

test.each([
  ['', true],
  ["process.kill(process.pid, 'SIGKILL')", false],
])('a binding that runs %j is tried in another process', (code, survives) => {
  const path = join(scratch(), 'binding.cjs');
  writeFileSync(path, code);
  expect(survivesLoading(path)).toBe(survives);
});
