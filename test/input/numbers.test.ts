import { expect, test } from 'vitest';
import { readDecimal, readWhole } from '../../src/input/numbers.ts';

test.each(['20000', '20,000', '20.000', '20 000', '20\u202f000', '20’000', '+20000', '２００００'])(
  '%s is whole',
  (text) => {
    expect(readWhole(text)).toBe(20_000);
  },
);

test.each(['', '20,00', '2.5', '1,000.000', '1e3', 'many', '2²'])('%j is no whole number', (text) => {
  expect(readWhole(text)).toBeNaN();
});

test.each([
  ['59.94', 59.94],
  ['59,94', 59.94],
  ['−2,5', -2.5],
  ['.5', 0.5],
  ['5.', 5],
  ['1.190', 1.19],
  ['1,190,000', 1_190_000],
])('%s is %d', (text, value) => {
  expect(readDecimal(text)).toEqual({ value });
});

test.each(['', '.', '1,190', '1,2,3', 'Infinity'])('%j gives a problem', (text) => {
  expect(readDecimal(text)).toEqual({ problem: expect.any(String) });
});
