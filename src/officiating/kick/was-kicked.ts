import { steps } from '../../maths/statistics.ts';
import { apart } from '../../vision/ball/pixels.ts';
import { middleOfStreak, type Sighting } from '../../vision/ball/sighting.ts';
import { fitFlights } from '../../vision/flight/flight.ts';
import type { Setting } from '../../vision/flight/scene.ts';

/** A punt or a field goal keeps this share of its speed for this many seconds. Most throws have hit something by then. */
const HANG = { share: 0.5, seconds: 0.2 };
/** Speeds are taken over this many seconds. */
const SPAN_S = 0.03;
/** A kick climbs at least this many mm: over every helmet, and then some. */
const LEAST_CLIMB_MM = 60;
/** No tee is this high. */
const HIGHEST_TEE_MM = 18;

/** Whether a ball that was taken for a throw left from a tee instead, as on a punt that nobody declared. */
export function wasKicked(sighting: Sighting, { table, figures }: Omit<Setting, 'launch'>): boolean {
  if (!hangs(sighting)) return false;
  const [flight] = fitFlights(sighting, { table, figures, launch: 'kick' });
  if (!flight || flight.unexplained.length > 1) return false;
  const landing = flight.contacts[0]?.time ?? flight.until;
  const heights = steps(flight.from, landing, 0.01).map((time) => flight.at(time).z);
  return heights[0]! < HIGHEST_TEE_MM && Math.max(...heights) - heights[0]! > LEAST_CLIMB_MM;
}

function hangs({ streaks }: Sighting): boolean {
  const speedFrom = (time: number): number => {
    const from = streaks.find((streak) => streak.time >= time);
    const to = from && streaks.find((streak) => streak.time > from.time + SPAN_S);
    return from && to ? apart(middleOfStreak(from), middleOfStreak(to)) / (to.time - from.time) : 0;
  };
  const start = streaks[0]!.time;
  return speedFrom(start + HANG.seconds - 2 * SPAN_S) > HANG.share * speedFrom(start);
}
