/** Luma above black, then the blue and red differences. A shadow scales all three alike. */
export type Colour = readonly [number, number, number];

const dot = (a: Colour, b: Colour): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** The cosine of the angle between two colours or changes of colour. */
export const likeness = (a: Colour, b: Colour): number => dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);

/** A darkening within about 20 degrees of straight toward black: lamps of different tints bend it that far. */
const SHADOW_LIKENESS = 0.94;
/** Light from the room keeps a ball's shadow from taking more than this share of the level. */
const DEEPEST_SHADOW = 0.6;

export const isShadow = (change: Colour, under: Colour): boolean =>
  likeness(change, under) < -SHADOW_LIKENESS && -change[0] < DEEPEST_SHADOW * under[0];
