import { toPixel } from '../../calibration/camera.ts';
import { distance, type Point3, toYards } from '../../calibration/units.ts';
import { type Flight, fitFlights } from '../../flight/flight.ts';
import { maxBy } from '../../maths/statistics.ts';
import type { Sighting } from '../../observations/sighting.ts';
import type { Call, Evidence } from '../call.ts';
import { equipmentEvidence, flightEvidence } from '../flight-evidence.ts';
import { accountsOf, chanceOfRuling, heightOfHit, type ThrowAccount } from './accounts.ts';
import { doubtAbout, type PassDoubt } from './doubts.ts';
import { forTheRules } from './event.ts';
import { isSpent, withoutIdleRoll } from './roll.ts';
import type { PassSetting } from './setting.ts';
import { fellShort, wasThrown } from './thrown.ts';
import { tell, tellDoubt } from './wording.ts';

const RIVALS_KEPT = 5;
/** An error band is two standard deviations each way. */
const BAND = 2;

/** Rules on one attempt. What was not a throw, such as a dropped or nudged ball, gets no call. */
export function judgePass(sighting: Sighting, setting: PassSetting): Call | undefined {
  const { table, figures, props } = setting;
  if (!wasThrown(sighting, setting)) return undefined;
  const flights = fitFlights(withoutIdleRoll(sighting, setting), { table, figures, props, launch: 'throw' });
  const accounts = accountsOf(flights, figures);
  const best = maxBy(accounts, (account) => chanceOfRuling(account, accounts));
  const hasEnded = setting.isEarly ? isSpent(sighting, setting) : sighting.rest !== undefined;
  if (!best || (!best.figure && (hasEnded || setting.isEarly) && fellShort(sighting, table))) return undefined;

  const doubt = doubtAbout(best, { sighting, hasEnded, table, figures, props, flights, accounts });
  if (setting.isEarly && (doubt || (best.hit && !best.flight.isSettled))) return undefined;
  const call = doubt ? 'incomplete' : best.verdict;
  const time = (best.hit ?? best.bounce)?.time ?? best.flight.until;
  const { ball, contacts } = flightEvidence(best.flight, sighting, table.camera);
  const { events, answers, question } = forTheRules(best, doubt !== null, setting);
  const told = doubt ? tellDoubt(doubt, best, setting) : tell(best, setting);
  return {
    play: 'pass',
    call,
    doubt,
    time,
    frame: maxBy(ball, (each) => -Math.abs(each.time - time))!.frame,
    ...(call !== 'incomplete' && { at: toYards(table.field, best.figure!.centre) }),
    straddle: false,
    seen: question ? `${told}. ${question}` : told,
    events,
    answers,
    evidence: {
      figures,
      involved: best.figure ? [best.figure.id] : [],
      ball,
      contacts,
      ...equipmentEvidence(table, doubt ? undefined : best.flight),
      rivals: accounts.slice(0, RIVALS_KEPT).map((each) => ({ explanation: tell(each, setting), chance: each.chance })),
      ...marginOf(best, flights, doubt, setting),
    },
  };
}

/** The measure on which the call turned. */
function marginOf(
  { hit, figure, bounce }: ThrowAccount,
  flights: readonly Flight[],
  doubt: PassDoubt | null,
  { table, figures }: PassSetting,
): Pick<Evidence, 'margin'> {
  if (!hit || !figure) return {};
  const pixel = toPixel(table.camera, hit.at, hit.at.z);
  const level = ({ x, y }: Point3): number => BAND * Math.hypot(x, y);
  const others = figures.filter((other) => other !== figure).map(({ centre }) => distance(centre, hit.at));
  if ((doubt === 'two-at-once' || doubt === 'which-figure') && others.length > 0) {
    const mm = Math.min(...others) - distance(figure.centre, hit.at);
    return { margin: { of: 'nearer him than his neighbour by', mm, bandMm: 2 * level(hit.errorMm), pixel } };
  }
  if (bounce) {
    const bandMm = Math.hypot(level(bounce.errorMm), level(hit.errorMm));
    return { margin: { of: 'from the bounce to the contact', mm: distance(bounce.at, hit.at), bandMm, pixel } };
  }
  const { mm, errorMm } = heightOfHit(hit, flights);
  return { margin: { of: 'height at the contact', mm, bandMm: BAND * errorMm, pixel } };
}
