import { expect, test } from 'vitest';
import { parseJson } from '../../src/input/json.ts';

test.each([
  ['', 'it is empty'],
  ['{\n“a”: 1}', 'line 2 has curly quotes'],
  [`{"a": "O'Neil, // ]",\n\n'b': 1}`, 'line 3 has single quotes'],
  ['{\n// the toss\n"a": 1}', 'line 2 has a comment'],
  ['{"a": [1,\n2,\n]}', 'line 2 has a comma after the last item'],
  ['{"a": 2,5}', 'line 1 has a decimal comma'],
  ['{\n\u00a0"a": 1}', 'line 2 has a no-break space'],
  ['{"a": 1\n"b": 2}', 'line 2: Expected'],
  ['{"a": [1, 2', 'cut off'],
  ['{\\rtf1\\ansi', 'rich text'],
  ['\0\0\0 ftypisom', 'does not begin with a brace'],
])('%j is refused with its cause', (text, cause) => {
  expect(() => parseJson(text, 'it')).toThrow(cause);
});

test('a file of nested brackets is refused before it is parsed', () => {
  expect(() => parseJson('['.repeat(1e6) + ']'.repeat(1e6), 'it')).toThrow('holds over 200,000 values');
});
