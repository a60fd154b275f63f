import type { Picture } from '../../video/frame.ts';
import type { Camera } from '../camera.ts';
import { chromaOf, lumaOf, sample, scalePixel } from '../plane.ts';
import type { Pixel } from '../units.ts';
import { type Cut, profileOf } from './profile.ts';

/** Y, U and V measured from black, so that less light scales all three alike. */
export type Colour = readonly [number, number, number];

export const difference = (a: Colour, b: Colour): Colour => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

export function colourProfile(
  picture: Picture,
  camera: Camera,
  cut: Cut,
): { colours: Colour[]; mmAt: (index: number) => number } {
  const luma = lumaOf(picture);
  const { levels, mmAt } = profileOf(camera, ({ u, v }) => sample(luma, u, v) - 16, cut);
  const [blue, red] = (['u', 'v'] as const).map((channel) => {
    const plane = chromaOf(picture, channel);
    const read = (pixel: Pixel): number => {
      const { u, v } = scalePixel(pixel, 0.5);
      return sample(plane, u, v) - 128;
    };
    return profileOf(camera, read, cut).levels;
  });
  return { colours: levels.map((level, i) => [level, blue![i]!, red![i]!]), mmAt };
}
