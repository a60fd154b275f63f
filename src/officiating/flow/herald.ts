import type { Lineup } from '../../vision/bases/lineup.ts';
import type { Figure } from '../figure.ts';
import type { Offer, Phase } from '../report.ts';
import type { Instant, Scoresheet } from './scoresheet.ts';
import type { View } from './view.ts';

/** Often enough for marks on a live picture to keep up with running figures. */
const FIGURES_SECONDS = 0.1;
/** With the board off, figures move only by hand. */
const RESTING_FIGURES_SECONDS = 0.5;
/** A play's clip starts this long before the snap or the kick. */
const LEAD_IN_SECONDS = 1;
/** A kick is ruled on at most this long after it was made. */
const HISTORY_SECONDS = 10;

/** Keeps whoever is watching up to date, saying each thing only when it changes. */
export class Herald {
  readonly #sheet: Scoresheet;
  readonly #view: View;
  #phase = '';
  #lineup: Lineup | undefined;
  #drawn = -Infinity;
  #lost: string | undefined;
  #instants: Instant[] = [];

  constructor(sheet: Scoresheet, view: View) {
    this.#sheet = sheet;
    this.#view = view;
  }

  announce(phase: Phase, lineup: Lineup | undefined, carrier: Figure | undefined, offer?: Offer): void {
    const sheet = this.#sheet;
    const { time } = sheet.now;
    this.#instants.push(sheet.now);
    if (time - this.#instants[0]!.time > HISTORY_SECONDS) this.#instants.shift();

    const lost = this.#view.lost?.message;
    if (lost && !this.#lost) sheet.note(lost);
    this.#lost = lost;

    const said = `${phase} ${offer?.why}`;
    if (said !== this.#phase) sheet.say({ kind: 'phase', phase, ...(offer && { offer }) });
    const due = time - this.#drawn >= (phase === 'board-on' ? FIGURES_SECONDS : RESTING_FIGURES_SECONDS);
    if (due || said !== this.#phase || lineup !== this.#lineup) {
      const { camera } = this.#view.table;
      sheet.say({ kind: 'figures', figures: lineup?.figures ?? [], carrier: carrier?.id, camera });
      this.#drawn = time;
    }
    this.#phase = said;
    this.#lineup = lineup;
  }

  repeatFigures(): void {
    this.#drawn = -Infinity;
  }

  /** A clip can start no earlier than this frame. */
  cut(): void {
    this.#instants = [];
  }

  /** Where the clip of a play that began at `time` should start. */
  leadIn(time: number): Instant {
    return this.#instants.find((instant) => instant.time >= time - LEAD_IN_SECONDS) ?? this.#sheet.now;
  }
}
