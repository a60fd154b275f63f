import { distance } from '../calibration/units.ts';
import type { Figure } from '../officiating/figure.ts';
import type { Report } from '../officiating/report.ts';
import type { Footage } from './log-format.ts';

/** Less than half a base's width, so that it is no other figure. */
const STAYED_MM = 8;

/** Gathers what the referee says of a play that is no ruling, and so is saved only once, with the play's span. */
export class Filming {
  #seen: Pick<Footage, 'notes' | 'camera'> = { notes: [] };
  #snapped = false;
  /** The figures as the last play left them, at this one's line-up, and as they were last seen. */
  #figures: Record<'left' | 'linedUp' | 'latest', readonly Figure[]> = { left: [], linedUp: [], latest: [] };

  /** Returns the play's footage when the report ends it. */
  see(report: Report): Footage | undefined {
    const seen = this.#seen;
    if (report.kind === 'note' && !seen.notes.includes(report.text)) seen.notes.push(report.text);
    if (report.kind === 'figures') seen.camera = report.camera;
    if (report.kind === 'phase') this.#snapped = report.phase !== 'set-up' && report.phase !== 'set';
    if (report.kind === 'figures' && report.figures.length > 0) {
      this.#figures.latest = report.figures;
      if (!this.#snapped) this.#figures.linedUp = report.figures;
    }
    if (report.kind !== 'play-over') return undefined;
    const { left, linedUp, latest } = this.#figures;
    // A new referee gives out the same ids afresh, so an id alone is not enough.
    const followed = linedUp.flatMap(({ id, centre }) =>
      left.some((was) => was.id === id && distance(was.centre, centre) < STAYED_MM) ? id : [],
    );
    this.#figures = { left: latest, linedUp: [], latest: [] };
    this.#seen = { notes: [], camera: seen.camera };
    return {
      from: report.from,
      to: { frame: report.frame, time: report.time },
      carrier: report.carrier,
      ...seen,
      ...(followed.length > 0 && { followed }),
    };
  }
}
