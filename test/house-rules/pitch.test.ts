import { expect, test } from 'vitest';
import { BLOOD_BOWL } from '../../src/house-rules/blood-bowl/aide.ts';
import { after, refused } from './table.ts';

const picture = (thrower, receiver) =>
  after(BLOOD_BOWL, [`intercept thrower=${thrower} receiver=${receiver}`])
    .grid.slice(1)
    .map((row) => row.slice(3).replaceAll(' ', ''));

test('BB-27 players beside either end may intercept, and those behind may not', () => {
  expect(picture('3,3', '8,3')).toEqual(['..........', '..##..##..', '..T#..#R..', '..##..##..', '..........']);
});

test('BB-28 the right angle turns with the pass, and the pitch has edges', () => {
  expect(picture('1,2', '4,5')).toEqual(['.#....', 'T#....', '##....', '..###.', '..#R..', '..#...', '......']);
});

test.each(['16,1', '1,27', '3', '3,3'])('a pass from 3,3 to %s is refused', (receiver) => {
  expect(after(BLOOD_BOWL, [`intercept thrower=3,3 receiver=${receiver}`])).toMatchObject(refused('BB-28'));
});
