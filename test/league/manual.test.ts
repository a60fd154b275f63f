import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { refnHere } from '../cli/run-refn.ts';
import { scratch } from '../scratch.ts';

const page = readFileSync(join(import.meta.dirname, '../../docs/seasons.md'), 'utf8');
const block = (language: string) => new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, 's').exec(page)[1];

test('the season in the manual runs as written, though each team wins its division', async () => {
  const folder = scratch();
  writeFileSync(join(folder, 'tuesday.json'), block('json'));
  const printed: string[] = [];
  for (const line of block('sh').split('\n')) {
    const words = line.split(' ').map((word) => (/^(tuesday.json|site)$/.test(word) ? join(folder, word) : word));
    printed.push((await refnHere(...words.slice(1), '--data', join(folder, 'data'))).stdout);
  }
  expect(printed.at(-2)).toMatch(/Final.*Rams.*Owls|Final.*Owls.*Rams/s);
  expect(existsSync(join(folder, 'site/index.html'))).toBe(true);
});
