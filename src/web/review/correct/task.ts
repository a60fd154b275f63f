import type { Correction } from '../../../game/correct/correction.ts';
import { likelyEvents, secondsIn, startOfAccount } from '../../../game/correct/steps.ts';
import { stateWithin } from '../../../game/entries.ts';
import type { Play } from '../../../game/play.ts';
import type { Figure } from '../../../officiating/figure.ts';
import type { GameEvent, GameState } from '../../../rules/index.ts';
import { betweenPlays } from '../../../rules/sequence.ts';

/** A play that the reviewer tells step by step. */
export interface Entering {
  readonly is: 'entering';
  readonly title: string;
  readonly start: GameState;
  /** How long the board ran, as far as is known. */
  readonly seconds: number;
  correctionOf(events: GameEvent[], note?: string): Correction;
}

/** What the reviewer is in the middle of. It takes the place of the calls, so the picture stays in view. */
export type Task =
  | Entering
  | { readonly is: 'previewing'; readonly correction: Correction }
  | { readonly is: 'tapping-carrier'; readonly play: number }
  | { readonly is: 'numbering'; readonly figure?: Figure; readonly play?: number };

export const previewing = (correction: Correction): Task => ({ is: 'previewing', correction });

export const replacing = (play: Play): Entering => ({
  is: 'entering',
  title: `Replace play ${play.number}`,
  start: startOfAccount(play),
  seconds: secondsIn(play.entries.flatMap(likelyEvents)),
  correctionOf: (events, note) => ({ kind: 'replace', play: play.id, events, note }),
});

export const finishing = (play: Play): Entering => ({
  is: 'entering',
  title: `Finish play ${play.number}`,
  start: stateWithin(play),
  seconds: 0,
  correctionOf: (events, note) => ({ kind: 'finish', play: play.id, events, note }),
});

/** `led` is how the game stands where the play goes. Without `before` it comes last. */
export const adding = (led: GameState, before: number | undefined): Entering => ({
  is: 'entering',
  title: 'Add a play',
  start: betweenPlays(led),
  seconds: 0,
  correctionOf: (events, note) => ({ kind: 'insert', before, events, note }),
});
