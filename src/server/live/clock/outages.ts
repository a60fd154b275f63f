import type { Entered, Report } from '../../../officiating/report.ts';
import type { GameState } from '../../../rules/index.ts';

/** A shorter gap in the picture is a few lost frames, through which the board is taken to have run on. */
export const OUTAGE_SECONDS = 1;
/** What players may say that the board ran for, unseen. Few plays last longer. */
const LIKELY_SECONDS = [2, 5, 10];

/** BASE-17, BASE-31: only seconds that were seen come off the clock. The players are asked about the rest. */
export class Outages {
  #lastSeen: number | undefined;
  #isBoardOn = false;
  #unseenSeconds = 0;
  /** What was taken off the last run of the board, which a revision may count again. */
  #takenOff = 0;

  /** The referee has got as far as `time`. */
  see(time: number): void {
    const gap = time - (this.#lastSeen ?? time);
    if (this.#isBoardOn && gap >= OUTAGE_SECONDS) this.#unseenSeconds += gap;
    this.#lastSeen = time;
  }

  /** What to record in place of a report. */
  correct(report: Report, { settings, clock }: GameState): Report[] {
    if (report.kind === 'phase') {
      if (!this.#isBoardOn) this.#unseenSeconds = 0;
      if (report.phase === 'board-on' && !this.#isBoardOn) this.#takenOff = 0;
      this.#isBoardOn = report.phase === 'board-on';
    }
    if (report.kind === 'revision')
      return [{ ...report, entries: report.entries.map((entry) => this.#revised(entry)) }];
    const unseen = this.#unseenSeconds;
    const ran = report.kind === 'events' && report.events.find((event) => event.type === 'board');
    if (report.kind !== 'events' || !ran || unseen === 0) return [report];
    this.#unseenSeconds = 0;
    this.#takenOff = unseen;
    const seconds = without(unseen, ran.seconds);
    const seen = { ...report, events: report.events.map((event) => (event === ran ? { ...ran, seconds } : event)) };
    if (settings.timing !== 'timed' || clock <= seconds) return [seen];

    const whole = Math.min(Math.round(unseen), Math.ceil(clock));
    const more = [...LIKELY_SECONDS.filter((each) => each < whole), whole].map((seconds) => ({
      label: `${seconds} s more`,
      events: [{ type: 'board', seconds } as const],
    }));
    const text = `The picture was lost for ${Math.round(unseen)} s with the board on. How much longer did the play last?`;
    const question = { text, answers: [{ label: 'No longer', events: [] }, ...more], assumed: true };
    return [seen, { kind: 'question', time: report.time, frame: report.frame, question }];
  }

  #revised(entry: Entered): Entered {
    if (entry.kind !== 'events') return entry;
    const events = entry.events.map((event) =>
      event.type === 'board' ? { ...event, seconds: without(this.#takenOff, event.seconds) } : event,
    );
    return { ...entry, events };
  }
}

/** A count that is shorter than the outage cannot have included it. */
const without = (unseen: number, seconds: number): number =>
  Math.round(100 * (seconds >= unseen ? seconds - unseen : seconds)) / 100;
