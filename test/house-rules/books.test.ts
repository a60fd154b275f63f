import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rulesIn } from '../../src/house-rules/aide.ts';
import { AIDES } from '../../src/house-rules/aides.ts';

const read = (...path) => readFileSync(join(import.meta.dirname, ...path), 'utf8');
const tests = readdirSync(import.meta.dirname)
  .map((name) => read(name))
  .join('\n');
// A test's name starts with its ids and goes on in words.
const named = new Set(
  tests
    .match(/['"`](?:[A-Z]+-\d+ )+/g)
    .join('')
    .match(/[A-Z]+-\d+/g),
);

describe.each([
  ['apba', 'APBA', 63],
  ['blood-bowl', 'BB', 54],
])('%s', (name, prefix, count) => {
  const rules = rulesIn(AIDES[name].book);

  test('has every rule', () => {
    expect(rules.map(({ id }) => id)).toEqual(Array.from({ length: count }, (_, at) => `${prefix}-${at + 1}`));
  });

  test('names each in a test, or shows it as a reminder', () => {
    expect(rules.filter(({ id, standing }) => !named.has(id) && standing !== 'reminder')).toEqual([]);
  });

  test('documents each command', () => {
    const page = read('../../docs', `${name}.md`);
    expect(AIDES[name].topics.map(({ name }) => name).filter((topic) => !page.includes(`\`${topic}\``))).toEqual([]);
  });
});
