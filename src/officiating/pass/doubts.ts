// PASS-10: the reasons for which the likeliest account of a throw may still not be awarded.
import { distance } from '../../calibration/units.ts';
import { sum } from '../../maths/statistics.ts';
import type { Sighting } from '../../vision/ball/sighting.ts';
import type { Figure } from '../../vision/bases/figure.ts';
import type { Contact, Flight } from '../../vision/flight/flight.ts';
import { type Account, agree, chanceOfRuling } from './accounts.ts';

export const DOUBTS = {
  'may-have-bounced': 'It may have bounced first',
  'which-figure': 'It may have hit another figure first',
  'two-at-once': 'It may have hit two figures at once',
  'contact-unclear': 'It is not clear whether it touched him',
  'hidden-at-contact': 'The ball or the figure was out of sight at the contact',
  'frames-lost': 'Frames were lost during the throw',
  'figure-unsure': 'The camera is not sure who that figure is',
  'path-unexplained': 'Something that the camera could not make out changed its path',
  'ball-lost': 'The camera lost sight of the ball',
} as const;

export type Doubt = keyof typeof DOUBTS;

export interface Throw {
  readonly sighting: Sighting;
  readonly figures: readonly Figure[];
  readonly flights: readonly Flight[];
  readonly accounts: readonly Account[];
}

/** An award must be this likely, against all its rivals together. */
const BEYOND_DOUBT = 0.98;
/** A miss awards nothing, so a doubt about one is named only when it is a real question. */
const PLAIN_MISS = 0.8;
/** Two hits this close together cannot be put in order, by eye or by camera. */
const AT_ONCE_S = 0.025;
/**
 * From a neighbour's centre. Within an arm and a ball's length he may have been brushed in the same instant, which
 * leaves no trace of its own; a little further out, the least sign of a second hit counts.
 */
const NEIGHBOUR_MM = { inReach: 20, close: 25 };
const SECOND_HIT_CHANCE = { close: 0.003, otherwise: 0.02 };
/** A ball unseen for longer than three frames at 30 fps could have done anything. */
const UNSEEN_S = 0.105;
/** A turn needs this many streaks after it, or it may be one stray. */
const LEAST_AFTER = 2;

export function doubtAbout(best: Account, thrown: Throw): Doubt | null {
  const chance = chanceOfRuling(best, thrown.accounts);
  const rival = thrown.accounts.find((account) => !agree(account, best));
  const { hit, figure, flight } = best;
  if (framesLost(thrown.sighting, hit?.time ?? flight.until)) return 'frames-lost';
  if (best.verdict === 'incomplete' || !hit || !figure) {
    if (rival && chance < PLAIN_MISS) return disputed(rival, best);
    if (hit) return hit.with === 'prop' ? 'path-unexplained' : null;
    return thrown.sighting.rest ? null : 'ball-lost';
  }
  const seen = thrown.sighting.streaks.map(({ time }) => time).filter((time) => time <= flight.until + 1e-3);
  const explained = seen.filter((time) => !flight.unexplained.some((stray) => Math.abs(stray - time) < 1e-3));
  const after = explained.filter((time) => time > hit.time);
  if (figure.hidden || after.length < LEAST_AFTER) return 'hidden-at-contact';
  const watched = [flight.from, ...explained.filter((time) => time <= after[0]!)];
  if (watched.some((time, i) => i > 0 && time - watched[i - 1]! > UNSEEN_S)) return 'hidden-at-contact';
  if (watched.length < 3 || flight.unexplained.filter((time) => time < after[1]!).length > 1) return 'path-unexplained';
  if (rival && chance < BEYOND_DOUBT) return disputed(best, rival);
  if (mayHaveHitTwo(hit, thrown)) return 'two-at-once';
  return figure.sure ? null : 'figure-unsure';
}

/** What stands between an `award` and its `rival`. */
function disputed(award: Account, rival: Account): Doubt {
  if (rival.figure) return rival.figure === award.figure ? 'may-have-bounced' : 'which-figure';
  return rival.hit?.with === 'prop' ? 'path-unexplained' : 'contact-unclear';
}

/** Frames that were merely dropped leave a gap, which the fit allows for. A damaged one may show a ball anywhere. */
function framesLost({ frames, streaks }: Sighting, decidedAt: number): boolean {
  const next = frames.find(({ time }) => time > decidedAt)?.time ?? decidedAt;
  return frames.some(({ time, afterLoss }) => afterLoss && time > streaks[0]!.time - UNSEEN_S && time <= next);
}

function mayHaveHitTwo(hit: Contact, { figures, flights }: Throw): boolean {
  const nearest = Math.min(
    ...figures.filter(({ id }) => id !== hit.figure).map(({ centre }) => distance(centre, hit.at)),
  );
  if (nearest < NEIGHBOUR_MM.inReach) return true;
  const close = nearest < NEIGHBOUR_MM.close;
  const hitsTwice = ({ contacts }: Flight): boolean => {
    const [first, ...later] = contacts.filter(({ figure }) => figure !== undefined);
    return later.some(({ time, figure }) => time - first!.time < AT_ONCE_S && figure !== first!.figure);
  };
  return sum(flights.filter(hitsTwice).map(({ chance }) => chance)) > SECOND_HIT_CHANCE[close ? 'close' : 'otherwise'];
}
