import { expect, test } from 'vitest';
import { parseRoster } from '../../../src/game/record/roster.ts';

const read = (content) => parseRoster(Buffer.from(content), 'roster.csv', 'Reds', 'Blues');
const PLAIN = 'Number,Name,Position\n7,José O’Neil,QB\n00,"Ott, Jim",C\n';

test.each([
  ['plain', PLAIN],
  ['Excel’s UTF-8', `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`],
  ['Windows-1252', Buffer.from(PLAIN.replace('’', '\x92'), 'latin1')],
  ['Unicode text', Buffer.from('\ufeffNumber\tName\tPosition\r\n7\tJosé O’Neil\tQB\r\n00\tOtt, Jim\tC', 'utf16le')],
  ['a stray zero byte', PLAIN.replace('José ', 'José\0')],
  ['old Mac lines', PLAIN.replaceAll('\n', '\r')],
  ['semicolons', 'sep=;\nNr.;Player;Pos\n7,0;José O’Neil;QB\n00;Ott, Jim;C'],
  ['a title, gaps and a sub-heading', `Reds,,\n,,\n${PLAIN.replace('00', '\nLinemen,,\n00')},,\n`],
  [
    'other columns in another order',
    'POS,Weight,Player Name,#,Jersey #\nQB,3.1,José O’Neil,1,#07\nC,3.3,"Ott, Jim",2,\'00',
  ],
  ['first and last names', 'No,First name,Last name,Pos\n7,José,O’Neil,QB\n00,"Ott,",Jim,C'],
  ['no headings', '7,José O’Neil,QB\n00, "Ott, Jim", C'],
  ['a sub-heading among the names', PLAIN.replace('00', ',Offensive line,\n00')],
  ['a sub-heading and no headings', 'Offense\n7,José O’Neil,QB\nDefense\n00,"Ott, Jim",C'],
  ['two lists side by side', 'Offense,,,,Defense\nNo,Name,Pos,,No,Name,Pos\n7,José O’Neil,QB,,00,"Ott, Jim",C'],
  ['a spreadsheet’s empty rows', PLAIN + ',,\n'.repeat(65_000)],
  ['a league’s sheet', 'Team,No,Name,Pos\nBlues,7,Other,K\nreds,7,José O’Neil,QB\n,00,"Ott, Jim",C'],
])('a roster reads the same from %s', (_, content) => {
  expect(read(content)).toEqual([
    { number: '7', name: 'José O’Neil', position: 'QB' },
    { number: '00', name: 'Ott, Jim', position: 'C' },
  ]);
});

test.each([
  ['Number,Name\n7,A\n\n07,B', 'line 4: number 7 is already worn by A'],
  ['Number,Name\nseven,A', 'line 2: "seven" is not a jersey number'],
  ['Number,Name\n,A', 'line 2: A has no jersey number'],
  ['Number,Name\n', 'lists no players'],
  ['Player,Weight\nA,3', 'needs a row of headings'],
  ['Team,No,Name\nBlues,1,A\nGreens,1,B', 'several teams (Blues, Greens)'],
  ['Team,No,Name\nBlues,1,A', 'lists the players of Blues, not of Reds'],
  ['Number,Name\n7,"A\n8,B', 'quotation mark'],
  ['PK\x03\x04', 'workbook'],
  ['', 'needs a row of headings'],
])('%j is refused with its cause', (content, cause) => {
  expect(() => read(content)).toThrow(cause);
});

test('a roster of a million lines is refused by its limit', () => {
  expect(() => read(`${'\n'.repeat(1e6)}7,A`)).toThrow('limit of 5000 lines');
});
