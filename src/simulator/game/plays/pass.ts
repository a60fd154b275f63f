import { distance, type Point3, toYards } from '../../../calibration/units.ts';
import { gapBetween, offsetFrom } from '../../../observations/base.ts';
import { awaited, type ThrowHit } from '../../../rules/index.ts';
import { PASSER } from '../../cast.ts';
import { aimed, type Flight, type Launch, shortOf } from '../../physics/ball.ts';
import { fromWalls, TOUCHING_MM } from '../../physics/board.ts';
import type { Placing } from '../../scene/player.ts';
import {
  amongFigures,
  clearAway,
  fumbleLoading,
  load,
  onPasser,
  release,
  type Struck,
  tossBack,
  workingHand,
} from '../ball-handling.ts';
import { scrimmage } from '../formations.ts';
import { drawLineUp, liftOff, lineByEye, outlinesBut, roomFor, setUp, sizesOf } from '../line-up.ts';
import { anyThrows, isCarried, type PlanOf, type ThrowAim } from '../plan.ts';
import { firstOf, type Rehearsal, Retake } from '../rehearsal.ts';
import { isClearSpot, playSnap, protectedSnap, runBack } from '../running.ts';
import type { Role } from '../truth.ts';

const AIMS: Record<ThrowAim, { readonly at: Role; readonly bounces?: boolean; readonly call: string }> = {
  complete: { at: 'receiver', call: 'complete' },
  'complete-on-the-bounce': { at: 'receiver', bounces: true, call: 'complete' },
  miss: { at: 'receiver', call: 'incomplete' },
  'defender-on-the-bounce': { at: 'defender', bounces: true, call: 'incomplete' },
  interception: { at: 'defender', call: 'interception' },
  lineman: { at: 'lineman', call: 'ineligible-receiver' },
};

/** A hit that is gentler than this, in mm/ms, or sooner after a bounce, is not plain to see. */
const PLAIN = { speed: 0.45, afterBounceMs: 25, gapMm: 3 };

interface Throw {
  readonly passer: Placing;
  readonly flight: Flight<Struck>;
  readonly path: ThrowHit[];
  readonly hit?: { readonly id: number; readonly ms: number };
}

export function stagePass(play: Rehearsal, plan: PlanOf<'pass'>): void {
  const { random, hands, venue } = play;
  const spot = snapForPass(play);
  const flown = amongFigures(play);
  const aims = plan.throws ?? anyThrows(random, isCarried(plan));
  for (const [attempt, aim] of aims.entries()) {
    const isLast = attempt === aims.length - 1;
    const mustRun = isLast && isCarried(plan);
    const { passer, flight, path, hit } = firstOf(60, () => tryThrow(play, spot, aim, flown, mustRun));
    if (attempt > 0) tossBack(play);
    hands.carry(PASSER, passer);
    if (random.chance(0.5)) hands.leave();
    hands.finish();
    const hand = workingHand(play, flight);
    load(play, onPasser(venue, passer), hand);
    fumbleLoading(play, hand);
    const launch = release(play, flight);
    const { call } = AIMS[aim];
    const at = hit && call !== 'incomplete' && { at: toYards(venue.field, play.placing(hit.id).centre) };
    play.truth.calls.push({
      play: 'pass',
      call,
      kind: aim,
      launch,
      ...(hit && { time: launch + hit.ms / 1000 }),
      ...at,
    });
    play.tell({ type: 'throw', path });
    if (awaited(play.state) === 'another-throw') continue;
    if (!play.state.play && mustRun && plan.ends !== 'touchdown') throw new Retake();
    if (!play.state.play) return;
    clearAway(play, true);
    runBack(play, hit!.id, plan);
    return;
  }
  play.truth.needs ??= 'attempts given up';
  play.tell({ type: 'give-up' });
}

/** Lines up and runs the board, and says where the passer is to stand. */
export function snapForPass(play: Rehearsal): Placing {
  const { random } = play;
  const lineUp = drawLineUp(play, scrimmage(random, sizesOf(play), random.normal(25)), lineByEye(play));
  const quarterback = play.playing('quarterback')[0]!;
  const snap = firstOf(8, () => protectedSnap(play, lineUp, quarterback, random.whole(66, 110) / 60));
  setUp(play, lineUp);
  playSnap(play, snap);
  return makeWayForPasser(play, quarterback);
}

/** Lifts the quarterback off, or leaves him, and says where the passer is to stand. */
function makeWayForPasser(play: Rehearsal, quarterback: number): Placing {
  const stood = { centre: play.placing(quarterback).centre, heading: play.toward() > 0 ? 0 : Math.PI };
  const swaps = play.random.chance(play.habits.swapsPasser);
  if (swaps) liftOff(play, quarterback);
  play.hands.finish();
  const wanted = { ...stood, centre: offsetFrom(stood, swaps ? -4 : -40, 0) };
  // He is turned toward each target, so he needs room all round.
  const others = outlinesBut(play).map((each) => ({
    ...each,
    lengthMm: each.lengthMm + 12,
    widthMm: each.widthMm + 12,
  }));
  return roomFor(play, PASSER, wanted, others);
}

function tryThrow(
  play: Rehearsal,
  { centre }: Placing,
  aim: ThrowAim,
  flown: (launch: Launch) => Flight<Struck>,
  mustRun: boolean,
): Throw | undefined {
  const { random, venue } = play;
  const { plan } = play.truth;
  const { at: role, bounces = false, call } = AIMS[aim];
  const id = random.pick(play.playing(role));
  const { centre: mark, tilt } = play.placing(id);
  const far = distance(mark, centre);
  if (tilt || far < (role === 'lineman' ? 35 : 90) || play.toward() * (mark.x - centre.x) < 15) return undefined;
  if ('depth' in plan && play.yardsAt(mark) < play.state.ballOn + plan.depth!) return undefined;
  const passer = { centre, heading: Math.atan2(mark.y - centre.y, mark.x - centre.x) };
  const from = onPasser(venue, passer);
  const wide = offsetFrom({ ...passer, centre: mark }, 0, random.pick([-1, 1]) * random.between(26, 60));
  const target: Point3 = bounces
    ? { ...shortOf(mark, from, random.between(45, 75)), z: venue.ball.radiusMm }
    : { ...(aim === 'miss' ? wide : mark), z: random.between(14, 27) };
  const ms = Math.max(25, Math.round(distance(from, target) / random.between(1.3, 2.8)));
  const flight = flown(aimed(from, target, ms, venue.ball));

  const first = flight.contacts.find(({ what }) => what !== undefined);
  const bounce = flight.contacts.find(({ what, ms }) => what === undefined && ms < (first?.ms ?? Infinity));
  const path: ThrowHit[] = bounce ? [{ hit: 'ground' }] : [];
  if (aim === 'miss') {
    const isClean = flight.contacts.every(({ what }) => what === undefined || what === 'wall');
    return isClean && bounce ? { passer, flight, path: first ? [...path, { hit: 'wall' }] : path } : undefined;
  }
  if (first?.what !== id || first.speed < PLAIN.speed || bounces !== (bounce !== undefined)) return undefined;
  if (bounce && first.ms - bounce.ms < PLAIN.afterBounceMs) return undefined;
  const base = play.outline(id);
  const at = play.placeOf(base, play.teamOf(id));
  const hit = { id, ms: first.ms };
  if (role === 'lineman') return { passer, flight, path: [{ hit: 'lineman', at }], hit };

  const opponents = [...play.roles.keys()].filter((other) => play.teamOf(other) !== play.teamOf(id));
  const fromOpponent = Math.min(...opponents.map((other) => gapBetween(base, play.outline(other)).mm));
  const gap = Math.min(fromOpponent, fromWalls(venue.field, base));
  const touching = gap > TOUCHING_MM ? undefined : gap === fromOpponent ? 'opponent' : 'wall';
  const isPlain = (touching ? !mustRun : gap > PLAIN.gapMm) && isClearSpot(play, base, id);
  if (call !== 'incomplete' && !isPlain) return undefined;
  path.push({ hit: role === 'defender' ? 'opponent' : 'skill', at, ...(touching && { touching }) });
  return { passer, flight, path, hit };
}
