// A light touch on a second figure can leave no trace of its own, so no fit can rule it out. Only distance can.
import { toBoard } from '../../calibration/camera.ts';
import { distance, type Point3 } from '../../calibration/units.ts';
import { fromOutline } from '../../flight/base-edge.ts';
import type { Contact, Flight } from '../../flight/flight.ts';
import { steps, sum } from '../../maths/statistics.ts';
import { explainedTimes } from './gaps.ts';
import type { Throw } from './setting.ts';

/** Two hits this close together cannot be put in order, by eye or by camera. */
const AT_ONCE_S = 0.025;
/** From a figure's centre: his helmet, his shoulders or an arm, each with the ball, and a margin beyond that. */
const REACH_MM = { helmet: 7, trunk: 11, arm: 20, margin: 25 };
const HEIGHT_MM = { ankles: 12, shoulders: 28, overhead: 45 };
/** The chance of a second hit that counts as a doubt, for a neighbour within the margin and for one outside it. */
const SECOND_HIT_CHANCE = { close: 0.005, otherwise: 0.02 };
/** More than one frame is missing from a gap this long at 60 fps, and one at 30. */
const BLIND_S = 0.045;
/** Several times as far as a passer's arm carries the ball. */
const DETACHED_MM = 40;
const STEP_S = 0.002;

const placesBelow = (flight: Flight, mm: number, from: number, to: number): Point3[] =>
  steps(from, to, STEP_S)
    .map((time) => flight.at(time))
    .filter(({ z }) => z < mm);

export function mayHaveHitTwo(flight: Flight, hit: Contact, { sighting, camera, figures, flights }: Throw): boolean {
  const others = figures.filter(({ id }) => id !== hit.figure);
  const passesWithin = (mm: number, below: number, from: number, to: number): boolean =>
    placesBelow(flight, below, from, to).some((ball) => others.some(({ centre }) => distance(centre, ball) < mm));
  const nearest = Math.min(...others.map(({ centre }) => distance(centre, hit.at)));
  if (nearest < REACH_MM.arm) return true;
  const justBefore = hit.time - AT_ONCE_S / 2;
  if (passesWithin(REACH_MM.trunk, HEIGHT_MM.shoulders, justBefore, hit.time)) return true;

  const seen = explainedTimes(sighting, flight);
  const [last, next] = [seen.findLast((time) => time <= hit.time)!, seen.find((time) => time > hit.time)!];
  if (next - last > BLIND_S && passesWithin(REACH_MM.arm, HEIGHT_MM.overhead, last, next)) return true;

  // Nothing is known of the ball's course before its first streak, so a touch there would not show.
  if (seen[0]! - flight.from > AT_ONCE_S && passesWithin(REACH_MM.arm, HEIGHT_MM.shoulders, flight.from, seen[0]!))
    return true;

  // A helmet turns the ball only a little. That shows only against a course that two streaks have already set.
  if (passesWithin(REACH_MM.helmet, HEIGHT_MM.overhead, justBefore, Math.min(seen[1]!, hit.time))) return true;

  // A flight that does not start where the ball was seen to wait may start where somebody else turned it.
  const start = flight.at(flight.from);
  const isDetached = sighting.launch && distance(toBoard(camera, sighting.launch, start.z), start) > DETACHED_MM;
  if (isDetached && others.some(({ centre }) => distance(centre, start) < DETACHED_MM)) return true;

  const hitsTwo = ({ contacts }: Flight): boolean => {
    const [first, ...later] = contacts.filter(({ figure }) => figure !== undefined);
    return later.some(({ time, figure }) => time - first!.time < AT_ONCE_S && figure !== first!.figure);
  };
  const chance = sum(flights.filter(hitsTwo).map((each) => each.chance));
  return chance > SECOND_HIT_CHANCE[nearest < REACH_MM.margin ? 'close' : 'otherwise'];
}

/** A ball that skips off the top of a base is turned only upward, which looks like a bounce or like nothing. */
export const skimsAnotherBase = (flight: Flight, hit: Contact, { figures }: Throw): boolean =>
  placesBelow(flight, HEIGHT_MM.ankles, flight.from, hit.time).some((ball) =>
    figures.some((figure) => figure.id !== hit.figure && fromOutline(figure, ball) < 0),
  );
