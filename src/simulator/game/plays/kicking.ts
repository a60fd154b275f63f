// What the three kinds of kick share: aiming one, and saying what it did in the rules' terms.
import { distance, type Point, type Point3 } from '../../../calibration/units.ts';
import { type BallEnd, type EventOf, inEndZone, inField, type KickHit, type Place } from '../../../rules/index.ts';
import { PASSER } from '../../cast.ts';
import { aimed, type Flight, type Launch } from '../../physics/ball.ts';
import { onTee, type Struck } from '../ball-handling.ts';
import { scrimmageKick } from '../formations.ts';
import { drawLineUp, lineByEye, setUp, sizesOf } from '../line-up.ts';
import { firstOf, type Rehearsal } from '../rehearsal.ts';
import { playSnap, protectedSnap } from '../running.ts';

export interface Kicked {
  readonly flight: Flight<Struck>;
  readonly path: KickHit[];
  readonly end: BallEnd;
  /** The yard line of its first contact, from the kickers' goal line. */
  readonly landing: number;
  readonly rest: Point3;
  /** The figures that it hit, in order. */
  readonly struck: readonly number[];
}

export const eventOf = (kind: EventOf<'kick'>['kind'], { path, end }: Kicked): EventOf<'kick'> => ({
  type: 'kick',
  kind,
  path,
  end,
});

/** The kick from the tee that passes through `target`, having left at about `degrees` above the surface. */
export function kickAt(play: Rehearsal, target: Point3, degrees: number): Launch {
  const from = onTee(play.venue, play.placing(PASSER));
  const drop = distance(from, target) * Math.tan((degrees * Math.PI) / 180) - (target.z - from.z);
  return aimed(from, target, Math.round(Math.sqrt(Math.max(drop, 4) / 0.0049)), play.venue.ball);
}

/** A ball that lands or stops nearer than this to a line that matters is nobody's to call. */
const PLAIN_MM = 9;
const MOST_HITS = 30;

/** Reads a kick's flight. It gives nothing for one that is too close to call. */
export function readKick(play: Rehearsal, flight: Flight<Struck>): Kicked | undefined {
  const { field, ball } = play.venue;
  const pastGoal = (at: Point): number => (play.yardsAt(at) - 100) * play.yardMm;
  const pastSide = (at: Point): number =>
    Math.max(Math.abs(at.y) - field.widthMm / 2, (-10 - play.yardsAt(at)) * play.yardMm);
  const placeAt = (at: Point): Place =>
    pastGoal(at) > 0 ? inEndZone('far') : play.yardsAt(at) < 0 ? inEndZone('own') : inField(play.yardsAt(at));
  const when = (is: (at: Point3) => boolean): number => {
    const ms = flight.path.findIndex(is);
    return ms < 0 ? Infinity : ms;
  };
  const rest = flight.path.at(-1)!;
  const crossedMs = when((at) => pastGoal(at) > ball.radiusMm + field.stripeMm / 2);
  const outMs = when((at) => pastSide(at) > 0);
  const postsMs = when((at) => pastGoal(at) > field.goal.behindGoalLineMm);
  const landing = flight.contacts[0]?.at ?? rest;
  const inBounds = flight.path.slice(0, Math.min(crossedMs, flight.path.length));
  const furthest = [Math.max(...flight.path.map(pastGoal)), Math.max(...inBounds.map(pastSide))];
  const margins = [...furthest, pastGoal(landing), play.yardsAt(rest) * play.yardMm];
  if (margins.some((mm) => Math.abs(mm) < PLAIN_MM)) return undefined;

  const hits: { ms: number; hit: KickHit }[] = [];
  const struck: number[] = [];
  for (const { ms, at, what } of flight.contacts.filter(({ ms }) => ms < outMs)) {
    if (typeof what !== 'number') {
      if (what !== 'wall') hits.push({ ms, hit: what ? { hit: what } : { hit: 'ground', at: placeAt(at) } });
    } else if (!play.roles.has(what)) return undefined;
    else if (struck.at(-1) !== what) {
      const hit = play.teamOf(what) === play.state.possession ? 'teammate' : 'opponent';
      const base = play.outline(what);
      hits.push({ ms, hit: { hit, at: placeAt(play.state.next === 'kickoff' ? at : base.centre) } });
      struck.push(what);
    }
  }
  if (crossedMs < outMs) hits.push({ ms: crossedMs, hit: { hit: 'goal-line' } });
  const atPosts = flight.path[postsMs];
  if (atPosts) {
    const inside = Math.min(field.goal.widthMm / 2 - Math.abs(atPosts.y), atPosts.z - field.goal.crossbarMm);
    if (Math.abs(inside) < 2 * PLAIN_MM) return undefined;
    if (inside > 0) hits.push({ ms: postsMs, hit: { hit: 'through' } });
  }
  const path = hits.sort((a, b) => a.ms - b.ms).map(({ hit }) => hit);
  const end: BallEnd =
    outMs < crossedMs
      ? { at: placeAt(flight.path[outMs]!), out: true }
      : { at: crossedMs < Infinity ? inEndZone('far') : placeAt(rest) };
  return { flight, path: path.slice(0, MOST_HITS), end, landing: play.yardsAt(landing), rest, struck };
}

/** PUNT-2, PUNT-3, FG-13: the kicker stands `depth` yards deep with the ball teed, and the board runs for the snap. */
export function snapForKick(play: Rehearsal, kind: 'punt' | 'field-goal', depth: number, seconds: number): void {
  const { random, venue, state } = play;
  const returnerYards = Math.min(random.between(38, 50), 97 - state.ballOn);
  const formation = scrimmageKick(random, sizesOf(play), kind === 'punt' ? returnerYards * play.yardMm : undefined);
  const kicker = { x: play.xOf(Math.max(-7, state.ballOn - depth)), y: 0 };
  const lineUp = drawLineUp(play, formation, lineByEye(play), kicker);
  const snap = firstOf(8, () => protectedSnap(play, lineUp, PASSER, seconds));
  setUp(play, lineUp, onTee(venue, lineUp.get(PASSER)!));
  play.truth.needs = `${kind} declared`;
  play.tell({ type: 'declare', play: kind });
  if (seconds > 0) playSnap(play, snap);
}

/** A kick straight at a figure near the line. */
export function kickIntoTheLine(play: Rehearsal): Launch {
  const { random, state } = play;
  const near = [...play.roles.keys()].filter(
    (id) => Math.abs(play.yardsAt(play.placing(id).centre) - state.ballOn) < 4,
  );
  const { centre } = play.placing(random.pick(near.length > 0 ? near : [...play.roles.keys()]));
  const from = onTee(play.venue, play.placing(PASSER));
  const ms = Math.round(distance(from, centre) / random.between(1.4, 2.2));
  return aimed(from, { ...centre, z: random.between(20, 28) }, ms, play.venue.ball);
}

/** PUNT-13, FG-12. It must be plain, and leave the ball on the field behind the line. */
export function isPlainBlock(play: Rehearsal, { flight, landing, end }: Kicked): boolean {
  const { ballOn } = play.state;
  const isBehind = end.at.zone === 'field' && end.at.x < ballOn - 1.5 && !end.out;
  return typeof flight.contacts[0]?.what === 'number' && landing < ballOn - 2.5 && isBehind;
}
