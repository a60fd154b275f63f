import type { GameEvent, GameState } from '../../rules/index.ts';
import { applyAll, betweenPlays } from '../../rules/sequence.ts';
import type { Answer, Call } from '../call.ts';
import type { Report, Said } from '../report.ts';

export type Instant = Pick<Report, 'time' | 'frame'>;

/** The referee's own copy of the game, and what it has yet to report. */
export class Scoresheet {
  state: GameState;
  now: Instant = { time: 0, frame: 0 };
  /** Nobody is there to answer, so each question goes on with its likeliest answer. */
  readonly unattended: boolean;
  /** A question about the play under way is waiting for the table. */
  asking = false;
  /** When the board last ran, or the recording was last cut. */
  idleSince = 0;
  readonly #reports: Report[] = [];
  readonly #noted = new Set<string>();

  constructor(state: GameState, unattended: boolean) {
    this.state = state;
    this.unattended = unattended;
  }

  say(report: Said): void {
    this.#reports.push({ ...report, ...this.now });
  }

  /** Says each thing once in a play. */
  note(text: string): void {
    if (!this.#noted.has(text)) this.say({ kind: 'note', text });
    this.#noted.add(text);
  }

  /** The state that `events` would lead to, if the rules allow them. */
  after(events: readonly GameEvent[]): GameState | undefined {
    const outcome = applyAll(this.state, events);
    return outcome.ok ? outcome.state : undefined;
  }

  /** Reports events that need no call. Those that the rules have no use for now are dropped. */
  record(...events: GameEvent[]): void {
    const after = this.after(events);
    if (!after || events.length === 0) return;
    this.state = after;
    this.say({ kind: 'events', events });
  }

  /** BASE-17: a running clock counts the time between downs. At the table the server keeps it, by the wall clock. */
  wait(until: number): void {
    const seconds = Math.min(Math.round(until - this.idleSince), this.state.clock);
    if (this.unattended && this.state.clockRunning && seconds > 0) this.record({ type: 'wait', seconds });
  }

  /** Makes a call or, if it is in doubt and not a throw, puts it to the table (BASE-31). */
  call(call: Call): void {
    if (call.events.length === 0) {
      this.ask(call.seen, call.answers, { call });
      return;
    }
    this.state = this.after(call.events) ?? this.state;
    this.say({ kind: 'call', call });
  }

  /** `assumed` goes on with the first answer, for when play has moved on and cannot wait. */
  ask(text: string, offered: readonly Answer[], about: { call?: Call; assumed?: boolean } = {}): void {
    const { call, assumed = this.unattended } = about;
    const answers = offered.filter(({ events }) => this.after(events));
    if (assumed) this.state = this.after(answers[0]?.events ?? []) ?? this.state;
    this.asking = !assumed;
    this.say({ kind: 'question', question: { text, answers, assumed, ...(call && { call }) } });
  }

  /** The next play has begun. One left open is counted as the game's log will count it. */
  turnPage(): void {
    this.state = betweenPlays(this.state);
    this.asking = false;
    this.#noted.clear();
  }

  /** Hands over the reports made since it was last called. */
  drain(): Report[] {
    return this.#reports.splice(0);
  }
}
