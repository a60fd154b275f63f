// One throw after a snap, left to hit whatever it hits. Unlike those of a staged game, it may be too close to call.
import { distance, type Point3 } from '../../calibration/units.ts';
import { offsetFrom } from '../../observations/base.ts';
import { type GameState, stateAt } from '../../rules/index.ts';
import { PASSER } from '../cast.ts';
import { aimed, type Contact, shortOf } from '../physics/ball.ts';
import type { Timeline } from '../timeline.ts';
import type { TableOptions, Venue } from '../venue.ts';
import { amongFigures, load, onPasser, release, type Struck, workingHand } from './ball-handling.ts';
import { TIDY_HABITS } from './habits.ts';
import { snapForPass } from './plays/pass.ts';
import { setTable } from './production.ts';
import { firstOf, type Rehearsal, retaking } from './rehearsal.ts';
import type { Role } from './truth.ts';

export interface ThrowOptions {
  readonly seed: number;
  /** Whether it is aimed at a figure with others close round him, or at one in the open. */
  readonly crowded: boolean;
  readonly table?: TableOptions;
}

export interface StagedThrow {
  readonly venue: Venue;
  readonly timeline: Timeline;
  readonly state: GameState;
  /** Who is playing, by their places in the cast. */
  readonly roles: ReadonlyMap<number, Role>;
  /** When the teams stood ready, and when the ball left. */
  readonly from: number;
  readonly launch: number;
  readonly call: 'complete' | 'interception' | 'ineligible-receiver' | 'incomplete';
  /** The first figure that it touched, however lightly. */
  readonly hit?: { readonly id: number; readonly at: Point3 };
  /** Its last bounce before that. */
  readonly bounce?: Point3;
}

/** Between centres: a crowded figure has another this near, and one in the open has none. */
const CROWD_MM = 36;
const SHORTEST_MM = 115;
const AIMS = ['body', 'body', 'body', 'body', 'bounce', 'short-hop', 'over', 'beside'] as const;

export function stageThrow({ seed, crowded, table }: ThrowOptions): StagedThrow {
  const production = setTable(seed, table, { ...TIDY_HABITS, angledBlocks: 0.4, pauseSeconds: 0.4 });
  const { venue, timeline, random } = production;
  const homeAttacks = random.pick(['left', 'right'] as const);
  const state = stateAt({ next: 'down', possession: 'home', ballOn: random.whole(20, 75), homeAttacks });
  const planned = () => ({ play: 'pass' }) as const;
  return retaking(production, state, planned, (play) => {
    const { centre } = snapForPass(play);
    const mark = play.placing(firstOf(40, () => anyTarget(play, crowded, { ...centre, z: 0 }))).centre;
    const passer = { centre, heading: Math.atan2(mark.y - centre.y, mark.x - centre.x) };
    const from = onPasser(venue, passer);
    const aside = random.pick([-1, 1]) * random.between(12, 26);
    const target = {
      body: { ...mark, z: random.between(12, 28) },
      bounce: { ...shortOf(mark, from, random.between(50, 75)), z: venue.ball.radiusMm },
      'short-hop': { ...shortOf(mark, from, random.between(22, 45)), z: venue.ball.radiusMm },
      over: { ...mark, z: random.between(42, 55) },
      beside: { ...offsetFrom({ ...passer, centre: mark }, 0, aside), z: 20 },
    }[random.pick(AIMS)];
    const ms = Math.round(Math.hypot(distance(from, target), from.z - target.z) / random.between(1.2, 3.6));
    const flight = amongFigures(play)(aimed(from, target, ms, venue.ball));
    play.hands.carry(PASSER, passer);
    play.hands.finish();
    load(play, from, workingHand(play, flight));
    const launch = release(play, flight);
    return {
      venue,
      timeline,
      state,
      roles: play.roles,
      from: play.truth.from,
      launch,
      ...fateOf(play, flight.contacts),
    };
  });
}

function anyTarget(play: Rehearsal, crowded: boolean, passer: Point3): number | undefined {
  const ids = [...play.roles.keys()];
  const id = play.random.pick(ids);
  const { centre } = play.placing(id);
  const near = ids.filter((other) => other !== id && distance(play.placing(other).centre, centre) < CROWD_MM);
  const isDownfield = play.toward() * (centre.x - passer.x) > 20 && distance(centre, passer) > SHORTEST_MM;
  return isDownfield && crowded === near.length > 0 ? id : undefined;
}

/** PASS-2, PASS-3, PASS-5, PASS-9, PASS-12, PASS-13. */
function fateOf(play: Rehearsal, contacts: readonly Contact<Struck>[]): Pick<StagedThrow, 'call' | 'hit' | 'bounce'> {
  const first = contacts.find(({ what }) => what === 'wall' || typeof what === 'number');
  if (typeof first?.what !== 'number') return { call: 'incomplete' };
  const bounce = contacts.findLast(({ what, ms }) => what === undefined && ms < first.ms)?.at;
  const role = play.roles.get(first.what);
  const onTheFly = role === 'defender' ? 'interception' : 'ineligible-receiver';
  const call = role === 'receiver' ? 'complete' : bounce ? 'incomplete' : onTheFly;
  return { call, hit: { id: first.what, at: first.at }, bounce };
}
