import { pixelsApart } from '../../calibration/units.ts';
import { fitFlights } from '../../flight/flight.ts';
import type { Setting } from '../../flight/measurements.ts';
import { steps } from '../../maths/statistics.ts';
import { middleOfStreak, type Sighting } from '../../observations/sighting.ts';

/** A punt or a field goal keeps this share of its speed for this many seconds. Most throws have hit something by then. */
const HANG = { share: 0.5, seconds: 0.2 };
/** Speeds are taken over this many seconds. */
const SPAN_S = 0.03;
/** In mm. A lobbed pass may climb as far as a low kick, but never as far as a `high` one. */
const CLIMB = { low: 60, high: 90 };
/** No passer lets go this low, in mm. */
const BELOW_ANY_HAND = 35;

/** Whether a ball that was taken for a throw left from a tee instead, as on a punt that nobody declared. */
export function wasKicked(sighting: Sighting, { table, figures }: Omit<Setting, 'launch'>): boolean {
  if (!hangs(sighting)) return false;
  // Fitted as a throw, so that it is the picture and not the prior that makes it a kick.
  const [flight] = fitFlights(sighting, { table, figures, launch: 'throw' });
  if (!flight) return false;
  const arc = steps(flight.from, flight.contacts[0]?.time ?? flight.until, 0.01).map((time) => flight.at(time));
  const start = flight.at(flight.from).z;
  const climb = Math.max(...arc.map(({ z }) => z)) - start;
  const { lengthMm, endZoneMm } = table.field;
  const overEndLine = arc.some(({ x }) => x < -endZoneMm || x > lengthMm + endZoneMm);
  return climb > CLIMB.high || (climb > CLIMB.low && (start < BELOW_ANY_HAND || overEndLine));
}

function hangs({ streaks }: Sighting): boolean {
  const speedFrom = (time: number): number => {
    const from = streaks.find((streak) => streak.time >= time);
    const to = from && streaks.find((streak) => streak.time > from.time + SPAN_S);
    return from && to ? pixelsApart(middleOfStreak(from), middleOfStreak(to)) / (to.time - from.time) : 0;
  };
  const start = streaks[0]!.time;
  return speedFrom(start + HANG.seconds - 2 * SPAN_S) > HANG.share * speedFrom(start);
}
