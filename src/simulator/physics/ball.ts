// A ball with drag, stepped among solids with rough contacts, in mm and ms. It shares no numbers with the model that
// the referee fits.
import type { Field } from '../../calibration/table.ts';
import { distance, type Point, type Point3 } from '../../calibration/units.ts';
import type { Random } from '../../maths/random.ts';
import { clamp } from '../../maths/statistics.ts';
import { clearanceFrom, hullOf, moved, type Solid, UP } from '../scene/solid.ts';

export interface Ball {
  readonly radiusMm: number;
  readonly dragPerMm: number;
  readonly bounciness: number;
  /** The share of its sliding speed that it keeps at a contact. */
  readonly slip: number;
}

export interface Launch {
  readonly from: Point3;
  readonly velocity: Point3;
}

/** Something that the ball can hit. All of it lies within `reachMm` of `centre`, and below `topMm`. */
export interface Body<What> {
  readonly what: What;
  readonly centre: Point;
  readonly reachMm: number;
  readonly topMm: number;
  readonly solids: readonly Solid[];
}

export interface Contact<What> {
  readonly ms: number;
  readonly at: Point3;
  /** Left out for the surface. */
  readonly what?: What;
  /** How fast the ball was closing on it. */
  readonly speed: number;
}

export interface Flight<What = unknown> {
  /** Where the ball is in each millisecond from the launch. */
  readonly path: readonly Point3[];
  readonly contacts: readonly Contact<What>[];
}

type Vector = { x: number; y: number; z: number };

const GRAVITY = 0.00981;
const STEPS_PER_MS = 4;
/** A gentler contact with the surface is a roll. */
const BOUNCE_SPEED = 0.06;
const RESTING_SPEED = 0.012;
const LONGEST_MS = 2500;
/** A ball this far beyond the walls has left the table. */
const OFF_THE_TABLE_MM = 120;

export function bodyOf<What>(what: What, solids: readonly Solid[]): Body<What> {
  const spheres = solids.map(hullOf).flatMap(({ points, radius }) => points.map((point) => ({ ...point, radius })));
  const middle = (axis: 'x' | 'y'): number =>
    (Math.min(...spheres.map((each) => each[axis])) + Math.max(...spheres.map((each) => each[axis]))) / 2;
  const centre = { x: middle('x'), y: middle('y') };
  const reachMm = Math.max(...spheres.map(({ x, y, radius }) => Math.hypot(x - centre.x, y - centre.y) + radius));
  return { what, centre, reachMm, topMm: Math.max(...spheres.map(({ z, radius }) => z + radius)), solids };
}

/** The launch from `from` that is at `target` after `ms`, if nothing is in the way. */
export function aimed(from: Point3, target: Point3, ms: number, ball: Ball): Launch {
  let velocity = { x: 0, y: 0, z: 0 };
  for (let shot = 0; shot < 5; shot++) {
    const [p, v] = [copy(from), copy(velocity)];
    for (let step = 0; step < ms * STEPS_PER_MS; step++) advance(p, v, ball);
    velocity = moved(velocity, moved(target, p, -1), 1 / ms);
  }
  return { from, velocity };
}

/** Follows the ball until it rests or leaves the table, or else for just `limit.ms`. */
export function fly<What>(
  { from, velocity }: Launch,
  ball: Ball,
  bodies: readonly Body<What>[],
  random: Random,
  limit: { readonly ms: number } | Pick<Field, 'walls'>,
): Flight<What> {
  const p = copy(from);
  let v = copy(velocity);
  const path: Point3[] = [];
  const contacts: Contact<What>[] = [];
  /** How far the ball can go before it might touch a body. */
  let freeMm = 0;
  for (let step = 0; step < ('ms' in limit ? limit.ms : LONGEST_MS) * STEPS_PER_MS; step++) {
    if (step % STEPS_PER_MS === 0) {
      path.push(copy(p));
      if ('walls' in limit && isOver(path, limit)) break;
    }
    advance(p, v, ball);
    freeMm -= speedOf(v) / STEPS_PER_MS;
    let body: Body<What> | undefined;
    if (freeMm <= 0) {
      freeMm = Infinity;
      for (const each of bodies) {
        const roughly = outside(each, p) - ball.radiusMm;
        const gap = roughly > NEAR_MM ? roughly : clearance(each, p) - ball.radiusMm;
        if (gap < 0) body ??= each;
        freeMm = Math.min(freeMm, gap);
      }
    }
    if (!body && p.z > ball.radiusMm) continue;
    const normal = body ? normalOf(body, p) : UP;
    const speed = -(v.x * normal.x + v.y * normal.y + v.z * normal.z);
    if (speed <= 0) continue;
    const hard = speed > BOUNCE_SPEED;
    if (hard || body) contacts.push({ ms: step / STEPS_PER_MS, at: copy(p), what: body?.what, speed });
    // A ball that is not round comes off each contact a little differently; a gentle one just rolls on.
    const slide = moved(v, normal, speed);
    const keeps = hard ? clamp(ball.slip + random.normal(0.08), 0.3, 0.97) : 0.9985;
    const aside = hard ? random.normal(0.1) : 0;
    const turned = {
      x: keeps * (slide.x - aside * slide.y),
      y: keeps * (slide.y + aside * slide.x),
      z: keeps * slide.z,
    };
    v = moved(turned, normal, hard ? speed * ball.bounciness * random.between(0.75, 1.25) : 0);
  }
  return { path, contacts };
}

/** Where the ball is `ms` after its launch. Before that it waits, and afterwards it rests. */
export function ballAt({ path }: Flight, ms: number): Point3 {
  const since = clamp(ms, 0, path.length - 1.001);
  const [before, after] = [path[Math.floor(since)]!, path[Math.floor(since) + 1]!];
  return moved(before, moved(after, before, -1), since % 1);
}

/** The point `mm` short of `target` on the way from `from`. */
export function shortOf(target: Point, from: Point, mm: number): Point {
  const share = mm / distance(from, target);
  return { x: target.x + share * (from.x - target.x), y: target.y + share * (from.y - target.y) };
}

const NEAR_MM = 2;
const LANDED_MM = 12;
const SETTLED_MS = 40;

const copy = ({ x, y, z }: Point3): Vector => ({ x, y, z });
const speedOf = ({ x, y, z }: Point3): number => Math.sqrt(x * x + y * y + z * z);

/** No part of the body is nearer than this. */
const outside = ({ centre, reachMm, topMm }: Body<unknown>, p: Point3): number =>
  Math.max(p.z - topMm, Math.sqrt((centre.x - p.x) ** 2 + (centre.y - p.y) ** 2) - reachMm);

function isOver(path: readonly Point3[], { walls }: Pick<Field, 'walls'>): boolean {
  const now = path[path.length - 1]!;
  const earlier = path[path.length - 1 - SETTLED_MS];
  const beyond = Math.max(walls.left - now.x, now.x - walls.right, walls.top - now.y, now.y - walls.bottom);
  if (now.z > LANDED_MM) return false;
  return beyond > OFF_THE_TABLE_MM || (!!earlier && speedOf(moved(now, earlier, -1)) < RESTING_SPEED * SETTLED_MS);
}

function advance(p: Vector, v: Vector, ball: Ball): void {
  const kept = 1 - (ball.dragPerMm * speedOf(v)) / STEPS_PER_MS;
  v.x *= kept;
  v.y *= kept;
  v.z = v.z * kept - GRAVITY / STEPS_PER_MS;
  p.x += v.x / STEPS_PER_MS;
  p.y += v.y / STEPS_PER_MS;
  p.z += v.z / STEPS_PER_MS;
}

function clearance({ solids }: Body<unknown>, p: Point3): number {
  let least = Infinity;
  for (const solid of solids) least = Math.min(least, clearanceFrom(solid, p));
  return least;
}

function normalOf(body: Body<unknown>, p: Point3): Point3 {
  const here = clearance(body, p);
  const slope = (axis: keyof Point3): number => clearance(body, { ...p, [axis]: p[axis] + 0.01 }) - here;
  const [x, y, z] = [slope('x'), slope('y'), slope('z')];
  const size = Math.hypot(x, y, z);
  return { x: x / size, y: y / size, z: z / size };
}
