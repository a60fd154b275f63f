// The life of one play: the snap opens it, its stage moves on, and the whistle closes it.
import { type Place, snapSpot, type Team, yardLine } from './field.ts';
import { type Accepted, accept, type Refused, type RuleId, refuse, ruling } from './ruling.ts';
import { awaited, type GameState, type Stage, seenBy } from './state.ts';
import { describeState } from './words.ts';

/** A game with a play under way. */
export type InPlay = GameState & { readonly play: NonNullable<GameState['play']> };

export const inPlay = (state: GameState): state is InPlay => state.play !== null;

/** Opens the play, unless it is open already. From here on, no foul can be called on the one before (PEN-9). */
function open(state: GameState): InPlay {
  if (inPlay(state)) return state;
  const snap = { ...state, lastPlay: null };
  return { ...snap, play: { stage: { is: 'scrimmage' }, snap } };
}

/** BASE-17, BASE-18: the play is a timed one. With no time left it takes none (PAT-5, BASE-22, OT-10). */
export function startClock(state: InPlay): InPlay {
  const { settings, clock } = state;
  if (settings.timing === 'play-count') return { ...state, clock: Math.max(0, clock - 1) };
  return { ...state, clockRunning: settings.clock !== 'board-on' && clock > 0 };
}

/** Opens a play and starts its clock. A conventional kickoff's waits for the return (KO-12, ON-3, ON-13, PAT-4). */
export function snap(state: GameState): InPlay {
  if (inPlay(state)) return state;
  return state.next === 'kickoff' && state.declared !== 'onside' ? open(state) : startClock(open(state));
}

export const advance = (state: InPlay, stage: Stage): InPlay => ({ ...state, play: { ...state.play, stage } });

export const whistle = (state: GameState): GameState =>
  state.play
    ? { ...state, play: null, declared: null, clockRunning: false, lastPlay: { snap: state.play.snap } }
    : state;

/** Ends the play, if one is under way, and says what is due, whatever the clock shows. */
export function callNext(state: GameState, ...rules: RuleId[]): Accepted {
  const dead = whistle(state);
  return accept(dead, ruling('next', `${describeState(dead)}.`, rules, { team: dead.possession }));
}

/** BASE-25, BASE-26, GL-2: where `team` would snap a ball that is dead at a place, counting from its own goal. */
export function spotFor(state: GameState, team: Team, place: Place): number {
  const x = yardLine(seenBy(state, team, place));
  return snapSpot(state.settings.rounding === 'whole-yards' ? Math.round(x) : x);
}

/** BASE-33: refuses an event that comes out of turn, and says what the game is waiting for. */
export function outOfTurn(state: GameState, what: string, ...rules: RuleId[]): Refused {
  const waiting = {
    snap: state.play ? 'The play is under way' : `Next: ${describeState(state)}`,
    kickoff: `Next: ${describeState(state)}`,
    'another-throw': 'The offense must throw again or give up its attempts',
    'another-field-goal': 'The kicker must kick again or give up his attempts',
    'run-after-catch': 'The pass has been caught and the receiver has the ball',
    return: 'The returner has the ball',
    table: state.play ? 'The loose ball must be settled first' : `Next: ${describeState(state)}`,
    nothing: 'The game is over',
  }[awaited(state)];
  return refuse(`${what} is not allowed now. ${waiting}.`, ...rules, 'BASE-33');
}
