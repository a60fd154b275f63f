// Slow motion with no tag turns a hard throw into a soft one that hardly falls. Only gravity tells them apart.
import { distance } from '../calibration/units.ts';
import type { Sighting } from '../observations/sighting.ts';
import { type Flight, fitFlights } from './flight.ts';
import type { Setting } from './measurements.ts';

/** In mm/s. A passer's arm gives 1200 or more, and hardly ever twice the `suspect` speed. */
const SPEED = { least: 950, suspect: 1800, usual: 2700 };
/** In nats: hardly a file in a thousand is slowed and says nothing of it. */
const CLEARLY_BETTER = 7;

/** Whether the ball is too slow for any throw, or `flight` is far outdone by one fitted to a faster clock. */
export function seemsSlowed(flight: Flight, sighting: Sighting, setting: Setting): boolean {
  const [from, to] = [flight.at(flight.from), flight.at(flight.from + 0.001)];
  const speed = 1000 * Math.hypot(distance(from, to), to.z - from.z);
  if (speed < SPEED.least || speed > SPEED.suspect) return speed < SPEED.least;
  const times = Math.max(2, Math.round(SPEED.usual / speed));
  const hastened = <Timed extends { time: number }>(all: readonly Timed[]): Timed[] =>
    all.map((each) => ({ ...each, time: each.time / times }));
  // Evidence can be compared only between fits to the same streaks.
  const streaks = hastened(sighting.streaks.slice(0, flight.streaks));
  const [faster] = fitFlights({ ...sighting, streaks, exposures: hastened(sighting.exposures) }, setting);
  return faster?.streaks === flight.streaks && faster.evidence > flight.evidence + CLEARLY_BETTER;
}
