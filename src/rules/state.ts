import { type Direction, flip, fromOtherEnd, opposite, type Place, type Team, tidy } from './field.ts';
import { type Settings, settingsSchema } from './settings.ts';

/** What is due, or is being played while `play` is set. */
export type Next =
  /** The opening toss or overtime's, then its winner's choice, then (to open the game) the loser's end. */
  | 'toss'
  | 'toss-choice'
  | 'end-choice'
  | 'kickoff'
  | 'down'
  /** In overtime too. No snap is taken until its value is declared. */
  | 'try'
  /** No time is left: fourth-and-15, or the game ends (ON-15). */
  | 'last-chance'
  | 'final';

/** Which try is taken. Under the REFN rules that is also its points. */
export type TryValue = 1 | 2 | 3;

/** How far a play has got. Places are as the offense sees them. */
export type Stage =
  /** The offense has the ball and has neither thrown nor kicked. `at` is where it was last reported. */
  | { readonly is: 'scrimmage'; readonly at?: Place }
  /** Some attempts have missed, and more are left. */
  | { readonly is: 'pass' | 'field-goal'; readonly missed: number }
  /** A receiver has the ball and may run. */
  | { readonly is: 'catch'; readonly at: Place }
  /** The defense has the ball. `sheltered`: an interceptor who has not yet left his end zone (PASS-17). */
  | {
      readonly is: 'return';
      readonly of: 'kickoff' | 'punt' | 'interception';
      readonly from: Place;
      readonly at: Place;
      readonly sheltered: boolean;
    }
  /** A loose ball awaits a coin toss. `returning`: the defense lost it. */
  | { readonly is: 'toss'; readonly of: 'fumble' | 'kick' | 'onside'; readonly at: Place; readonly returning: boolean }
  /** A loose onside kick awaits the first figure to reach it (ON-9). */
  | { readonly is: 'scramble'; readonly at: Place; readonly goneTen: boolean };

/** The game at one moment: plain data that survives JSON. Only `apply` should make one from another. */
export interface GameState {
  readonly settings: Settings;
  /** What rulings call the teams. */
  readonly names: Readonly<Record<Team, string>>;
  /** 1 to 4, and 5 for all of overtime. */
  readonly quarter: number;
  /** Seconds left in the quarter, or plays left in a play-count game. */
  readonly clock: number;
  /** A running clock is counting although the board is off (BASE-17). */
  readonly clockRunning: boolean;
  readonly score: Readonly<Record<Team, number>>;
  readonly timeouts: Readonly<Record<Team, number>>;
  readonly homeAttacks: Direction;
  readonly secondHalfKicker: Team;
  /** The toss winner that put off its choice to the second half (HOUSE-7). */
  readonly deferredBy?: Team;
  readonly next: Next;
  /** The offense: who snaps or kicks next, or did on the play under way. After a toss, whose choice it is. */
  readonly possession: Team;
  /** The line of the snap or kick, in yards from the offense's own goal line. */
  readonly ballOn: number;
  /** These two mean something only when `next` is `down`. */
  readonly down: number;
  readonly lineToGain: number | 'goal';
  readonly declared: 'onside' | 'punt' | 'field-goal' | null;
  readonly tryValue: TryValue | null;
  /** The kickoff that is due or will follow the try. `penalties` are yards owed, positive in the kickers' favour. */
  readonly kickoff: {
    readonly afterSafety: boolean;
    readonly penalties: readonly number[];
    readonly onsideSpent: boolean;
  };
  /** The no-time play has been chosen, so it is not offered again (ON-19). */
  readonly lastChanceTaken: boolean;
  /** The overtime round. `firstValue` is set once the first team's try is over. */
  readonly round: { readonly first: Team; readonly firstValue: TryValue | null } | null;
  /** The play under way, with the game as it stood at the snap. */
  readonly play: { readonly stage: Stage; readonly snap: GameState } | null;
  /** The play just over, while a foul (PEN-9) or a fumble check (FUM-13) can still change it. */
  readonly lastPlay: { readonly snap: GameState; readonly beforeTackle?: GameState } | null;
}

export const PLAIN_KICKOFF: GameState['kickoff'] = { afterSafety: false, penalties: [], onsideSpent: false };

/** PASS-1, FG-3. */
export const attemptsAllowed = ({ settings }: GameState, of: 'pass' | 'field-goal'): number =>
  of === 'pass' ? settings.passAttempts : settings.fieldGoalAttempts;

/** What the attempts of the play that is due or under way are attempts at. */
export const attempting = ({ declared, play }: GameState): 'pass' | 'field-goal' =>
  declared === 'field-goal' || play?.stage.is === 'field-goal' ? 'field-goal' : 'pass';

export const quarterLength = (settings: Settings): number =>
  settings.timing === 'timed' ? settings.quarterSeconds : settings.quarterPlays;

/** A game before its coin toss. Throws zod's error if a setting is not one of its alternatives. */
export function newGame(
  chosen: Partial<Settings> = {},
  names: GameState['names'] = { home: 'Home', away: 'Away' },
): GameState {
  const settings = settingsSchema.parse(chosen);
  return {
    settings,
    names,
    quarter: 1,
    clock: quarterLength(settings),
    clockRunning: false,
    score: { home: 0, away: 0 },
    timeouts: { home: settings.timeoutsPerHalf, away: settings.timeoutsPerHalf },
    homeAttacks: 'right',
    secondHalfKicker: 'away',
    next: 'toss',
    possession: 'home',
    ballOn: settings.kickoffSpot,
    down: 1,
    lineToGain: 'goal',
    declared: null,
    tryValue: null,
    kickoff: PLAIN_KICKOFF,
    lastChanceTaken: false,
    round: null,
    play: null,
    lastPlay: null,
  };
}

/** The end of the board that a team attacks: the offense, unless another is named. */
export const attacks = (state: GameState, team: Team = state.possession): Direction =>
  team === 'home' ? state.homeAttacks : opposite(state.homeAttacks);

/** Turns yards from the offense's goal line into yards from the left one, and back again. */
export const fromLeft = (state: GameState, x: number): number => (attacks(state) === 'right' ? x : fromOtherEnd(x));

/** Who has the ball now: the defense during a return, otherwise the offense. */
export const carryingTeam = ({ play, possession }: GameState): Team =>
  play?.stage.is !== 'return' ? possession : possession === 'home' ? 'away' : 'home';

/** An event's place as one of the teams sees it. */
export const seenBy = (state: GameState, team: Team, place: Place): Place =>
  team === state.possession ? place : flip(place);

/** Yards to the line to gain, or to the goal line when it is goal to go. */
export const toGo = ({ lineToGain, ballOn }: GameState): number =>
  lineToGain === 'goal' ? fromOtherEnd(ballOn) : tidy(lineToGain - ballOn);

/** The attempts left on a pass or field goal that has had a miss and is still open; otherwise null. */
export function attemptsLeft(state: GameState): number | null {
  const stage = state.play?.stage;
  return stage && 'missed' in stage ? attemptsAllowed(state, stage.is) - stage.missed : null;
}

/** What must happen at the table for the game to go on. */
export type Expected =
  /** The board to start, on a down or a try; or to go on, if `state.play` is set. `state.declared` tells of a kick. */
  | 'snap'
  /** A kickoff; `state.declared` says if it is onside. */
  | 'kickoff'
  | 'another-throw'
  | 'another-field-goal'
  | 'run-after-catch'
  | 'return'
  /** A toss, a choice or a report that only the players can give: see `choices`. */
  | 'table'
  | 'nothing';

const AWAITED_IN_PLAY: Record<Stage['is'], Expected> = {
  scrimmage: 'snap',
  pass: 'another-throw',
  'field-goal': 'another-field-goal',
  catch: 'run-after-catch',
  return: 'return',
  toss: 'table',
  scramble: 'table',
};

export function awaited({ next, play, tryValue }: GameState): Expected {
  if (next === 'kickoff' && (!play || play.stage.is === 'scrimmage')) return 'kickoff';
  if (play) return AWAITED_IN_PLAY[play.stage.is];
  if (next === 'down' || (next === 'try' && tryValue !== null)) return 'snap';
  return next === 'final' ? 'nothing' : 'table';
}

/** `team` is to choose a try. Until it does, the ball waits at the first try's spot. */
export const tryDue = (state: GameState, team: Team): GameState => ({
  ...state,
  next: 'try',
  possession: team,
  ballOn: fromOtherEnd(state.settings.try1Yards),
  lineToGain: 'goal',
  tryValue: null,
});
