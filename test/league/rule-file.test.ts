import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatRules, parseRules, REFN } from '../../src/league/rule-file.ts';
import { RuleStore } from '../../src/league/rule-store.ts';
import { randomGame } from '../rules/random-game.ts';
import { scratch } from '../scratch.ts';

test('any rules are read back from their file as they were', () => {
  for (let seed = 0; seed < 20; seed++) {
    const rules = { name: 'Köln', settings: randomGame(seed).settings };
    expect(parseRules(formatRules(rules), 'f')).toEqual(rules);
  }
});

test.each([
  ['{"settings": {"passAttempts": 0}}', 'passAttempts must be a number from 1 to 5'],
  ['{"settings": {"passAttempts": "1"}}', 'passAttempts must be a number'],
  ['{"settings": {"clock": "always"}}', 'clock must be "board-on", "running", or "never-stops"'],
  ['{"settings": {"passAtempts": 1}}', 'Unrecognized key: "passAtempts"'],
  ['{"settings": {"try1Points": 0, "try2Points": 0, "try3Points": 0}}', 'check try1Points. Offer at least one'],
  ['{"passAttempts": 1}', /not a rule file.*passAttempts/],
  ['{"format": "refn-calibration", "settings": {}}', 'not a rule file (format'],
  ['{"version": 2}', 'newer version'],
  ['{"settings": {"laterals": true,}}', 'a comma after the last item'],
])('%s is refused with its cause', (text, cause) => {
  expect(() => parseRules(text, 'rules.json')).toThrow(cause);
});

test('rules are found by their name or by their file, even as Notepad saves it', () => {
  const folder = scratch();
  const store = new RuleStore(folder);
  const named = (name, passAttempts) => ({ name, settings: { ...REFN.settings, passAttempts } });
  for (const rules of [named('虎', 1), named('龍', 2), named('虎', 4)]) store.save(rules);
  writeFileSync(join(folder, 'mine.json'), `\ufeff${formatRules(named('Mine', 5))}`, 'utf16le');
  expect(['虎', '龍', 'refn', join(folder, 'mine.json')].map((name) => store.find(name).settings.passAttempts)).toEqual(
    [4, 2, 3, 5],
  );
});
