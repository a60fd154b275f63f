// A person's correction as plain data, so that it can be sent, tried on a draft, and then saved.
import { z } from 'zod';
import { eventSchema } from '../../rules/index.ts';
import type { Game } from '../game.ts';
import { noteSchema } from '../log-format.ts';
import type { Later } from './later-plays.ts';
import { insertPlay, recountFrom, removePlays } from './plays.ts';
import { addToPlay, replacePlay, setSeconds } from './rewrite.ts';

/** Three attempts, a catch, a fumble and a foul, each with its seconds, come to fewer. */
const MAX_EVENTS = 32;

const [entry, play] = [z.int(), z.int()];
const told = { events: z.array(eventSchema).max(MAX_EVENTS), note: noteSchema.optional() };

export const correctionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('overrule'), entry, ...told }),
  z.object({ kind: z.literal('answer'), entry, answer: z.int().min(0) }),
  z.object({ kind: z.literal('replace'), play, ...told }),
  z.object({ kind: z.literal('finish'), play, ...told }),
  /** Without `before` it comes last. */
  z.object({ kind: z.literal('insert'), before: play.optional(), ...told }),
  z.object({ kind: z.literal('remove'), play }),
  z.object({ kind: z.literal('seconds'), play, seconds: z.number().min(0).max(3600) }),
  /** Takes out the seam before a play. */
  z.object({ kind: z.literal('recount'), play }),
]);

export type Correction = z.output<typeof correctionSchema>;

function make(game: Game, correction: Correction): unknown {
  switch (correction.kind) {
    case 'overrule':
      return game.overrule(correction.entry, correction.events, correction.note);
    case 'answer':
      return game.answer(correction.entry, correction.answer);
    case 'replace':
      return replacePlay(game, correction.play, correction.events, correction.note);
    case 'finish':
      return addToPlay(game, correction.play, correction.events, undefined, correction.note);
    case 'insert':
      return insertPlay(game, correction);
    case 'remove':
      return removePlays(game, [correction.play]);
    case 'seconds':
      return setSeconds(game, correction.play, correction.seconds);
    case 'recount':
      return recountFrom(game, correction.play);
  }
}

/** The game as it would be with the correction. `game.adopt` saves it. */
export function corrected(game: Game, correction: Correction, later?: Later): Game {
  const draft = game.draft(later);
  make(draft, correction);
  return draft;
}
