import type { Game } from '../../../game/game.ts';
import type { Entry } from '../../../game/play.ts';
import type { Report } from '../../../officiating/report.ts';
import { isEntry } from '../../../officiating/report.ts';
import { Refusal } from '../../../refusal.ts';
import { cite, type GameEvent } from '../../../rules/index.ts';
import { applyAll } from '../../../rules/sequence.ts';
import type { Ticking } from '../messages.ts';
import { Outages } from './outages.ts';
import { Timekeeper } from './timekeeper.ts';

/** A running clock is looked at this long after its end, so that rounding cannot leave a tenth on it. */
const EXPIRY_MARGIN_SECONDS = 0.2;

interface Listener {
  /** What the screens show of the clock has changed. */
  onTick(): void;
  /** Time that a running clock counted between downs has been entered, and may have ended the quarter. */
  onWaited(entry: Entry): void;
  onFail(error: unknown): void;
}

/** Brings the time that passes at the table into the game's log. */
export class GameClock {
  readonly #game: Game;
  readonly #listener: Listener;
  readonly #timekeeper = new Timekeeper();
  readonly #outages = new Outages();
  #expiry: NodeJS.Timeout | undefined;

  constructor(game: Game, listener: Listener) {
    this.#game = game;
    this.#listener = listener;
  }

  get ticking(): Ticking | undefined {
    return this.#timekeeper.ticking(this.#game.state);
  }

  get isOnByHand(): boolean {
    return this.#timekeeper.board === 'on-by-hand';
  }

  /** Enters what a running clock has counted, and returns the board's seconds that a person timed and still owes. */
  settle(next: readonly GameEvent[] = []): GameEvent[] {
    const owed = this.#timekeeper.owed(this.#game.state, next);
    if (owed[0]?.type !== 'wait') return owed;
    const entry = this.#game.enter(owed);
    this.restart();
    this.#listener.onWaited(entry);
    return [];
  }

  /** To be called after each entry, which has taken up the time before it. */
  restart(board?: Timekeeper['board']): void {
    this.#timekeeper.restart(board);
    this.#listener.onTick();
    clearTimeout(this.#expiry);
    if (this.ticking?.event !== 'wait') return;
    this.#expiry = setTimeout(() => this.#expire(), (this.#game.state.clock + EXPIRY_MARGIN_SECONDS) * 1000);
  }

  startByHand(): void {
    const outcome = applyAll(this.#game.state, [{ type: 'board', seconds: 0 }]);
    if (!outcome.ok) throw new Refusal(cite(outcome.reason, outcome.rules));
    this.settle();
    this.restart('on-by-hand');
  }

  /** Stops counting the board's seconds until they are entered, whether a person was timing them or the camera. */
  hold(byHand: boolean): void {
    if (byHand !== this.isOnByHand) return;
    this.#timekeeper.hold();
    this.#listener.onTick();
  }

  /** The referee has got as far as `time`. */
  see(time: number): void {
    this.#outages.see(time);
    if (this.#timekeeper.see(time, this.#game.state.clock)) this.#listener.onTick();
  }

  /** Follows the board by the referee's reports, and returns what to record in place of this one. */
  follow(report: Report): Report[] {
    const { board, isHeld } = this.#timekeeper;
    if (report.kind === 'whistle') this.hold(false);
    if (isEntry(report)) this.settle();
    if (report.kind === 'phase' && board !== 'on-by-hand' && !(isHeld && report.phase === 'dead-ball')) {
      const seen = report.phase === 'board-on' ? 'seen-on' : 'off';
      if (seen !== board || isHeld) {
        this.settle();
        this.restart(seen);
      }
    }
    return this.#outages.correct(report, this.#game.state);
  }

  close(): void {
    clearTimeout(this.#expiry);
  }

  #expire(): void {
    try {
      this.settle();
    } catch (error) {
      this.#listener.onFail(error);
    }
  }
}
