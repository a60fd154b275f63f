import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatTable, loadTable } from '../../src/calibration/table-file.ts';
import { readFixture } from '../../src/game/fixtures/fixture.ts';
import { decodeText, readUpTo } from '../../src/input/text.ts';
import { scratch } from '../scratch.ts';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const SAVED_AS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => utf16(`\ufeff${text}`),
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 with no mark': utf16,
  'big-endian UTF-16 with no mark': (text) => utf16(text).swap16(),
  ANSI: (text) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1'),
};

const CALIBRATION = formatTable(await loadTable('calibration/sample.json'));
const FIXTURE = JSON.parse(readFileSync('fixtures/ray-traced/classic/pass-01.fixture.json', 'utf8'));

describe.each(Object.entries(SAVED_AS))('saved as %s', (_, save) => {
  function saved(text) {
    const path = join(scratch(), 'file.json');
    writeFileSync(path, save(text.replaceAll('\n', '\r\n')));
    return path;
  }

  test.each(['No,Name\n7,José O’Neil\n', 'No,Name\n7,Zoë', 'No,Name\n7,José', 'No,Name\n7,Jim'])('%j', (text) => {
    expect(decodeText(save(text))).toBe(text);
  });

  test('a calibration', async () => {
    expect(formatTable(await loadTable(saved(CALIBRATION))) === CALIBRATION).toBe(true);
  });

  test('a fixture', () => {
    const fixture = { ...FIXTURE, note: 'José’s throw' };
    expect(readFixture(saved(JSON.stringify(fixture, null, 2)))).toMatchObject(fixture);
  });
});

test('a file is read up to its limit, and no further', () => {
  const path = join(scratch(), 'file');
  writeFileSync(path, Buffer.alloc(2 ** 20, 1));
  expect(readUpTo(path, 2 ** 20, 'a list').length).toBe(2 ** 20);
  expect(() => readUpTo(path, 2 ** 19, 'a list')).toThrow('is over 0.5 MB, too large to be a list');
});
