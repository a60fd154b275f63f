import { z } from 'zod';
import { Refusal } from '../refusal.ts';

/** One line of text. Control characters become spaces, so that a name cannot drive a terminal or break a row. */
export const textLine = (maxLength: number, what = 'That'): z.ZodString =>
  z
    .string()
    .overwrite((text) =>
      text
        .replaceAll(/[\p{Cc}\s]+/gu, ' ')
        .trim()
        .normalize(),
    )
    .max(maxLength, `${what} can have ${maxLength} characters at most.`);

/** Jerseys are text, because 0 and 00 are different ones. 07 is 7. */
export const plainJersey = (digits: string): string => digits.replace(/^0+(?=[1-9]|00)/, '');

export const jerseySchema = z
  .string()
  .regex(/^\d{1,3}$/, 'A jersey number has one to three digits.')
  .overwrite(plainJersey);

export const playerSchema = z.object({ number: jerseySchema, name: textLine(80), position: textLine(40).optional() });

export const MAX_PLAYERS = 200;

export const teamSchema = z.object({
  name: textLine(60, 'A team’s name').min(1, 'A team needs a name.'),
  /** As `#rrggbb`. */
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .optional(),
  roster: z.array(playerSchema).max(MAX_PLAYERS).default([]),
});

export const teamsSchema = z.object({ home: teamSchema, away: teamSchema });

export const namesSchema = z.object({ home: teamSchema.shape.name, away: teamSchema.shape.name });

export type Player = z.infer<typeof playerSchema>;
export type Teams = z.infer<typeof teamsSchema>;

export const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Standings and statistics tell the sides apart by name. */
export function checkNames({ home, away }: Teams): void {
  if (isSameName(home.name, away.name))
    throw new Refusal(`Both teams would be called ${home.name}. Give them different names.`);
}
