// A seam is where a corrected play no longer leads to the next. That one starts from where the table had it, and only
// the score carries over.
import { apply, describeState, type GameEvent, type GameState, type Outcome, type Ruling } from '../../rules/index.ts';
import { PLAIN_KICKOFF } from '../../rules/state.ts';
import { momentText, scoreText } from '../../rules/words.ts';
import { isInterlude } from '../event-kinds.ts';
import { type Position, positionSchema, type StoredSeam } from '../log-format.ts';
import type { Play, Seam } from '../play.ts';

/** A state between plays without its score, and without what the last down or kickoff left behind in it. */
export function positionOf(state: GameState): Position {
  const leftBehind = state.next === 'down' ? { kickoff: PLAIN_KICKOFF } : { down: 1, lineToGain: 'goal' };
  return positionSchema.parse({ ...state, ...leftBehind });
}

export const isSamePosition = (a: GameState, b: GameState): boolean =>
  (a.next === 'final' && b.next === 'final') || JSON.stringify(positionOf(a)) === JSON.stringify(positionOf(b));

/** The state that a play starts from across its seam, when the play before it `led` to another. */
export function acrossSeam(led: GameState, { position, score }: StoredSeam): { before: GameState; seam: Seam } {
  const { deferredBy: _, ...carried } = led;
  const before = { ...carried, ...position, play: null };
  return { before, seam: { text: seamText(led, before, score), led, score } };
}

function seamText(led: GameState, before: GameState, score: GameState['score']): string {
  if (isSamePosition(led, before)) return `This stands as it was played, at ${scoreText({ ...before, score })}.`;
  if (led.next === 'final') return 'By the corrected record the game ended before this. It stands as it was played.';
  const leadsTo = `The corrected record leads to ${momentText(led)}, ${describeState(led)}.`;
  return `${leadsTo} ${before.next === 'final' ? 'The game ended here, and that stands.' : 'This stands as it was played.'}`;
}

/**
 * Rules on events of a play, all or none. A choice that the score at the table allowed, such as a fourth-and-15
 * (ON-11), is still allowed across a seam.
 */
export function ruleOn(start: GameState, events: readonly GameEvent[], seam?: Seam): Outcome {
  let state = start;
  const rulings: Ruling[] = [];
  for (const event of events) {
    let outcome = apply(state, event);
    if (!outcome.ok && seam && event.type === 'declare') {
      const allowed = apply({ ...state, score: seam.score }, event);
      if (allowed.ok) outcome = { ...allowed, state: { ...allowed.state, score: state.score } };
    }
    if (!outcome.ok) return outcome;
    state = outcome.state;
    rulings.push(...outcome.rulings);
  }
  return { ok: true, state, rulings };
}

function stateUntil(play: Play, isPast: (event: GameEvent) => boolean): GameState {
  const events = play.entries.flatMap((entry) => (entry.setAside ? [] : entry.events));
  const end = events.findIndex(isPast);
  const outcome = ruleOn(play.before, end < 0 ? events : events.slice(0, end), play.seam);
  return outcome.ok ? outcome.state : play.before;
}

export const isLiningUp = (event: GameEvent): boolean => event.type === 'spot' || isInterlude([event]);

/** The game once the table had put the ball where the teams lined up. */
export const atLineUp = (play: Play): GameState => stateUntil(play, (event) => !isLiningUp(event));

/** The same, with the try or the kick that was chosen. */
export const atSnap = (play: Play): GameState =>
  stateUntil(play, (event) => !isLiningUp(event) && event.type !== 'declare');
