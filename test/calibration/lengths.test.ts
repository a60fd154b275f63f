import { expect, test } from 'vitest';
import { parseLength } from '../../src/calibration/lengths.ts';

const inches = (count) => count * 25.4;

test.each([
  ['690', 690],
  ['69 cm', 690],
  ['0.69M', 690],
  ['27.2in', 690.88],
  ['27 3/16"', 690.5625],
  ['27-3/16 in.', 690.5625],
  ['3ft', 914.4],
  ['23⅝"', inches(23.625)],
  ['23 ⅝”', inches(23.625)],
  ['23½″', inches(23.5)],
  ['27³⁄₁₆“', 690.5625],
  ["27.2''", 690.88],
  ['27.2’’', 690.88],
  ['5/8"', inches(0.625)],
  ['¾ inch', inches(0.75)],
  ['27 and 3/16 inches', 690.5625],
  [`2' 3 3/16"`, 690.5625],
  ['2’3³⁄₁₆”', 690.5625],
  [`2'-3"`, inches(27)],
  ['2′ 3″', inches(27)],
  ["2'3", inches(27)],
  ['2 feet, 3 inches', inches(27)],
  ['1 foot and 11½ inches', inches(23.5)],
  ['2 ft. 3 in.', inches(27)],
  ['1m 19cm', 1190],
  ['69,5 cm', 695],
  ['27,25 Inches', inches(27.25)],
  ['0,690 metres', 690],
  ['1 190 millimeters', 1190],
  ['1,190.5mm', 1190.5],
  ['1.190,5mm', 1190.5],
  [' 69\u00a0centimetres ', 690],
  ['６９０ｍｍ', 690],
])('%s is %d mm', (text, mm) => {
  expect(parseLength(text).value).toBeCloseTo(mm, 6);
});

test('a bare number is in the unit asked for, and a named unit wins', () => {
  expect([parseLength('10', 'in'), parseLength('10mm', 'in')]).toEqual([{ value: 254 }, { value: 10 }]);
});

test.each(['', '-5', '1e3', '12 yards', '3 1/0', 'Infinity', '27-28', '27 28', '1.2.3', '"', '1 '.repeat(9999)])(
  'case %# is no length',
  (text) => {
    expect(parseLength(text)).toEqual({ problem: expect.any(String) });
  },
);

test.each([
  ['1,190', 'could mean 1190 or 1.190'],
  ['23,625 in', 'could mean 23625 or 23.625'],
  ['235/8"', 'Put a space before the fraction'],
  ['1 m 19', 'Give 19 its unit'],
  ['27in 690mm', 'two lengths'],
  ['3in 2ft', 'larger unit first'],
  ['100 yards', 'not "yards"'],
])('%s names its cause', (text, cause) => {
  expect(parseLength(text).problem).toContain(cause);
});
