import type { GameEvent, GameState } from '../../rules/index.ts';
import type { Ticking } from './messages.ts';

type Board = 'off' | 'on-by-hand' | 'seen-on' | 'whistled';

const tenths = (seconds: number): number => Math.round(seconds * 10) / 10;
/** The longest that one event can hold. */
const MAX_SECONDS = 3600;

/**
 * The time that the rules cannot know: how long the board has been on, and how long a running clock has run with it
 * off (BASE-17). It is kept in memory, so the clock stands still while refn is not running.
 */
export class Timekeeper {
  #board: Board = 'off';
  #sinceMs = performance.now();
  #whistledMs = 0;

  get board(): Board {
    return this.#board;
  }

  ticking(state: GameState): Ticking | undefined {
    const isHeld = this.#board === 'whistled';
    const seconds = Math.min(MAX_SECONDS, ((isHeld ? this.#whistledMs : performance.now()) - this.#sinceMs) / 1000);
    if (this.#board !== 'off') return { event: 'board', seconds, isHeld, byHand: this.#board === 'on-by-hand' };
    return state.clockRunning && state.clock > 0 ? { event: 'wait', seconds, isHeld, byHand: false } : undefined;
  }

  /**
   * The time to enter ahead of `next`. The camera enters the board's seconds for itself, and those that a person
   * types were part of the wait.
   */
  owed(state: GameState, next: readonly GameEvent[] = []): GameEvent[] {
    const ticking = this.ticking(state);
    if (!ticking || (ticking.event === 'board' && !ticking.byHand)) return [];
    const typed = next.reduce((sum, event) => sum + (event.type === 'board' ? event.seconds : 0), 0);
    const seconds = tenths(ticking.seconds - typed);
    return seconds > 0 ? [{ type: ticking.event, seconds }] : [];
  }

  /** Holds the clock on show where it is, until the call brings the exact seconds. */
  whistle(): void {
    if (this.#board !== 'seen-on') return;
    this.#board = 'whistled';
    this.#whistledMs = performance.now();
  }

  /** Starts counting afresh, once what was owed has been entered. */
  restart(board: Board = this.#board === 'seen-on' ? 'seen-on' : 'off'): void {
    this.#board = board;
    this.#sinceMs = performance.now();
  }
}
