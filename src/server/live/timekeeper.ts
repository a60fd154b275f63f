import type { GameEvent, GameState } from '../../rules/index.ts';
import type { Ticking } from './messages.ts';

const tenths = (seconds: number): number => Math.round(seconds * 10) / 10;
/** The longest that one event can hold. */
const MAX_SECONDS = 3600;

/**
 * The time that the rules cannot know: how long the board has been on, and how long a running clock has run with it
 * off (BASE-17). It is kept in memory, so the clock stands still while refn is not running.
 */
export class Timekeeper {
  readonly #now: () => number;
  #since: number;
  #board: 'off' | 'on-by-hand' | 'seen-on' = 'off';

  constructor(now = () => performance.now() / 1000) {
    this.#now = now;
    this.#since = now();
  }

  ticking(state: GameState): Ticking | undefined {
    const seconds = Math.min(MAX_SECONDS, this.#now() - this.#since);
    if (this.#board !== 'off') return { event: 'board', seconds, byHand: this.#board === 'on-by-hand' };
    return state.clockRunning && state.clock > 0 ? { event: 'wait', seconds, byHand: false } : undefined;
  }

  /**
   * The time to enter ahead of `next`. The camera enters the board's seconds for itself, and those that a person
   * types were part of the wait.
   */
  owed(state: GameState, next: readonly GameEvent[] = []): GameEvent[] {
    const ticking = this.ticking(state);
    if (!ticking || this.#board === 'seen-on') return [];
    const typed = next.reduce((sum, event) => sum + (event.type === 'board' ? event.seconds : 0), 0);
    const seconds = tenths(ticking.seconds - typed);
    return seconds > 0 ? [{ type: ticking.event, seconds }] : [];
  }

  /** Starts counting afresh, once what was owed has been entered. */
  restart(board: 'off' | 'on-by-hand' | 'seen-on' = this.#board === 'seen-on' ? 'seen-on' : 'off'): void {
    this.#board = board;
    this.#since = this.#now();
  }
}
