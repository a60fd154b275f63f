// The physical sizes of what is played with. The outline of a base is not here, since each one is measured.

/** What is believed of a size, with one standard deviation. */
export interface Size {
  readonly mm: number;
  readonly errorMm: number;
}

/** Wide enough for every make that is sold. */
export const USUAL_EQUIPMENT = {
  ballLength: { mm: 8, errorMm: 1.2 },
  ballWidth: { mm: 5.5, errorMm: 1.5 },
  baseHeight: { mm: 6, errorMm: 1 },
  /** To the top of a standing figure's helmet, base included. */
  figureHeight: { mm: 38, errorMm: 2.5 },
  wallHeight: { mm: 25, errorMm: 5 },
  /** Of the ball as it leaves the passer, and the tee, on average. */
  passHeight: { mm: 58, errorMm: 9 },
  teeHeight: { mm: 8, errorMm: 3 },
} satisfies Record<string, Size>;

export type Equipment = Readonly<Record<keyof typeof USUAL_EQUIPMENT, Size>>;

export const SIZE_NAMES = Object.keys(USUAL_EQUIPMENT) as (keyof Equipment)[];

/** What a table knows of its own equipment, and the priors for the rest. */
export const equipmentOf = ({ equipment }: { readonly equipment?: Partial<Equipment> | undefined }): Equipment => ({
  ...USUAL_EQUIPMENT,
  ...equipment,
});

/** Players change balls and passers in the course of a game, so no size is ever surer than this share of its prior. */
const SUREST = 0.35;
/** A reading further off than this many standard deviations is of something else. */
const STRAY = 3;

/** One size of the `equipment`, after another reading of it. */
export function narrowed(equipment: Equipment, name: keyof Equipment, reading: Size): Size {
  const known = equipment[name];
  const variance = known.errorMm ** 2 + reading.errorMm ** 2;
  if (!((reading.mm - known.mm) ** 2 < STRAY ** 2 * variance)) return known;
  const gain = known.errorMm ** 2 / variance;
  return {
    mm: known.mm + gain * (reading.mm - known.mm),
    errorMm: Math.max(
      known.errorMm * Math.sqrt(1 - gain),
      Math.min(known.errorMm, SUREST * USUAL_EQUIPMENT[name].errorMm),
    ),
  };
}
