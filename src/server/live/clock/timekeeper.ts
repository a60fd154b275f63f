import type { GameEvent, GameState } from '../../../rules/index.ts';
import type { Ticking } from '../messages.ts';
import { OUTAGE_SECONDS } from './outages.ts';

type Board = 'off' | 'on-by-hand' | 'seen-on';

const tenths = (seconds: number): number => Math.round(seconds * 10) / 10;
/** The longest that one event can hold. */
const MAX_SECONDS = 3600;
/** The referee knows of a tackle only some frames after it. The clock on show trails by that, so as never to go back. */
const TRAILING_SECONDS = 0.3;

/**
 * The time that the rules cannot know: how long the board has been on, and how long a running clock has run with it
 * off (BASE-17). It is kept in memory, so the clock stands still while refn is not running.
 */
export class Timekeeper {
  #board: Board = 'off';
  #sinceMs = performance.now();
  /** How long the referee has seen the board on. That goes by the camera's time, since it may be behind. */
  #seen = { seconds: 0, until: -Infinity };
  #heldSeconds: number | undefined;

  get board(): Board {
    return this.#board;
  }

  get isHeld(): boolean {
    return this.#heldSeconds !== undefined;
  }

  get #seconds(): number {
    const seen = Math.max(0, this.#seen.seconds - TRAILING_SECONDS);
    const passed = this.#board === 'seen-on' ? seen : (performance.now() - this.#sinceMs) / 1000;
    return this.#heldSeconds ?? Math.min(MAX_SECONDS, passed);
  }

  ticking(state: GameState): Ticking | undefined {
    const [seconds, byHand] = [this.#seconds, this.#board === 'on-by-hand'];
    if (this.#board !== 'off') return { event: 'board', seconds, isHeld: this.isHeld || !byHand, byHand };
    return state.clockRunning && state.clock > 0 ? { event: 'wait', seconds, isHeld: false, byHand } : undefined;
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

  /** The referee has got as far as `time`. Returns true if that moves a clock showing `clock` on by a second. */
  see(time: number, clock: number): boolean {
    const [step, shown] = [time - this.#seen.until, Math.ceil(clock - this.#seconds)];
    this.#seen = { seconds: this.#seen.seconds + (step > 0 && step < OUTAGE_SECONDS ? step : 0), until: time };
    return this.#board === 'seen-on' && Math.ceil(clock - this.#seconds) !== shown;
  }

  /** Stops counting the board's seconds: the play is over, and its result is on the way. */
  hold(): void {
    if (this.#board !== 'off') this.#heldSeconds = this.#seconds;
  }

  /** Starts counting afresh, once what was owed has been entered. */
  restart(board: Board = this.#board === 'seen-on' && !this.isHeld ? 'seen-on' : 'off'): void {
    this.#board = board;
    this.#sinceMs = performance.now();
    this.#seen.seconds = 0;
    this.#heldSeconds = undefined;
  }
}
