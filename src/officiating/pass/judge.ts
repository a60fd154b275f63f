import { toPixel } from '../../calibration/camera.ts';
import type { Table } from '../../calibration/table.ts';
import { toYards } from '../../calibration/units.ts';
import { maxBy } from '../../maths/statistics.ts';
import { fromLeft, type GameEvent, type GameState, inField, type ThrowHit } from '../../rules/index.ts';
import type { Sighting } from '../../vision/ball/sighting.ts';
import type { Figure } from '../../vision/bases/figure.ts';
import { fitFlights } from '../../vision/flight/flight.ts';
import type { Call, Evidence } from '../call.ts';
import { flightEvidence } from '../flight-evidence.ts';
import { type Account, accountsOf, chanceOfRuling } from './accounts.ts';
import { DOUBTS, doubtAbout } from './doubts.ts';
import { tell } from './wording.ts';

export interface PassSetting {
  readonly table: Table;
  /** As they stood when the ball was thrown. */
  readonly figures: readonly Figure[];
  readonly state: GameState;
}

const RIVALS_KEPT = 5;

/** Rules on one attempt. What was not a throw, such as a dropped or nudged ball, gets no call. */
export function judgePass(sighting: Sighting, setting: PassSetting): Call | undefined {
  const { table, figures } = setting;
  const accounts = accountsOf(fitFlights(sighting, { table, figures, launch: 'throw' }), figures);
  const best = maxBy(accounts, (account) => chanceOfRuling(account, accounts));
  if (!best) return undefined;
  const doubt = doubtAbout(best, { sighting, figures, accounts });
  const call = doubt ? 'incomplete' : best.verdict;
  const time = (best.hit ?? best.bounce)?.time ?? best.flight.until;
  const { ball, contacts } = flightEvidence(best.flight, sighting, table.camera);
  const told = tell(best, table.field);
  return {
    play: 'pass',
    call,
    doubt,
    time,
    frame: maxBy(ball, (each) => -Math.abs(each.time - time))!.frame,
    ...(call !== 'incomplete' && { at: toYards(table.field, best.figure!.centre) }),
    straddle: false,
    seen: doubt ? `${DOUBTS[doubt]}. Likeliest: ${told[0]!.toLowerCase()}${told.slice(1)}` : told,
    events: [throwEvent(best, doubt !== null, setting)],
    answers: [],
    evidence: {
      figures,
      involved: best.figure ? [best.figure.id] : [],
      ball,
      contacts,
      rivals: accounts
        .slice(0, RIVALS_KEPT)
        .map((each) => ({ explanation: tell(each, table.field), chance: each.chance })),
      ...marginOf(best, table),
    },
  };
}

function throwEvent({ hit, figure, bounce }: Account, unclear: boolean, { table, state }: PassSetting): GameEvent {
  const path: ThrowHit[] = bounce ? [{ hit: 'ground' }] : [];
  if (figure && figure.role !== 'quarterback') {
    const at = inField(fromLeft(state, toYards(table.field, figure.centre).x));
    path.push({ hit: figure.role === 'defender' ? 'opponent' : figure.role, at });
  } else if (hit) {
    path.push({ hit: hit.with === 'wall' ? 'wall' : 'prop' });
  }
  return { type: 'throw', path, ...(unclear && { unclear }) };
}

function marginOf({ hit }: Account, { camera }: Table): Pick<Evidence, 'margin'> {
  if (!hit) return {};
  const pixel = toPixel(camera, hit.at, hit.at.z);
  return { margin: { of: 'height at the contact', mm: hit.at.z, bandMm: 2 * hit.errorMm.z, pixel } };
}
