import { toBoard } from '../../calibration/camera.ts';
import { distance, mmPerYard } from '../../calibration/units.ts';
import { median } from '../../maths/statistics.ts';
import type { Sighting } from '../../observations/sighting.ts';
import { attacks } from '../../rules/index.ts';
import type { PassSetting } from './setting.ts';

/** A passer's arm gives 1200 mm/s or more, of which a bounce keeps half. A dropped or nudged ball has less. */
const LEAST_SPEED_MM_PER_S = 500;
/** About a base's length. */
const LEAST_TRAVEL_MM = 30;
/** A ball that hits someone at once has been seen at speed by then. */
const EARLY_S = 0.11;
/** A ball that starts this far beyond the linemen is being tossed back to the passer (PASS-19). */
const TOSSED_BACK_YARDS = 15;
const LEAST_STREAKS = 3;

/** Whether a sighting left from behind the line, fast enough and far enough to have been thrown. */
export function wasThrown({ streaks, launch }: Sighting, { table, figures, state }: PassSetting): boolean {
  const { camera, field } = table;
  if (streaks.length < LEAST_STREAKS) return false;
  const track = streaks.map(({ time, from, to }) => ({ time, from: toBoard(camera, from), to: toBoard(camera, to) }));
  const first = track[0]!;
  const line = median(figures.filter(({ role }) => role === 'lineman').map(({ centre }) => centre.x));
  const downfield = (first.from.x - line) * (attacks(state) === 'right' ? 1 : -1);
  if (downfield > TOSSED_BACK_YARDS * mmPerYard(field)) return false;
  // The first streak comes within two frames of the launch, and may be the only one before a hit.
  const start = launch ? toBoard(camera, launch) : first.from;
  const leftFast = distance(start, first.to) / (2 * (track[1]!.time - first.time)) > LEAST_SPEED_MM_PER_S;
  const fast = track.slice(1).some(({ time, to }, i) => {
    const last = track[i]!;
    return last.time - first.time < EARLY_S && distance(last.to, to) / (time - last.time) > LEAST_SPEED_MM_PER_S;
  });
  return (leftFast || fast) && track.some(({ to }) => distance(start, to) > LEAST_TRAVEL_MM);
}

/** A throw that meets nobody goes farther than this. A ball that slips off the passer can start fast, but does not. */
const SHORTEST_MISS_MM = 80;

export function fellShort({ streaks, launch }: Sighting, { camera }: PassSetting['table']): boolean {
  const start = toBoard(camera, launch ?? streaks[0]!.from);
  return streaks.every(({ to }) => distance(start, toBoard(camera, to)) < SHORTEST_MISS_MM);
}
