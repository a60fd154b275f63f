// A game as its log adds up. All of it is plain data, fit to send to a page.

import type { Call } from '../officiating/call.ts';
import type { Question } from '../officiating/report.ts';
import type { GameEvent, GameState, Ruling } from '../rules/index.ts';
import type { Cast, Clip, Footage, Moment, Setup } from './log-format.ts';

/** One thing that the camera or a person told the game. */
export interface Entry {
  /** It keeps this id when it is overruled or answered. */
  readonly id: number;
  readonly by: 'camera' | 'person';
  /** When it was written, as an ISO time. */
  readonly at: string;
  readonly events: readonly GameEvent[];
  /** What the rules made of the events. Empty if it is set aside. */
  readonly rulings: readonly Ruling[];
  readonly moment?: Moment;
  /** The camera's call with its evidence. It stays here after an overrule. */
  readonly call?: Call;
  /** While it is `open`, `events` are the first answer's if that is `assumed`, and otherwise there are none. */
  readonly question?: Omit<Question, 'call'> & {
    readonly open: boolean;
    /** Nobody answered it, and no answer would now change anything. */
    readonly withdrawn?: boolean;
  };
  /** A person has let the camera's doubtful call stand. */
  readonly accepted?: boolean;
  /** What stood here before a person overruled it. */
  readonly overruled?: { readonly by: Entry['by']; readonly events: readonly GameEvent[] };
  readonly note?: string;
  /** Why it no longer fits. It stays in the log, and does not count until it fits again. */
  readonly setAside?: string;
  /** It is set aside along with a call that it rested on, as a run is with its catch, and needs no putting right. */
  readonly lapsed?: boolean;
}

/** A play stands where it was played, though a corrected one before it no longer leads there. */
export interface Seam {
  readonly text: string;
  /** What the plays before it lead to. */
  readonly led: GameState;
  /** The score that the table had. */
  readonly score: GameState['score'];
}

/** The entries from one line-up to the dead ball, or an interlude between plays such as a toss or a timeout. */
export interface Play {
  readonly id: number;
  /** Counts the plays from 1. An interlude has none. */
  readonly number: number | null;
  readonly entries: readonly Entry[];
  readonly before: GameState;
  readonly after: GameState;
  readonly seam?: Seam;
  /** Every ruling on it, in order. */
  readonly rulings: readonly Ruling[];
  /** Why some of it does not count, or how it is counted while it is left unfinished. */
  readonly misfit?: string;
  /** The event that stands in for its end while it is unfinished. */
  readonly assumedEnd?: GameEvent;
  readonly footage?: Footage;
  readonly clip?: Clip;
  readonly cast?: Cast;
  /** The numbers that figures of its evidence are known to wear, by their ids. */
  readonly jerseys?: Readonly<Record<number, string>>;
}

/** An approval of the result, or a change to the game since the first approval. */
export interface ResultNote {
  /** As an ISO time. */
  readonly at: string;
  readonly text: string;
  /** The game then stood as it was last approved. */
  readonly isApproved: boolean;
}

export interface GameRecord {
  readonly id: string;
  /** As an ISO time. */
  readonly started: string;
  readonly setup: Setup;
  readonly plays: readonly Play[];
  readonly state: GameState;
  /** What a correction has done to the result, until the players accept it. */
  readonly resultFlag?: string;
  /** Its approvals, and the changes made since the first. */
  readonly resultNotes: readonly ResultNote[];
}

/** An open question, or a doubtful call that counts and that nobody has looked at. */
export const isUnsettled = ({ question, call, by, accepted, setAside }: Entry): boolean =>
  question ? question.open : Boolean(call?.doubt) && by === 'camera' && !accepted && !setAside;

/** A play that undo has emptied. */
export const isBlank = (play: Play): boolean => play.entries.length === 0 && !play.footage && !play.seam;

/** The calibration that a play was ruled with, as a file in the game's folder. */
export const calibrationOf = (game: GameRecord, play: Play): string | undefined =>
  play.footage?.calibration ?? game.setup.calibration;
