// PASS-10: the reasons for which the likeliest account of a throw may still not be awarded.

import type { Size } from '../../calibration/equipment.ts';
import { distance } from '../../calibration/units.ts';
import type { Contact, Flight } from '../../flight/flight.ts';
import { seemsSlowed } from '../../flight/slow-motion.ts';
import type { Sighting } from '../../observations/sighting.ts';
import { agree, chanceOfRuling, heightOfHit, type ThrowAccount } from './accounts.ts';
import { explainedTimes, faultInView, framesLost } from './gaps.ts';
import { hitsTwo, mayHaveHitTwo, reachesFromPasser, skimsAnotherBase, startsAtAnother } from './neighbours.ts';
import type { Throw } from './setting.ts';

export const DOUBTS = {
  'may-have-bounced': 'It may have bounced first',
  'too-low': 'It met him so low that it may have bounced in the same instant',
  'which-figure': 'It may have hit another figure first',
  'two-at-once': 'It may have hit two figures at once',
  'contact-unclear': 'It is not clear whether it touched him',
  'hidden-at-contact': 'The ball or the figure was out of sight at the contact',
  'frames-lost': 'Frames were lost during the throw',
  'spoilt-frames': 'The video is interlaced or its frames are blended, so the ball cannot be timed',
  'too-slow': 'It flew too slowly for a throw. If this is slow motion, give the rate at which it was filmed',
  'figure-unsure': 'The camera is not sure who that figure is',
  'path-unexplained': 'Something that the camera could not make out changed its path',
  'ball-lost': 'The camera lost sight of the ball',
} as const;

export type PassDoubt = keyof typeof DOUBTS;

/** An award must be this likely, against all its rivals together. */
const BEYOND_DOUBT = 0.98;
/** More is asked where only assumed physics speaks against the rival. */
const BEYOND_DOUBT_UNWITNESSED = 0.995;
/** A miss awards nothing, so a doubt about one is named only when it is a real question. */
const PLAIN_MISS = 0.8;
/** A smaller change of velocity than this share may be only the fit's way of taking up its own error. */
const LEAST_TURN = 0.25;
/** A ball that meets a base may have touched down in the same instant, and no camera could tell. */
const TOO_LOW_MM = { likely: 9, surely: 15 };

export function doubtAbout(best: ThrowAccount, thrown: Throw): PassDoubt | null {
  const { sighting, accounts } = thrown;
  const chance = chanceOfRuling(best, accounts);
  const rival = accounts.find((account) => !agree(account, best));
  const { hit, figure, flight } = best;
  if (sighting.isSpoilt) return 'spoilt-frames';
  if (framesLost(sighting, thrown.table.camera, hit?.time ?? flight.until)) return 'frames-lost';
  if (isTooSlow(flight, thrown)) return 'too-slow';
  if (best.verdict === 'incomplete' || !hit || !figure) {
    if (rival && chance < PLAIN_MISS) return disputed(rival, best);
    // "Bounced" is said only of a bounce that was shown, not of one that is merely likelier than a hit on the fly.
    if (figure && rival?.figure === figure && chance < BEYOND_DOUBT) return 'may-have-bounced';
    if (hit) return hit.with === 'prop' ? 'path-unexplained' : null;
    return thrown.hasEnded ? null : 'ball-lost';
  }
  if (figure.hidden) return 'hidden-at-contact';
  if (startsAtAnother(flight, hit, thrown)) return 'two-at-once';
  const fault = faultInView(sighting, flight, hit);
  if (fault) return fault;
  if (rival && chance < (isUnwitnessed(best, rival, sighting) ? BEYOND_DOUBT_UNWITNESSED : BEYOND_DOUBT))
    return disputed(best, rival);
  if (turnAt(flight, hit) < LEAST_TURN) return 'contact-unclear';
  if (best.verdict !== 'complete' && isTooLow(heightOfHit(hit, thrown.flights))) return 'too-low';
  if (mayHaveHitTwo(hit, thrown)) return 'two-at-once';
  if (skimsAnotherBase(flight, hit, thrown)) return 'which-figure';
  return figure.sure ? null : 'figure-unsure';
}

/** A slow flight that does not start at the passer is the rebound from a hit that was not seen. */
const isTooSlow = (flight: Flight, thrown: Throw): boolean =>
  reachesFromPasser(flight, thrown) < 1 && seemsSlowed(flight, thrown.sighting, { ...thrown, launch: 'throw' });

const isTooLow = ({ mm, errorMm }: Size): boolean => mm < TOO_LOW_MM.likely && mm + errorMm < TOO_LOW_MM.surely;

/**
 * Only a shadow shows a short hop. A glance off someone else shows only against a course that two streaks have set,
 * and not even then where it could pass for a bounce.
 */
function isUnwitnessed(
  { flight, figure, hit, bounce }: ThrowAccount,
  rival: ThrowAccount,
  sighting: Sighting,
): boolean {
  if (rival.figure === figure) return flight.shadows === 0;
  return rival.figure !== undefined && (bounce !== undefined || explainedTimes(sighting, flight)[1]! > hit!.time);
}

/** The change of velocity over the ground at a contact, as a share of the speed before it. */
function turnAt(flight: Flight, { time, at }: Contact): number {
  const [before, after] = [flight.at(time - 0.001), flight.at(time + 0.001)];
  return distance(after, { x: 2 * at.x - before.x, y: 2 * at.y - before.y }) / distance(before, at);
}

/** What stands between an `award` and its `rival`. */
function disputed(award: ThrowAccount, rival: ThrowAccount): PassDoubt {
  if (rival.figure && rival.figure === award.figure) return 'may-have-bounced';
  if (rival.figure) return hitsTwo(rival.flight) ? 'two-at-once' : 'which-figure';
  return rival.hit?.with === 'prop' ? 'path-unexplained' : 'contact-unclear';
}
