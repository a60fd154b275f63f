import type { Field } from '../../calibration/table.ts';
import { distance, type Point, toYards } from '../../calibration/units.ts';
import type { Role } from '../figure.ts';
import { endOf, towardOf } from '../run/spot.ts';
import { doubtText, yardLineText } from '../seen-text.ts';
import type { ThrowAccount } from './accounts.ts';
import { DOUBTS, type PassDoubt } from './doubts.ts';
import type { PassSetting } from './setting.ts';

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

const where = (field: Field, point: Point): string => yardLineText(toYards(field, point).x);

/** "Hit a defender on the fly at the 37, 24 mm up". */
export function tell(
  { hit, figure, bounce, hasGlanced, verdict }: ThrowAccount,
  { table: { field }, state }: PassSetting,
): string {
  if (!hit) return bounce ? `Came down ${where(field, bounce.at)} and touched no one` : 'Touched no one';
  if (hit.with === 'wall') return 'Reached the wall before any figure';
  if (!figure) return `Was turned by something other than a figure ${where(field, hit.at)}`;
  // BASE-25: a catch is told where it is spotted, so that the call and the record name one place.
  const isSpotted = (verdict === 'complete' || verdict === 'interception') && state.settings.spot !== 'base-centre';
  const place = isSpotted ? endOf(figure, towardOf(state, figure)) : figure.centre;
  const [who, there] = [WHO[figure.role], where(field, place)];
  if (!bounce)
    return `${hasGlanced ? 'Glanced off a prop and hit' : 'Hit'} ${who} on the fly ${there}, ${Math.round(hit.at.z)} mm up`;
  const short = distance(bounce.at, hit.at);
  return `${short < SHORT_HOP_MM ? 'Short-hopped' : 'Bounced'} ${Math.max(1, Math.round(short))} mm before it hit ${who} ${there}`;
}

export const tellDoubt = (doubt: PassDoubt, likeliest: ThrowAccount, setting: PassSetting): string =>
  doubtText(DOUBTS[doubt], tell(likeliest, setting));
