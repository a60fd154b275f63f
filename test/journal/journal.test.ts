import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { Journal } from '../../src/journal/journal.ts';
import { salvage } from '../../src/journal/salvage.ts';
import { scratch } from '../scratch.ts';

const WORDS = { name: 'words', version: 2, value: z.string() };
const values = (journal) => journal.items.map((item) => item.value);

function written(...words) {
  const path = join(scratch(), 'log.jsonl');
  using journal = Journal.create(path, WORDS);
  for (const word of words) journal.append(word);
  return path;
}

describe('undo, redo and corrections', () => {
  test('are new lines, and leave the earlier ones as they were', () => {
    const path = written('a', 'b', 'c');
    const before = readFileSync(path, 'utf8');
    using journal = Journal.open(path, WORDS);
    journal.undo();
    journal.redo();
    journal.change([{ replace: 1, value: 'A' }, { remove: 2 }, { add: 'x', before: 3 }]);
    expect(values(Journal.read(path, WORDS))).toEqual(['A', 'x', 'c']);
    expect(journal.items[0].earlier).toEqual(['a']);
    expect(readFileSync(path, 'utf8').startsWith(before)).toBe(true);
    journal.undo();
    expect(values(journal)).toEqual(['a', 'b', 'c']);
  });

  test('a step is undone whole, and what is beyond undo stays', () => {
    const journal = Journal.inMemory(WORDS, ['first']);
    journal.append('a');
    journal.append('lasting', 'never');
    journal.append('b', 'with-last');
    journal.undo();
    journal.append('also lasting', 'never');
    expect(values(journal)).toEqual(['first', 'lasting', 'also lasting']);
    expect(() => journal.undo()).toThrow('nothing to undo');
    journal.redo();
    expect(values(journal)).toEqual(['first', 'a', 'lasting', 'b', 'also lasting']);
  });

  test('a new step ends the chance to redo', () => {
    const journal = Journal.inMemory(WORDS);
    journal.append('a');
    journal.undo();
    journal.append('b');
    expect(() => journal.redo()).toThrow('nothing to redo');
  });

  test('a change that names a missing item, or could not be read back, writes nothing', () => {
    const journal = Journal.inMemory(WORDS, ['a']);
    expect(() => journal.change([{ add: 'b' }, { remove: 9 }])).toThrow('no entry 9');
    expect(() => journal.append(7)).toThrow();
    expect(journal.entries).toHaveLength(1);
  });

  test('any sequence reopens as it stood', () => {
    const moves = fc.array(fc.tuple(fc.constantFrom('add', 'join', 'replace', 'remove', 'undo', 'redo'), fc.nat()));
    const property = fc.property(moves, fc.string({ unit: 'binary' }), (sequence, text) => {
      const path = written('seed');
      using journal = Journal.open(path, WORDS);
      for (const [move, n] of sequence) {
        const id = journal.items[n % journal.items.length]?.id;
        if (move === 'add') journal.change([{ add: text + n, before: id }]);
        if (move === 'join') journal.append(text, 'with-last');
        if (move === 'replace' && id) journal.change([{ replace: id, value: `${n}` }]);
        if (move === 'remove' && id) journal.change([{ remove: id }]);
        if (move === 'undo' && journal.canUndo) journal.undo();
        if (move === 'redo' && journal.canRedo) journal.redo();
      }
      const reopened = Journal.read(path, WORDS);
      expect([reopened.items, reopened.canRedo]).toEqual([journal.items, journal.canRedo]);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('a harmed file', () => {
  test('a last line torn at any byte loses only itself', () => {
    const path = written('a', 'bé');
    const whole = readFileSync(path);
    for (let length = whole.lastIndexOf('\n', -2) + 2; length < whole.length - 1; length++) {
      writeFileSync(path, whole.subarray(0, length));
      using journal = Journal.open(path, WORDS);
      expect(journal.torn).toBe(true);
      journal.append('c');
      expect(values(Journal.read(path, WORDS))).toEqual(['a', 'c']);
    }
  });

  test.each([
    ['zeros left by a power cut', (text) => text + '\0'.repeat(99)],
    ['a missing last newline', (text) => text.trimEnd()],
    ['Windows line endings', (text) => text.replaceAll('\n', '\r\n')],
  ])('%s cost nothing', (_, harm) => {
    const path = written('a', 'b');
    writeFileSync(path, harm(readFileSync(path, 'utf8')));
    using journal = Journal.open(path, WORDS);
    journal.append('c');
    expect(values(Journal.read(path, WORDS))).toEqual(['a', 'b', 'c']);
  });

  test.each([
    ['a changed letter', (text) => text.replace('"b"', '"B"'), 3, ['a', 'c', 'd']],
    ['a missing line', (text) => text.replace(/.*"b".*\n/, ''), 3, ['a', 'c', 'd']],
    ['two lines run together', (text) => text.replace(/("a".*)\n/, '$1'), 2, ['c', 'd']],
    ['a spoilt header', (text) => text.replace('format', '\0'), 1, ['a', 'b', 'c', 'd']],
  ])('%s is reported, and salvage keeps the rest', (_, harm, line, kept) => {
    const path = written('a', 'b', 'c', 'd');
    const harmed = harm(readFileSync(path, 'utf8'));
    writeFileSync(path, harmed);
    expect(() => Journal.open(path, WORDS)).toThrow(`damaged at line ${line}`);
    expect(readFileSync(salvage(path, WORDS).original, 'utf8')).toBe(harmed);
    expect(values(Journal.read(path, WORDS))).toEqual(kept);
  });

  test('a newer version and another format are refused by name', () => {
    const path = written('a');
    expect(() => Journal.read(path, { ...WORDS, version: 1 })).toThrow('newer version');
    expect(() => salvage(path, { ...WORDS, value: z.number() })).toThrow('newer version of refn (line 2');
    expect(() => Journal.read(path, { ...WORDS, name: 'numbers' })).toThrow('not a numbers log');
  });
});

describe('one writer', () => {
  test('a second is refused until the first closes, which leaves only the log', () => {
    const path = written('a');
    const first = Journal.open(path, WORDS);
    expect(() => Journal.open(path, WORDS)).toThrow(`already open in refn (process ${process.pid})`);
    first.close();
    Journal.open(path, WORDS).close();
    expect(readdirSync(dirname(path))).toEqual(['log.jsonl']);
  });

  test('a file changed behind its back is not written over', () => {
    const path = written('a');
    using journal = Journal.open(path, WORDS);
    appendFileSync(path, 'from another machine\n');
    expect(() => journal.append('b')).toThrow('changed by another program');
  });
});
