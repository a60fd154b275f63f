import { z } from 'zod';

/** One line of text. Control characters become spaces, so that a name cannot drive a terminal or break a row. */
export const textLine = (maxLength: number): z.ZodString =>
  z
    .string()
    .overwrite((text) =>
      text
        .replaceAll(/[\p{Cc}\s]+/gu, ' ')
        .trim()
        .normalize(),
    )
    .max(maxLength);

/** Text, because 0 and 00 are different jerseys. */
export const jerseySchema = z.string().regex(/^\d{1,3}$/, 'a jersey number has one to three digits');

export const playerSchema = z.object({ number: jerseySchema, name: textLine(80), position: textLine(40).optional() });

export const MAX_PLAYERS = 200;

export const teamSchema = z.object({
  name: textLine(60).min(1, 'a team needs a name'),
  /** As `#rrggbb`. */
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .optional(),
  roster: z.array(playerSchema).max(MAX_PLAYERS).default([]),
});

export const teamsSchema = z.object({ home: teamSchema, away: teamSchema });

export type Player = z.infer<typeof playerSchema>;
export type Teams = z.infer<typeof teamsSchema>;
