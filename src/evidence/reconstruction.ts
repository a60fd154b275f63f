// A throw or a kick as it is drawn in three dimensions. All of it comes from the call's stored evidence.
import { distance, type Point3 } from '../calibration/units.ts';
import { maxBy } from '../maths/statistics.ts';
import type { Call, Evidence } from '../officiating/call.ts';

/** The band holds the true height about 19 times in 20. */
const BAND_DEVIATIONS = 2;

export interface ArcPoint {
  readonly time: number;
  readonly at: Point3;
  /** How far above or below it the ball may have been. */
  readonly bandMm: number;
}

export interface Reconstruction {
  /** The flight from each contact to the next. Within one, the path is smooth. */
  readonly arcs: readonly (readonly ArcPoint[])[];
  readonly contacts: Evidence['contacts'];
  /** The contact that the call is about, if the ball met anything. */
  readonly deciding?: Evidence['contacts'][number];
  readonly figures: Evidence['figures'];
  readonly involved: Evidence['involved'];
  readonly isInDoubt: boolean;
}

export const hasFlight = ({ evidence }: Call): boolean => evidence.ball.length > 1;

export function reconstruct({ evidence, doubt, time }: Call): Reconstruction {
  const { ball, figures, involved } = evidence;
  const contacts = evidence.contacts.toSorted((a, b) => a.time - b.time);
  const bandAt = (when: number): number =>
    BAND_DEVIATIONS * maxBy(ball, (each) => -Math.abs(each.time - when))!.heightErrorMm;
  const pointOf = ({ time, at }: { time: number; at: Point3 }): ArcPoint => ({ time, at, bandMm: bandAt(time) });
  const arcs = [undefined, ...contacts].map((from, place) => {
    const to = contacts[place];
    const between = ball.filter(({ time }) => time > (from?.time ?? -Infinity) && time < (to?.time ?? Infinity));
    return [from, ...between, to].flatMap((each) => (each ? pointOf(each) : []));
  });
  const isDrawn = (arc: readonly ArcPoint[]): boolean => arc.length > 1 && distance(arc[0]!.at, arc.at(-1)!.at) > 0;
  const deciding =
    contacts.find(({ figure }) => figure !== undefined && figure === involved[0]) ??
    maxBy(contacts, (contact) => -Math.abs(contact.time - time));
  return { arcs: arcs.filter(isDrawn), contacts, deciding, figures, involved, isInDoubt: doubt !== null };
}
