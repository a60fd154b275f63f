import type { Random } from '../../maths/random.ts';

/** Linear red, green and blue, from 0 to 1. */
export type Colour = readonly [number, number, number];

/** Hue in degrees; saturation and value from 0 to 1, as a paint chart gives them. */
export function hsv(hue: number, saturation: number, value: number): Colour {
  const channel = (n: number): number => {
    const k = (n + hue / 60 + 6) % 6;
    return (value * (1 - saturation * Math.max(0, Math.min(k, 4 - k, 1)))) ** 2.2;
  };
  return [channel(5), channel(3), channel(1)];
}

/** From red, green and blue as a picture stores them, in levels of 255. */
export const fromLevels = (levels: readonly number[]): Colour => {
  const [r, g, b] = levels.map((level) => (level / 255) ** 2.2);
  return [r!, g!, b!];
};

export const scaled = ([r, g, b]: Colour, by: number): Colour => [r * by, g * by, b * by];

/** The same colour in another batch of plastic or paint. */
export function near(random: Random, [r, g, b]: Colour, spread: number): Colour {
  const shade = Math.exp(random.normal(spread));
  const vary = (channel: number): number => Math.min(1, (channel + random.next() * spread * 0.1) * shade);
  return [vary(r), vary(g), vary(b)];
}

export const white = (random: Random): Colour =>
  hsv(random.between(0, 360), random.between(0, 0.1), random.between(0.84, 0.98));

export const black = (random: Random): Colour =>
  hsv(random.between(0, 360), random.between(0, 0.3), random.between(0.06, 0.24));

export const green = (random: Random): Colour =>
  hsv(random.between(90, 160), random.between(0.45, 0.9), random.between(0.3, 0.72));

export const skin = (random: Random): Colour =>
  hsv(random.between(12, 32), random.between(0.25, 0.6), random.between(0.3, 0.95));

/** Any colour that a team might wear or a board be painted. */
export function anyColour(random: Random): Colour {
  const kind = random.next();
  if (kind < 0.2) return white(random);
  if (kind < 0.28) return black(random);
  if (kind < 0.35) return hsv(random.between(0, 360), random.between(0, 0.35), random.between(0.3, 0.85));
  return hsv(random.between(0, 360), random.between(0.55, 1), random.between(0.3, 0.98));
}
