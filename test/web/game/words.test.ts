import { expect, test } from 'vitest';
import { shortNames } from '../../../src/web/design/team-colours.ts';
import { headline } from '../../../src/web/game/calls/headline.ts';

test.each(['run', 'touchdown'])('a %s on the last down is headed Final', (kind) => {
  expect(headline({ rulings: [{ kind }, { kind: 'final' }] })).toBe('Final');
});

test.each([
  ['Bison', 'Hawks', 'Bison', 'Hawks'],
  ['Greater Springfield Valley Reds', 'Greater Springfield Valley Blues', 'Reds', 'Blues'],
  ['Northumberlandshire1', 'Northumberlandshire2', '…rlandshire1', '…rlandshire2'],
])('%s and %s are told apart on the score', (home, away, ...short) => {
  expect(Object.values(shortNames({ home: { name: home }, away: { name: away } }))).toEqual(short);
});
