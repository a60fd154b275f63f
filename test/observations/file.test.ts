import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { makeObservationFile, parseObservationFile } from '../../src/observations/file.ts';
import { stageGame } from '../../src/simulator/index.ts';

const { observations } = stageGame({ seed: 1, plays: 2 });
const file = makeObservationFile(observations);
const withoutLooks = (all) => JSON.parse(JSON.stringify(all, (key, value) => (key === 'look' ? undefined : value)));

test('observations are read back as they were saved, with looks to three places', () => {
  const read = parseObservationFile(file, 'game.obs');
  expect(withoutLooks(read)).toEqual(withoutLooks(observations));
  const lookOf = (all) => all.findLast(({ kind }) => kind === 'figures').pieces[0].look;
  expect(lookOf(read)).toEqual(lookOf(observations).map((part) => expect.closeTo(part, 2)));
});

test.each([
  ['cut short', file.subarray(0, 200), 'not a whole file'],
  ['of another kind', Buffer.from('{}'), 'not a whole file'],
  ['from a newer refn', gzipSync('{"format":"refn-observations","version":2}'), 'Update refn'],
  ['damaged', gzipSync('{"format":"refn-observations","version":1}\n{"kind":"board"}'), 'at observation 1'],
])('a file that is %s is refused with its cause', (_, bytes, cause) => {
  expect(() => parseObservationFile(bytes, 'game.obs')).toThrow(cause);
});
