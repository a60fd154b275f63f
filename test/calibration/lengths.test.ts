import { expect, test } from 'vitest';
import { parseLength } from '../../src/calibration/lengths.ts';

test.each([
  ['690', 690],
  ['69 cm', 690],
  ['0.69M', 690],
  ['27.2in', 690.88],
  ['27 3/16"', 690.5625],
  ['3ft', 914.4],
])('%s is %d mm', (text, mm) => {
  expect(parseLength(text)).toBeCloseTo(mm, 6);
});

test('a bare number is in the unit asked for, and a named unit wins', () => {
  expect([parseLength('10', 'in'), parseLength('10mm', 'in')]).toEqual([254, 10]);
});

test.each(['', '-5', '1e3', '27,2', '12 yards', '3 1/0', 'Infinity'])('%j is no length', (text) => {
  expect(parseLength(text)).toBeUndefined();
});
