import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AIDES } from '../../src/house-rules/aides.ts';
import { MatchStore } from '../../src/house-rules/store.ts';
import { viewOf } from '../../src/house-rules/view.ts';
import { Random } from '../../src/maths/random.ts';
import { Refusal } from '../../src/refusal.ts';
import { scratch } from '../scratch.ts';
import { newMatch, put } from './table.ts';

const RARE = 'rare-play team=home column=1';

test('a match is remembered, and undo gives back what was used', () => {
  const store = new MatchStore(scratch(), AIDES.apba);
  const trick = 'trick team=Bears play=reverse';
  {
    using match = store.create({ home: 'Bears' });
    put(match, trick);
  }
  using match = store.open(store.ids()[0]);
  expect(() => put(match, trick)).toThrow(/APBA-35/);
  match.journal.undo();
  expect(put(match, trick).said).toContain('Bears may run');
});

test('a seed fixes the dice, and undo cannot fish for better ones', () => {
  const rolls = (match) =>
    [1, 2, 3].map(() => put(match, 'pass needs=4').die + put(match, 'foul team=home armour=8').said);
  const match = newMatch(AIDES['blood-bowl'], 7);
  const first = rolls(match);
  while (match.journal.canUndo) match.journal.undo();
  expect(rolls(match)).toEqual(first);
  expect(new Set(first).size).toBe(3);
  expect(rolls(newMatch(AIDES['blood-bowl'], 8))).not.toEqual(first);
});

test('the sack table carries over to the next match, and nothing else does', () => {
  const store = new MatchStore(scratch(), AIDES.apba);
  for (const questions of [['sack-table index=A totals=5,9', RARE], []]) {
    using match = store.create();
    for (const question of questions) put(match, question);
  }
  using match = store.create();
  expect(match.replay().state).toMatchObject({ sackTable: { A: [5, 9] }, rarePlays: [] });
});

test('a log from a newer version is refused, and stops no other match', () => {
  const folder = scratch();
  const store = new MatchStore(folder, AIDES.apba);
  store.create()[Symbol.dispose]();
  const path = join(folder, 'house-rules/apba', `${store.ids()[0]}.jsonl`);
  writeFileSync(path, readFileSync(path, 'utf8').replace('"version":1', '"version":2'));
  using _ = store.create();
  expect(store.list().map(({ title }) => title)).toEqual(['Home v Away', expect.stringContaining('newer version')]);
});

test('an id cannot name a file elsewhere', () => {
  expect(() => new MatchStore(scratch(), AIDES.apba).read('../../x')).toThrow(/no APBA Football match/);
});

const TEXTS = {
  whole: ['0', '1', '2', '5', '40', '-1'],
  flag: ['yes', 'no'],
  team: ['home', 'away'],
  dice: ['', '', '4', '55', '7'],
  numbers: ['5,9', '3 4', 'x'],
  lines: ['Ada:5, Bo', ','],
};

test.each(Object.keys(AIDES))(
  '%s answers any input with its rules or refuses it, and undo then redo changes nothing',
  (name) => {
    const aide = AIDES[name];
    const answered = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const random = new Random(seed);
      const match = newMatch(aide, seed);
      for (let step = 0; step < 120; step++) {
        const topic = random.pick(aide.topics);
        const typed = Object.entries(topic.fields).map(([name, { kind, options, optional }]) => [
          name,
          optional && random.chance(0.5)
            ? ''
            : random.pick(options?.map(({ value }) => value) ?? TEXTS[kind] ?? ['Ada', 'Bo', '1']),
        ]);
        try {
          const { lines } = match.consult(topic.name, Object.fromEntries(typed));
          expect(
            lines.length > 0 && lines.every(({ text, rules }) => rules.length > 0 && !/undefined|NaN|null/.test(text)),
          ).toBe(true);
          answered.add(topic.name);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }
      const { log, status } = viewOf(match);
      match.journal.undo();
      match.journal.redo();
      expect(viewOf(match)).toMatchObject({ log, status });
    }
    expect(answered.size).toBeGreaterThan(aide.topics.length - 3);
  },
);
