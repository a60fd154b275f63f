// A light touch on a second figure can leave no trace of its own, so no fit can rule it out. Only distance can.
import { toBoard } from '../../calibration/camera.ts';
import { equipmentOf } from '../../calibration/equipment.ts';
import { distance } from '../../calibration/units.ts';
import { fromOutline } from '../../flight/base-edge.ts';
import { bodyOf } from '../../flight/body.ts';
import type { Contact, Flight } from '../../flight/flight.ts';
import { steps, sum } from '../../maths/statistics.ts';
import type { Throw } from './setting.ts';

/** Two hits this close together cannot be put in order, by eye or by camera. */
const AT_ONCE_S = 0.025;
/** In arms' reaches: a neighbour who is `close` to a hit, and a start that is too far from the passer to be his. */
const REACHES = { close: 1.25, detached: 2 };
/** The chance of a second hit that counts as a doubt, for a close neighbour and for any other. */
const SECOND_HIT_CHANCE = { close: 0.005, otherwise: 0.02 };
/** A ball lower than this many times a base's height may have skimmed it. A hop's height is less well known. */
const SKIM_BASES = { flying: 2, hopping: 3 };
const STEP_S = 0.002;

/** How many arms' reaches a flight starts from where the ball was seen to wait. NaN if it was not seen there. */
export function reachesFromPasser(flight: Flight, { sighting: { launch }, table }: Throw): number {
  const start = flight.at(flight.from);
  const mm = launch ? distance(toBoard(table.camera, launch, start.z), start) : Number.NaN;
  return mm / bodyOf(equipmentOf(table)).reachMm;
}

/** A flight that does not start at the passer may start where somebody else turned it. */
export function startsAtAnother(flight: Flight, hit: Contact, thrown: Throw): boolean {
  const start = flight.at(flight.from);
  const withinMm = REACHES.detached * bodyOf(equipmentOf(thrown.table)).reachMm;
  const isBeside = thrown.figures.some(({ id, centre }) => id !== hit.figure && distance(centre, start) < withinMm);
  return isBeside && reachesFromPasser(flight, thrown) > REACHES.detached;
}

export function mayHaveHitTwo(hit: Contact, { table, figures, flights }: Throw): boolean {
  const others = figures.filter(({ id }) => id !== hit.figure);
  const reaches =
    Math.min(...others.map(({ centre }) => distance(centre, hit.at))) / bodyOf(equipmentOf(table)).reachMm;
  const chance = sum(flights.filter(hitsTwo).map((each) => each.chance));
  return reaches < 1 || chance > SECOND_HIT_CHANCE[reaches < REACHES.close ? 'close' : 'otherwise'];
}

export function hitsTwo({ contacts }: Flight): boolean {
  const [first, ...later] = contacts.filter(({ figure }) => figure !== undefined);
  return later.some(({ time, figure }) => time - first!.time < AT_ONCE_S && figure !== first!.figure);
}

/** A ball that skips off the top of a base is turned only upward, which looks like a bounce or like nothing. */
export function skimsAnotherBase(flight: Flight, hit: Contact, { table, figures }: Throw): boolean {
  const { baseHeight } = equipmentOf(table);
  const bounced = flight.contacts.find((contact) => contact.with === 'surface')?.time ?? Infinity;
  return steps(flight.from, hit.time, STEP_S).some((time) => {
    const ball = flight.at(time);
    const isLow = ball.z < SKIM_BASES[time > bounced ? 'hopping' : 'flying'] * baseHeight.mm;
    return isLow && figures.some((figure) => figure.id !== hit.figure && fromOutline(figure, ball) < 0);
  });
}
