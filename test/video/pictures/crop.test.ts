import { expect, test } from 'vitest';
import { cropped } from '../../../src/video/pictures/crop.ts';

const counting = (length: number) => Uint8Array.from({ length }, (_, index) => index);

test('a window takes the same part of every plane, from a picture of odd width too', () => {
  const picture = { width: 5, height: 4, y: counting(20), u: counting(6), v: counting(6).reverse() };
  const { y, u, v } = cropped(picture, { left: 2, top: 2, width: 2, height: 2 });
  expect([[...y], [...u], [...v]]).toEqual([[12, 13, 17, 18], [4], [1]]);
});
