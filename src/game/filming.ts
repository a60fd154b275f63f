import type { Report } from '../officiating/report.ts';
import type { Footage } from './log-format.ts';

/** Gathers what the referee says of a play that is no ruling, and so is saved only once, with the play's span. */
export class Filming {
  #seen: Pick<Footage, 'notes' | 'camera'> = { notes: [] };

  /** Returns the play's footage when the report ends it. */
  see(report: Report): Footage | undefined {
    const seen = this.#seen;
    if (report.kind === 'note' && !seen.notes.includes(report.text)) seen.notes.push(report.text);
    if (report.kind === 'figures') seen.camera = report.camera;
    if (report.kind !== 'play-over') return undefined;
    this.#seen = { notes: [], camera: seen.camera };
    return { from: report.from, to: { frame: report.frame, time: report.time }, carrier: report.carrier, ...seen };
  }
}
