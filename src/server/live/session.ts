import type { WebSocket } from 'ws';
import type { Game } from '../../game/game.ts';
import type { Entry } from '../../game/play.ts';
import type { Phase, Report } from '../../officiating/report.ts';
import { Refusal } from '../../refusal.ts';
import { cite, describeState, type GameEvent } from '../../rules/index.ts';
import { applyAll } from '../../rules/sequence.ts';
import type { Context } from '../context.ts';
import { explain } from '../failure.ts';
import type { GameView } from './messages.ts';
import { isEntry } from './referee/reports.ts';
import { Watch } from './referee/watch.ts';
import { Screens } from './screens.ts';
import { Timekeeper } from './timekeeper.ts';
import { announcement, gameView, withLeadIn } from './view.ts';

/** A game being played: its screens, its clock and its referee. Whatever a screen is shown has been saved first. */
export class Session {
  readonly game: Game;
  readonly screens = new Screens();
  readonly watch: Watch;
  readonly #context: Context;
  readonly #timekeeper = new Timekeeper();
  readonly #release: () => void;
  #expiry: NodeJS.Timeout | undefined;
  /** The change being made is a timeout and nothing else. */
  #isTimeout = false;

  constructor(context: Context, id: string) {
    const held = context.games.hold(id);
    this.#context = context;
    this.game = held.game;
    this.watch = new Watch(context.feed, this.game, this.screens, {
      record: (report) => this.#record(report),
      onBlind: () => this.#followBoard(undefined),
    });
    const unfollow = context.games.onChange(id, () => {
      // A timeout is no account of a play, so the calls still to come stand.
      if (this.#isTimeout) this.watch.brief();
      else this.watch.overtake();
      this.#publish();
    });
    this.#release = () => {
      unfollow();
      held[Symbol.dispose]();
    };
    this.#publish();
  }

  get view(): GameView {
    return gameView(this.game, this.#timekeeper.ticking(this.game.state));
  }

  join(socket: WebSocket): void {
    this.screens.add(socket, [{ kind: 'game', game: this.view }, ...this.watch.display.greeting]);
  }

  enter(events: readonly GameEvent[]): void {
    this.#enterWait(events);
    const ran = this.#timekeeper.owed(this.game.state, events).filter(({ type }) => type === 'board');
    this.#isTimeout = events.every(({ type }) => type === 'timeout');
    try {
      this.#announce(this.#change(() => this.game.enter([...ran, ...events])));
    } finally {
      this.#isTimeout = false;
    }
  }

  /** Times the board by hand. Its seconds are entered when it stops, or with the result if that comes first. */
  switchBoard(on: boolean): void {
    const { state } = this.game;
    if (on === (this.#timekeeper.board === 'on-by-hand')) return;
    if (on) {
      const outcome = applyAll(state, [{ type: 'board', seconds: 0 }]);
      if (!outcome.ok) throw new Refusal(cite(outcome.reason, outcome.rules));
      this.#enterWait();
    }
    const ran = on ? [] : this.#timekeeper.owed(state);
    if (ran.length > 0) this.#change(() => this.game.enter(ran));
    this.#timekeeper.restart(on ? 'on-by-hand' : 'off');
    this.#publish();
  }

  answer(entryId: number, answer: number | readonly GameEvent[]): void {
    const given = typeof answer === 'number' ? answer : withLeadIn(this.game.entry(entryId), answer);
    this.#announce(this.#change(() => this.game.answer(entryId, given)));
  }

  overrule(entryId: number, events: readonly GameEvent[], note?: string): void {
    this.#announce(this.#change(() => this.game.overrule(entryId, withLeadIn(this.game.entry(entryId), events), note)));
  }

  step(way: 'undo' | 'redo'): void {
    this.#change(() => this.game[way]());
    const text = `${way === 'undo' ? 'Undone' : 'Restored'}. ${describeState(this.game.state)}.`;
    this.screens.send({ kind: 'announce', text, interrupts: true });
  }

  async close(): Promise<void> {
    await this.watch.stop();
    clearTimeout(this.#expiry);
    this.#release();
  }

  #change<Result>(work: () => Result): Result {
    return this.#context.games.change(this.game.id, () => {
      const result = work();
      this.#timekeeper.restart();
      return result;
    });
  }

  #announce(entry: Entry): void {
    const text = announcement(entry);
    // A new call or a person's word makes whatever is still being said out of date.
    if (text)
      this.screens.send({ kind: 'announce', text, interrupts: entry.by === 'person' || entry.call !== undefined });
  }

  #record(report: Report): ReturnType<Game['record']> {
    if (report.kind === 'phase') this.#followBoard(report.phase);
    if (report.kind === 'whistle') {
      this.#timekeeper.whistle();
      this.#publish();
    }
    if (isEntry(report)) this.#enterWait();
    const saved = this.game.record(report);
    if (saved?.entry) this.#timekeeper.restart();
    if (saved) this.#publish();
    if (saved?.entry) this.#announce(saved.entry);
    return saved;
  }

  /** Runs the clock on show while the camera sees the board on. No phase means that it has stopped watching. */
  #followBoard(phase: Phase | undefined): void {
    const { board } = this.#timekeeper;
    const seen = phase === 'board-on' ? 'seen-on' : 'off';
    if (board === seen || board === 'on-by-hand' || (board === 'whistled' && phase === 'dead-ball')) return;
    this.#enterWait();
    this.#timekeeper.restart(seen);
    this.#publish();
  }

  /** Enters the time that a running clock has counted between downs. */
  #enterWait(next?: readonly GameEvent[]): void {
    const waited = this.#timekeeper.owed(this.game.state, next).filter(({ type }) => type === 'wait');
    if (waited.length === 0) return;
    const entry = this.game.enter(waited);
    this.#timekeeper.restart();
    this.#publish();
    this.#announce(entry);
    // Only the end of a quarter is ruled on, and only that changes what the referee looks for.
    if (entry.rulings.length > 0) this.watch.brief();
  }

  #publish(): void {
    const { view } = this;
    this.screens.send({ kind: 'game', game: view });
    clearTimeout(this.#expiry);
    if (view.ticking?.event !== 'wait') return;
    // A little past the end, so that rounding cannot leave a tenth on the clock.
    this.#expiry = setTimeout(() => this.#expire(), (view.state.clock - view.ticking.seconds + 0.2) * 1000);
  }

  #expire(): void {
    try {
      this.#enterWait();
    } catch (error) {
      this.screens.send({ kind: 'refused', error: explain(error).error });
    }
  }
}
