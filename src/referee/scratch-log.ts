import { eventsOf, isEntry, type Report } from '../officiating/report.ts';
import { applyAll, type GameState } from '../rules/index.ts';
import { betweenPlays } from '../rules/sequence.ts';
import type { Log } from './referee.ts';

/** A log outside any game, for a clip that starts from a given state. A revision leaves no trace in it. */
export class ScratchLog implements Log {
  state: GameState;
  /** Of the `figures` reports only the latest is kept. */
  reports: Report[] = [];
  readonly #start: GameState;

  constructor(start: GameState) {
    this.#start = this.state = start;
  }

  record(report: Report): void {
    if (report.kind === 'revision') {
      const entries = this.reports.filter(isEntry);
      const withdrawn: Report[] = entries.slice(entries.length - report.withdrawn);
      const { frame, time } = report;
      this.reports = this.reports.filter((each) => !withdrawn.includes(each));
      this.reports.push(...report.entries.map((entry) => ({ ...entry, frame, time })));
    } else this.reports = [...this.reports.filter(({ kind }) => kind !== 'figures' || report.kind !== kind), report];
    if (report.kind === 'revision' || isEntry(report)) this.state = this.#count();
  }

  #count(): GameState {
    return this.reports.filter(isEntry).reduce((state, entry) => {
      const events = eventsOf(entry);
      const outcomes = [applyAll(state, events), applyAll(betweenPlays(state), events)];
      return outcomes.find((outcome) => outcome.ok)?.state ?? state;
    }, this.#start);
  }
}
