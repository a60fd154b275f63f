// PASS-10: the reasons for which the likeliest account of a throw may still not be awarded.
import { distance } from '../../calibration/units.ts';
import type { Sighting } from '../../vision/ball/sighting.ts';
import type { Figure } from '../../vision/bases/figure.ts';
import { type Account, agree, chanceOfRuling } from './accounts.ts';

export const DOUBTS = {
  'may-have-bounced': 'It may have bounced first',
  'which-figure': 'It may have hit another figure first',
  'two-at-once': 'It may have hit two figures at once',
  'contact-unclear': 'It may not have touched him',
  'hidden-at-contact': 'The ball or the figure was out of sight at the contact',
  'frames-missing': 'Frames are missing at the contact',
  'figure-unsure': 'The camera is not sure who that figure is',
  'path-unexplained': 'Something changed its path that the camera could not make out',
  'ball-lost': 'The camera lost sight of the ball',
} as const;

export type Doubt = keyof typeof DOUBTS;

/** An award must be this likely, against all its rivals together. */
const BEYOND_DOUBT = 0.98;
/** A miss awards nothing, so a doubt about one is named only when it is a real question. */
const PLAIN_MISS = 0.8;
/** Two hits this close together cannot be put in order by eye or by camera. */
const AT_ONCE_S = 0.02;

export interface Throw {
  readonly sighting: Sighting;
  readonly figures: readonly Figure[];
  readonly accounts: readonly Account[];
}

export function doubtAbout(best: Account, thrown: Throw): Doubt | null {
  const { accounts } = thrown;
  const chance = chanceOfRuling(best, accounts);
  const rival = accounts.find((account) => !agree(account, best));
  if (best.verdict === 'incomplete') {
    if (rival && chance < PLAIN_MISS) return disputed(rival, best);
    return best.hit?.with === 'prop' ? 'path-unexplained' : null;
  }
  if (best.figure!.hidden) return 'hidden-at-contact';
  if (rival && chance < BEYOND_DOUBT) return disputed(best, rival);
  if (hitsAnotherAtOnce(best, thrown)) return 'two-at-once';
  return best.figure!.sure ? null : 'figure-unsure';
}

/** What stands between an `award` and its `rival`. */
function disputed(award: Account, rival: Account): Doubt {
  if (rival.figure) return rival.figure === award.figure ? 'may-have-bounced' : 'which-figure';
  return rival.hit?.with === 'prop' ? 'path-unexplained' : 'contact-unclear';
}

function hitsAnotherAtOnce({ flight, hit, figure }: Account, { figures }: Throw): boolean {
  const second = flight.contacts.find((contact) => contact.with === 'figure' && contact.figure !== figure!.id);
  if (second && second.time - hit!.time < AT_ONCE_S) return true;
  return figures.some((other) => other !== figure && distance(other.centre, hit!.at) < 16);
}
