// What the server tells a game's screens over their socket. Pages import these types.
import type { Camera } from '../../calibration/camera.ts';
import type { Field } from '../../calibration/table.ts';
import type { Setup, TableOptions } from '../../game/log-format.ts';
import type { Entry } from '../../game/play.ts';
import type { Call } from '../../officiating/call.ts';
import type { Figure } from '../../officiating/figure.ts';
import type { Phase, Report } from '../../officiating/report.ts';
import type { GameState } from '../../rules/index.ts';

/** An entry that people care about: one with a ruling or a question. */
export interface CallView extends Pick<Entry, 'id' | 'by' | 'rulings' | 'setAside'> {
  /** For an open question, those of its likeliest answer. */
  readonly events: Entry['events'];
  readonly play: number;
  /** That play's number, as the record counts them. */
  readonly number: number | null;
  /** The game just before it, which decides what it can be changed to. */
  readonly before: GameState;
  readonly camera?: Pick<Call, 'doubt' | 'seen' | 'at' | 'time'> & { readonly hasFlight: boolean };
  /** Only while it is unanswered. */
  readonly question?: { readonly text: string; readonly answers: readonly string[]; readonly assumed: boolean };
  readonly isOverruled: boolean;
}

/** The clock as it runs between entries: `seconds` have passed that the game's state does not yet count. */
export interface Ticking {
  readonly event: 'board' | 'wait';
  readonly seconds: number;
  /** Screens do not run it on: the play is over, or the referee is counting the seconds as it sees them. */
  readonly isHeld: boolean;
  /** A person started it, and has to stop it. */
  readonly byHand: boolean;
}

export interface GameView extends Pick<Setup, 'teams' | 'mode' | 'table'> {
  readonly id: string;
  /** Differs after every change. A screen sends it back, so that it cannot act on a game it has not seen. */
  readonly revision: number;
  /** It is over, but its result cannot yet be relied on. */
  readonly isProvisional: boolean;
  readonly state: GameState;
  readonly ticking?: Ticking;
  /** The board's seconds have just been entered, so the result that follows needs none. */
  readonly isBoardTimed: boolean;
  /** The latest first. */
  readonly calls: readonly CallView[];
  /** The open questions, however old, the latest first. */
  readonly questions: readonly CallView[];
  readonly options: TableOptions;
  /** While the teams are being timed as they set up, the seconds that they have left. */
  readonly setUpSecondsLeft?: number;
  /** A demo that has been shown to its end. */
  readonly isPlayedThrough: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** How many plays a correction has left wholly or partly uncounted. */
  readonly misfits: number;
}

export interface WatchView {
  /** `ended` is a demo that has stopped. */
  readonly status: 'off' | 'starting' | 'watching' | 'ended';
  /** `lost`: it missed part of the play under way, and needs a person to say how that went. */
  readonly phase?: Phase;
  /** Set while the game is being filmed, for its referee or for replay alone. */
  readonly camera?: { readonly hasPicture: boolean; readonly trouble: string | null };
  /** The other game that the camera is refereeing. */
  readonly elsewhere?: string;
  /** The teams have lined up somewhere else than the game has them, and one tap would follow them. */
  readonly offer?: Extract<Report, { kind: 'phase' }>['offer'];
  /** Whatever keeps the referee from seeing or saving plays, each with its cause. */
  readonly troubles: readonly string[];
  /** Its remarks on the play in hand. */
  readonly notes: readonly string[];
  readonly usesSetKey: boolean;
}

/** What is drawn over the live picture. */
export interface Scene {
  readonly field: Field;
  readonly camera: Camera;
  readonly figures: readonly Figure[];
  readonly carrier?: number;
  /** The figure whom an open question is about. */
  readonly ringed?: number;
  /** The numbers that figures have been given, by their ids. */
  readonly numbers?: Readonly<Record<number, string | null>>;
}

/** A binary message is a JPEG of the live picture. */
export type ToScreen =
  | { readonly kind: 'game'; readonly game: GameView }
  | { readonly kind: 'watch'; readonly watch: WatchView }
  | { readonly kind: 'scene'; readonly scene: Scene }
  | { readonly kind: 'whistle' }
  /** The board came on `agoSeconds` ago, and is to run for `seconds` before a kick. */
  | { readonly kind: 'snap-run'; readonly seconds: number; readonly agoSeconds: number }
  /** Whether this screen is the one to open the camera. */
  | { readonly kind: 'film'; readonly isWanted: boolean }
  /** `interrupts`: it corrects whatever is being said. */
  | { readonly kind: 'announce'; readonly text: string; readonly interrupts: boolean }
  | { readonly kind: 'refused'; readonly error: string };
