import type { Camera } from '../calibration/camera.ts';
import type { Point } from '../calibration/units.ts';
import type { Instant } from '../observations/observation.ts';
import type { GameEvent } from '../rules/index.ts';
import type { Answer, Call } from './call.ts';
import type { Figure } from './figure.ts';

/** What the referee is waiting for. */
export type Phase =
  /** The teams to line up. */
  | 'set-up'
  /** The snap or the kick: it has the formation. */
  | 'set'
  /** A tackle or a score, or the board to stop. */
  | 'board-on'
  /** A throw or a kick, or the board to start again. */
  | 'board-off'
  /** The run after a catch, or a return. */
  | 'before-return'
  /** The board to be switched off and the figures picked up. */
  | 'dead-ball'
  /** Nothing, since it cannot follow this play. It joins in again when the teams next line up. */
  | 'lost';

/** Something the picture cannot tell. The answers come likeliest first. */
export interface Question {
  readonly text: string;
  readonly answers: readonly Answer[];
  /** The doubtful call that raised it, if one did. */
  readonly call?: Call;
  /** True when the referee went on as if the first answer had been given, as it does in a recording. */
  readonly assumed: boolean;
}

/** A way to bring the game to where the teams lined up. It is not saved: a person who takes it enters its events. */
export interface Offer extends Answer {
  readonly why: string;
}

/** What the referee says as it watches. `time` and `frame` are those of the frame that prompted it. */
export type Report = Instant & Said;

/** What becomes an entry in the game's log. */
export type Entered =
  /** A settled call: record `call.events`. */
  | { readonly kind: 'call'; readonly call: Call }
  /** Events that need no call, such as the seconds the board ran: record them. */
  | { readonly kind: 'events'; readonly events: readonly GameEvent[] }
  | { readonly kind: 'question'; readonly question: Question };

/** The events of an entry that count until a person says otherwise. */
export function eventsOf(entry: Entered): readonly GameEvent[] {
  if (entry.kind !== 'question') return entry.kind === 'call' ? entry.call.events : entry.events;
  return entry.question.assumed ? (entry.question.answers[0]?.events ?? []) : [];
}

export const isEntry = <Word extends Said>(said: Word): said is Word & Entered =>
  said.kind === 'call' || said.kind === 'events' || said.kind === 'question';

/** The call that a report makes or asks about: of a revision, its last. */
export function callIn(said: Said): Call | undefined {
  if (said.kind === 'revision') return said.entries.map(callIn).findLast((call) => call);
  return said.kind === 'call' ? said.call : said.kind === 'question' ? said.question.call : undefined;
}

export type Said =
  /** An `offer` stands until the next phase. */
  | { readonly kind: 'phase'; readonly phase: Phase; readonly offer?: Offer }
  /** Who is where, and the camera as last registered, for drawing. */
  | {
      readonly kind: 'figures';
      readonly figures: readonly Figure[];
      readonly carrier?: number;
      /** The one whom an open question is about. */
      readonly ringed?: number;
      readonly camera: Camera;
    }
  /** The play is dead: switch the board off. It comes ahead of the call. */
  | { readonly kind: 'whistle' }
  | Entered
  /** Hindsight: the camera takes back its last entries in the play that it last ruled on, and makes these instead. */
  | { readonly kind: 'revision'; readonly withdrawn: number; readonly entries: readonly Entered[] }
  /** A remark on the set-up or the picture. It never changes a call. */
  | { readonly kind: 'note'; readonly text: string }
  /**
   * A play is over, and its clip runs `from` there to this report's instant. It is said again if the play turns out to go on.
   * `carrier` is where the carrier stood at the snap, if he was not the quarterback.
   */
  | (Instant & { readonly kind: 'play-over'; readonly from: Instant; readonly carrier?: Point });
