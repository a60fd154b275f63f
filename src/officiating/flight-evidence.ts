import { type Camera, toPixel } from '../calibration/camera.ts';
import type { Rig } from '../calibration/table.ts';
import type { Flight } from '../flight/flight.ts';
import { middleOfStreak, type Sighting } from '../observations/sighting.ts';
import type { Evidence } from './call.ts';

/** A flight as it is stored with a call: the ball in each frame that the flight explains, and its contacts. */
export function flightEvidence(
  flight: Flight,
  sighting: Sighting,
  camera: Camera,
): Pick<Evidence, 'ball' | 'contacts'> {
  const streaks = new Map(sighting.streaks.map((streak) => [streak.frame, streak]));
  const times = new Map(sighting.exposures.map(({ frame, time }) => [frame, time]));
  for (const { frame, time } of sighting.streaks) times.set(frame, time);
  const last = sighting.streaks.reduce((a, b) =>
    Math.abs(b.time - flight.until) < Math.abs(a.time - flight.until) ? b : a,
  );
  return {
    ball: [...times]
      .filter(([frame, time]) => (time >= flight.from || streaks.has(frame)) && time <= last.time)
      .sort(([a], [b]) => a - b)
      .map(([frame, time]) => {
        const at = flight.at(time);
        const streak = streaks.get(frame);
        // The rolling shutter shows the ball a little before or after the frame's time, so a streak is the truer pixel.
        const pixel = streak ? middleOfStreak(streak) : toPixel(camera, at, at.z);
        return { frame, time, pixel, at, heightErrorMm: flight.errorAt(time).z };
      }),
    contacts: flight.contacts.map(({ time, with: met, at, figure }) => ({
      time,
      with: met,
      at,
      ...(figure !== undefined && { figure }),
    })),
  };
}

/** What was known of the equipment, and what is known after a `flight` that was followed beyond doubt. */
export const equipmentEvidence = ({ equipment }: Rig, flight?: Flight): Pick<Evidence, 'equipment' | 'learned'> => ({
  ...(equipment && { equipment }),
  ...(flight && { learned: { ...equipment, ...flight.sizes() } }),
});
