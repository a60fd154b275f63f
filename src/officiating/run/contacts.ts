import type { Field } from '../../calibration/table.ts';
import type { Settings } from '../../rules/index.ts';
import type { Figure } from '../figure.ts';
import { fromOpponent, fromWall, isSureOfSide, mayOppose } from './clearance.ts';
import { type Encounter, type GapReading, weigh } from './encounter.ts';
import type { RunEnding, Suspicion } from './ending.ts';
import type { RunMoment } from './moment.ts';

/** Readings are kept from this near, so that the speed of the approach is known. */
const APPROACH_MM = 30;
/** Only so near is an approach worth weighing. */
const CLOSE_MM = 5;
const KEPT_SECONDS = 1.2;
const WALL = -1;

/** Follows the carrier's approaches to opponents and to the wall. */
export class Contacts {
  readonly #field: Field;
  readonly #tackle: Settings['tackle'];
  readonly #approaches = new Map<number, GapReading[]>();
  readonly #past: Suspicion[] = [];

  constructor(field: Field, { tackle }: Settings) {
    this.#field = field;
    this.#tackle = tackle;
  }

  /** Takes a moment in which the carrier was measured. */
  see(moment: RunMoment, carrier: Figure): void {
    this.#note(WALL, { moment, carrier, clearance: fromWall(this.#field, carrier) });
    for (const opponent of moment.figures) {
      if (!moment.measured.has(opponent.id) || !mayOppose(carrier, opponent)) continue;
      this.#note(opponent.id, { moment, carrier, opponent, clearance: fromOpponent(this.#tackle, carrier, opponent) });
    }
  }

  /** The certain contacts and the doubtful ones so far, earliest first. */
  review(hasStopped = false): { certain: RunEnding[]; suspected: Suspicion[] } {
    const certain: RunEnding[] = [];
    const current: Suspicion[] = [];
    for (const [id, readings] of this.#approaches) {
      if (readings.every(({ clearance }) => clearance.mm > CLOSE_MM)) continue;
      const encounter = weigh(readings, hasStopped);
      const ending = endingOf(encounter);
      const known = !ending.tackler || isSureOfSide(ending.tackler);
      if (encounter.outcome === 'touched' && known) certain.push(ending);
      else if (encounter.outcome !== 'clear') {
        const doubt = id === WALL ? 'near-wall' : known ? 'near-contact' : 'unsure-team';
        const opposed = ending.tackler?.side !== ending.carrier.side;
        const suspicion: Suspicion = { doubt, ending, likely: opposed && encounter.gapMm < encounter.bandMm / 3 };
        const fading = readings.at(-1)!.moment.time - ending.moment.time > KEPT_SECONDS / 2;
        (fading ? this.#past : current).push(suspicion);
        if (fading) this.#approaches.set(id, readings.slice(-1));
      }
    }
    const byTime = (a: RunEnding, b: RunEnding): number => a.moment.time - b.moment.time;
    return {
      certain: certain.sort(byTime),
      suspected: [...this.#past, ...current].sort((a, b) => byTime(a.ending, b.ending)),
    };
  }

  #note(id: number, reading: GapReading): void {
    if (reading.clearance.mm > APPROACH_MM) return;
    const recent = (this.#approaches.get(id) ?? []).filter(
      ({ moment }) => reading.moment.time - moment.time < KEPT_SECONDS,
    );
    this.#approaches.set(id, [...recent, reading]);
  }
}

function endingOf({ at: { moment, carrier, opponent, clearance }, gapMm, bandMm }: Encounter): RunEnding {
  const margin = {
    of: opponent ? 'the gap between the bases' : 'the gap to the wall',
    mm: gapMm,
    bandMm,
    at: clearance.at,
  };
  return { ends: opponent ? 'tackle' : 'wall', moment, carrier, tackler: opponent, margin };
}
