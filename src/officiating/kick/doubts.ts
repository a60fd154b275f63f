import { distance } from '../../calibration/units.ts';
import type { Contact, Flight } from '../../flight/flight.ts';
import { maxBy, median, sum } from '../../maths/statistics.ts';
import type { Sighting } from '../../observations/sighting.ts';
import type { Figure } from '../figure.ts';
import { type Branch, isClose, type KickDoubt, type Margin, parting } from './margins.ts';
import type { KickReading } from './reading.ts';

/** One reading of one explanation of a kick. Its chance is among them all. */
export type KickAccount = Branch<KickReading> & {
  readonly flight: Flight;
  /** The game that it leads to, as text, if the rules allow it. */
  readonly outcome: string | undefined;
};

/** A difference that makes none to the game is no doubt. */
export const agree = (a: KickAccount, b: KickAccount): boolean =>
  a.value.figure === b.value.figure &&
  (a.value.label === b.value.label ||
    (a.value.call === b.value.call && a.outcome !== undefined && a.outcome === b.outcome));

/** The share of the belief that other rulings may hold, all together, for a call to be made. */
const MOST_DISSENT = 0.02;
/** The share of its streaks up to the deciding moment that a flight may fail to pass through. */
const MOST_UNEXPLAINED = 0.25;
/** A turn this low, and this far from the centre of any base, is the ball's own doing. */
const JINK = { belowMm: 10, clearMm: 28 };
/** A turn this near the one figure that the ball touched was his arm's or his helmet's doing. */
const ARM_MM = 20;
/** A gap of more frames than this could hide a touch or a bounce. */
const LONGEST_GAP = 3.5;

/** BASE-31. With no doubt, the margin is the one that came nearest to raising one. */
export function doubtAbout(
  best: KickAccount,
  accounts: readonly KickAccount[],
  sighting: Sighting,
  figures: readonly Figure[],
): { doubt: KickDoubt | null; margin?: Margin } {
  const { value: reading, flight, asked } = best;
  const decided = Math.max(reading.time, reading.endTime ?? reading.time);
  if (framesMissing(sighting, flight.from, decided)) return { doubt: 'frames-missing' };
  if (sighting.isSpoilt) return { doubt: 'spoilt-frames' };
  if (reading.guessed) return { doubt: 'ball-lost' };

  const dissent = accounts.filter((other) => !agree(other, best)).sort((a, b) => b.chance - a.chance);
  const twin = dissent.find((other) => other.flight === flight);
  const split = twin && parting(best, twin);
  if (split) return { doubt: split.doubt, margin: split };
  if (sum(dissent.map(({ chance }) => chance)) > MOST_DISSENT) {
    const [his, other] = [best, dissent[0]!].map(({ value }) => value.figure ?? value.blocker);
    return { doubt: his === other ? 'path-unclear' : his && other ? 'which-figure' : 'contact-unclear' };
  }
  const touched = reading.figure ?? reading.blocker;
  if (touched && (touched.hidden || !(touched.sure || touched.sureOfSide))) return { doubt: 'figure-unsure' };

  const early = (time: number): boolean => time <= decided;
  const streaks = sighting.streaks.filter(({ time }) => early(time));
  const unexplained = flight.unexplained.filter(early).length > MOST_UNEXPLAINED * streaks.length;
  // A hand, a marker, or a figure that was never found. On the ground and in the open, an oval ball jinks by itself.
  const jink = ({ at }: Contact): boolean =>
    at.z < JINK.belowMm && figures.every(({ centre }) => distance(centre, at) > JINK.clearMm);
  const isHis = ({ at }: Contact): boolean =>
    touched !== undefined && figures.every((figure) => (figure === touched) === distance(figure.centre, at) < ARM_MM);
  const turned = flight.contacts.some(
    (contact) => contact.with === 'prop' && early(contact.time) && !jink(contact) && !isHis(contact),
  );
  if (unexplained || (turned && !reading.hitThePosts)) return { doubt: 'path-unclear' };
  const clear = asked.map(({ margin }) => margin).filter((margin) => !isClose(margin));
  return { doubt: null, margin: maxBy(clear, ({ mm, errorMm }) => -Math.abs(mm) / errorMm) };
}

function framesMissing({ exposures: frames }: Sighting, from: number, to: number): boolean {
  const gaps = frames
    .slice(1)
    .map((frame, i) => ({ frame, since: frames[i]!.time, seconds: frame.time - frames[i]!.time }));
  const usual = median(gaps.map(({ seconds }) => seconds));
  return gaps.some(
    ({ frame, since, seconds }) =>
      frame.time > from && since <= to && (frame.afterLoss || seconds > LONGEST_GAP * usual),
  );
}
