import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bookAsMarkdown } from '../../src/rules/book/print.ts';
import { DEFAULT_SETTINGS, RULES, SETTINGS, settingsSchema } from '../../src/rules/index.ts';

const CHAPTERS = {
  BASE: 33,
  KO: 21,
  ON: 20,
  PAT: 13,
  FUM: 13,
  PUNT: 18,
  GL: 9,
  BND: 5,
  PASS: 19,
  FG: 14,
  PEN: 14,
  OT: 10,
  HOUSE: 11,
};
const ID = new RegExp(`\\b(?:${Object.keys(CHAPTERS).join('|')})-\\d+`, 'g');
const ids = RULES.map(({ id }) => id);

function textOf(folder, pattern) {
  const path = join(import.meta.dirname, folder);
  const files = readdirSync(path, { recursive: true }).filter((name) => pattern.test(name));
  return files.map((name) => readFileSync(join(path, name), 'utf8')).join('\n');
}

test('the book has every rule, in order', () => {
  const expected = Object.entries(CHAPTERS).flatMap(([chapter, count]) =>
    Array.from({ length: count }, (_, index) => `${chapter}-${index + 1}`),
  );
  expect(ids).toEqual(expected);
});

test('every rule is named by a test', () => {
  // A name starts with its ids and goes on in words, which an expected value such as { refused: 'ON-7' } does not.
  const names = textOf('.', /\.test\.ts$/).match(/['"`](?:[A-Z]+-\d+ )+/g);
  const named = new Set(names.join('').match(ID));
  expect(ids.filter((id) => !named.has(id))).toEqual([]);
});

test('no source file cites a rule that does not exist', () => {
  expect(
    textOf('../../src', /\.tsx?$/)
      .match(ID)
      .filter((id) => !ids.includes(id)),
  ).toEqual([]);
});

test('every rule that is a setting can be set', () => {
  expect(RULES.filter(({ standing, settings }) => standing === 'setting' && settings.length === 0)).toEqual([]);
});

test.each(Object.entries(SETTINGS))('%s offers just what the engine takes', (key, entry) => {
  const takes = (value) => settingsSchema.safeParse({ linemen: 1, [key]: value }).success;
  if ('options' in entry) {
    const values = entry.options.map(({ value }) => value);
    expect(values).toContain(DEFAULT_SETTINGS[key]);
    expect(values.every(takes)).toBe(true);
  } else {
    expect([entry.least - 1, entry.least, entry.most, entry.most + 1].map(takes)).toEqual([false, true, true, false]);
  }
});

test('docs/rules.md is the book', async () => {
  await expect(`${bookAsMarkdown()}\n`).toMatchFileSnapshot('../../docs/rules.md');
});
