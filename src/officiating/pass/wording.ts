import type { Field } from '../../calibration/table.ts';
import { distance, type Point, toYards } from '../../calibration/units.ts';
import type { Role } from '../figure.ts';
import type { Account } from './accounts.ts';
import { DOUBTS, type Doubt } from './doubts.ts';

const WHO: Record<Role, string> = {
  skill: 'a receiver',
  defender: 'a defender',
  lineman: 'a lineman',
  passer: 'the passer',
  spare: 'a spare figure',
  quarterback: 'the quarterback',
};

/** A bounce nearer the hit than about a base's length is a short hop. */
const SHORT_HOP_MM = 35;

/** As the paint has it: no yard line is past the 50. */
function where(field: Field, point: Point): string {
  const { x } = toYards(field, point);
  const line = Math.round(Math.min(x, 100 - x));
  return line > 0 ? `at the ${line}` : line < 0 ? 'in the end zone' : 'at the goal line';
}

/** "Hit a defender on the fly at the 37, 24 mm up". */
export function tell({ hit, figure, bounce }: Account, field: Field): string {
  if (!hit) return bounce ? `Came down ${where(field, bounce.at)} and touched no one` : 'Touched no one';
  if (hit.with === 'wall') return 'Reached the wall before any figure';
  if (!figure) return `Was turned by something other than a figure ${where(field, hit.at)}`;
  const [who, there] = [WHO[figure.role], where(field, figure.centre)];
  if (!bounce) return `Hit ${who} on the fly ${there}, ${Math.round(hit.at.z)} mm up`;
  const short = distance(bounce.at, hit.at);
  return `${short < SHORT_HOP_MM ? 'Short-hopped' : 'Bounced'} ${Math.max(1, Math.round(short))} mm before it hit ${who} ${there}`;
}

export function tellDoubt(doubt: Doubt, likeliest: Account, field: Field): string {
  const told = tell(likeliest, field);
  return `${DOUBTS[doubt]}. Likeliest: ${told.charAt(0).toLowerCase()}${told.slice(1)}`;
}
