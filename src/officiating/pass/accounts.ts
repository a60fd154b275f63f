// Sorts the flights that could explain a throw into accounts: what a person would say happened.

import type { Size } from '../../calibration/equipment.ts';
import type { Contact, Flight } from '../../flight/flight.ts';
import { sum } from '../../maths/statistics.ts';
import type { VERDICTS } from '../call.ts';
import type { Figure } from '../figure.ts';

export type PassVerdict = (typeof VERDICTS.pass)[number];

export interface ThrowAccount {
  readonly chance: number;
  /** The likeliest flight that tells it. */
  readonly flight: Flight;
  /** PASS-12: the first thing met, other than the surface and known props. */
  readonly hit: Contact | undefined;
  readonly figure: Figure | undefined;
  /** The last bounce before the hit, or the first of a throw that hit nothing. */
  readonly bounce: Contact | undefined;
  /** PASS-3: it glanced off a goal post, a marker or a stake on the way. */
  readonly hasGlanced: boolean;
  readonly verdict: PassVerdict;
}

/** A flight this much less likely than the best is not worth the cost of its errors. */
const NEGLIGIBLE = 1e-3;

/** The accounts of a throw, likeliest first. */
export function accountsOf(flights: readonly Flight[], figures: readonly Figure[]): ThrowAccount[] {
  const accounts = new Map<string, ThrowAccount>();
  for (const flight of flights) {
    const account = accountOf(flight, figures);
    const key = `${account.hit?.with} ${account.figure?.id} ${account.figure && !account.bounce}`;
    const known = accounts.get(key);
    accounts.set(key, known ? { ...known, chance: known.chance + flight.chance } : account);
  }
  return [...accounts.values()].sort((a, b) => b.chance - a.chance);
}

function accountOf(flight: Flight, figures: readonly Figure[]): ThrowAccount {
  const first = flight.contacts.findIndex((contact) => contact.with !== 'surface' && !contact.isKnown);
  const hit = flight.contacts[first];
  const onTheWay = hit ? flight.contacts.slice(0, first) : flight.contacts;
  const bounce = onTheWay.filter(({ isKnown }) => !isKnown).at(hit ? -1 : 0);
  const hasGlanced = onTheWay.some(({ isKnown }) => isKnown);
  const figure = figures.find(({ id }) => id === hit?.figure);
  return { chance: flight.chance, flight, hit, figure, bounce, hasGlanced, verdict: verdictOn(figure, !bounce) };
}

/** PASS-2, PASS-5, PASS-9, PASS-12 and PASS-13. The quarterback is the passer, and does not catch his own pass. */
function verdictOn(figure: Figure | undefined, onTheFly: boolean): PassVerdict {
  if (figure?.role === 'skill') return 'complete';
  if (figure?.role === 'defender' && onTheFly) return 'interception';
  if (figure?.role === 'lineman' && onTheFly) return 'ineligible-receiver';
  return 'incomplete';
}

/** Whether two accounts lead to one ruling: the same award to the same figure, or no award. */
export const agree = (a: ThrowAccount, b: ThrowAccount): boolean =>
  a.verdict === b.verdict && (a.verdict === 'incomplete' || a.figure === b.figure);

/** The height of a `hit`. Its error takes in every flight that meets the same figure first: one alone looks too certain. */
export function heightOfHit({ figure, at: { z: mm } }: Contact, flights: readonly Flight[]): Size {
  const spreads = flights.flatMap((flight) => {
    const { hit, chance } = accountOf(flight, []);
    if (!hit || hit.figure !== figure || chance < NEGLIGIBLE * flights[0]!.chance) return [];
    return [{ chance, squared: hit.errorMm.z ** 2 + (hit.at.z - mm) ** 2 }];
  });
  const total = sum(spreads.map(({ chance }) => chance));
  return { mm, errorMm: Math.sqrt(sum(spreads.map(({ chance, squared }) => chance * squared)) / total) };
}

export const chanceOfRuling = (account: ThrowAccount, accounts: readonly ThrowAccount[]): number =>
  sum(accounts.filter((other) => agree(account, other)).map(({ chance }) => chance));
