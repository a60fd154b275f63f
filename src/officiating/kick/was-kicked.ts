import { steps } from '../../maths/statistics.ts';
import { apart } from '../../vision/ball/pixels.ts';
import { middleOfStreak, type Sighting } from '../../vision/ball/sighting.ts';
import { fitFlights } from '../../vision/flight/flight.ts';
import type { Setting } from '../../vision/flight/scene.ts';

/** A punt or a field goal keeps this share of its speed for this many seconds. Most throws have hit something by then. */
const HANG = { share: 0.5, seconds: 0.2 };
/** Speeds are taken over this many seconds. */
const SPAN_S = 0.03;
/** In mm: a kick starts below any passer's hand and climbs over every helmet. */
const KICK = { startsBelow: 35, climbs: 60 };

/** Whether a ball that was taken for a throw left from a tee instead, as on a punt that nobody declared. */
export function wasKicked(sighting: Sighting, { table, figures }: Omit<Setting, 'launch'>): boolean {
  if (!hangs(sighting)) return false;
  // Fitted as a throw, so it is the picture and not the prior that puts its start on the ground.
  const [flight] = fitFlights(sighting, { table, figures, launch: 'throw' });
  if (!flight) return false;
  const landing = flight.contacts[0]?.time ?? flight.until;
  const heights = steps(flight.from, landing, 0.01).map((time) => flight.at(time).z);
  const climb = Math.max(...heights) - heights[0]!;
  return climb > KICK.climbs && (heights[0]! < KICK.startsBelow || climb > 1.5 * KICK.climbs);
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
