// Challenges the best explanation with those a player would argue for: it hopped first, it never bounced, it was the
// next man, it hit both. The search may have dropped any of them before the samples that favour it came in.
import { distance, type Point3 } from '../calibration/units.ts';
import { maxBy, steps } from '../maths/statistics.ts';
import { type Fit, fitAll, heightFor, type Sketch, sketchOf, type Turn, waypointOf } from './fit.ts';
import { type Measurements, type Obstacle, seenAt } from './measurements.ts';
import { AT } from './model.ts';
import { distinct, firstHit, gist, spelling } from './search.ts';
import { onSurface, type Touch } from './touch.ts';
import { nameOf, touchesNear, turnAt } from './turns.ts';

/** How long before a hit a short hop is tried. The fit moves it from there. */
const HOPS_MS = [6, 18, 40];
/** In a flight this short, a bounce even near its start may have left no trace. */
const EARLY_MS = 100;
/** How far in time from a turn another touch is looked for. */
const NEARBY_MS = [-12, -8, -5, -2, 0, 2, 5, 8, 12];
/** What the ball met later than this after its first hit changes no call. */
const AT_ONCE_MS = 35;
const WORST_PLACE = 4.5 ** 2;
const MOST_CHALLENGES = 4;
/** A runner-up this far behind, in log evidence, might win once it is improved. */
const WITHIN_REACH = 6;

/** This far behind, a rival has under one chance in a thousand. */
const NEGLIGIBLE = 8;
/** Where a body hit is tried, since a fit that starts low can settle there. */
const CHEST_MM = 28;
/** A glance is tried off any figure within this many arms' reaches of the fitted course. */
const BENT_REACHES = 1.2;
/** A bounce this near in time to a glance may have been that glance. */
const SAME_TURN_MS = 25;
/** A glance sooner than this after the launch is only another launch. */
const LEAVING_MS = 6;
const STEP_MS = 2;

export function withRivals(found: readonly Fit[]): Fit[] {
  let fits = distinct(found);
  const challenged = new Set<string>();
  const gists = new Set<string>();
  for (let round = 0; round < MOST_CHALLENGES && fits.length > 0; round++) {
    const best = fits[0]!;
    const next = challenged.has(spelling(best))
      ? fits.find((fit) => !gists.has(gist(fit)) && fit.evidence > best.evidence - WITHIN_REACH)
      : best;
    if (!next) break;
    challenged.add(spelling(next));
    gists.add(gist(next));
    fits = distinct([...fits, ...fitAll(fits, edits(next), NEGLIGIBLE)]);
  }
  return fits;
}

type Turns = readonly Turn[];

function edits(fit: Fit): Sketch[] {
  const sketch = sketchOf(fit);
  const hit = firstHit(fit);
  const edited = [...relabelled(fit, sketch.turns)];
  if (hit >= 0)
    for (const edit of [otherApproaches, secondTouches, glancesOnTheWay]) edited.push(...edit(fit, sketch, hit));
  // The readout is the parameter most apt to settle on a value that suits one explanation only.
  const like = sketch.like.with(AT.readout, 0);
  return edited.map((turns) => ({ ...sketch, turns, like }));
}

/** Each turn up to the first hit, and the one after it, left out or put down to something else. */
function* relabelled(fit: Fit, turns: Turns): Generator<Turns> {
  const hit = firstHit(fit);
  for (const [i, turn] of (hit < 0 ? turns : turns.slice(0, hit + 2)).entries()) {
    yield turns.toSpliced(i, 1);
    // Without the hit, the hops after it may be shorter, and one more may fit in.
    const lateMs = fit.model.endMs - fit.model.scene.clock.periodMs;
    if (i === hit && turns.at(-1)!.timeMs < lateMs) yield [...turns.toSpliced(i, 1), bounceAt(fit, lateMs)];
    if (hit >= 0 && turn.timeMs > turns[hit]!.timeMs + AT_ONCE_MS) return;
    const others: Touch[] = [...touchesNear(fit.model.scene, turn.seen), { kind: 'bounce' }, { kind: 'wall' }];
    if (i === hit) others.push({ kind: 'prop' }, { kind: 'roll' });
    for (const touch of others.filter((other) => nameOf(other) !== nameOf(turn.touch))) {
      const other = bestPlaced(fit, touch, turn.timeMs, NEARBY_MS.slice(2, -2));
      const z = touch.kind === 'body' && onSurface(turn.touch) ? CHEST_MM : other?.z;
      if (other) yield turns.with(i, { ...turn, touch, z });
    }
  }
}

const bounceAt = (fit: Fit, timeMs: number): Turn => ({ ...waypointOf(fit, timeMs), touch: { kind: 'bounce' } });

/** The same hit on the fly, high up, or after a bounce at each of several distances. */
function* otherApproaches(fit: Fit, { launch, turns }: Sketch, hit: number): Generator<Turns> {
  const struck = turns[hit]!;
  const { figure } = struck.touch;
  const parts = figure ? (['body', 'base'] as const).map((kind) => ({ kind, figure })) : [struck.touch];
  const after = turns.slice(hit + 1);
  const glances = turns.slice(0, hit).filter(({ touch }) => !onSurface(touch));
  const hasBounced = glances.length < hit;
  if (hasBounced || struck.z! < CHEST_MM / 2) {
    for (const touch of parts) yield [...glances, { ...struck, touch, z: CHEST_MM }, ...after];
  }
  if (hasBounced) return;
  const flownMs = struck.timeMs - (glances.at(-1) ?? launch).timeMs;
  const hopsMs = HOPS_MS.filter((ms) => ms < 0.6 * flownMs);
  if (flownMs < EARLY_MS) hopsMs.push(0.6 * flownMs);
  for (const hopMs of hopsMs) {
    for (const touch of parts)
      yield [...glances, bounceAt(fit, struck.timeMs - hopMs), { ...struck, touch, z: undefined }, ...after];
  }
  // A hard throw into the surface comes up again as high as a throw on the fly.
  if (flownMs < EARLY_MS)
    yield [...glances, bounceAt(fit, struck.timeMs - 0.7 * flownMs), { ...struck, z: CHEST_MM / 2 }, ...after];
}

/** A bounce just after the hit, or a neighbour just before or after it. */
function* secondTouches(fit: Fit, { launch, turns, end }: Sketch, hit: number): Generator<Turns> {
  const struck = turns[hit]!;
  const [before, after] = [(turns[hit - 1] ?? launch).timeMs, (turns[hit + 1] ?? end).timeMs];
  if (turns.slice(0, hit).every(({ touch }) => touch.kind !== 'roll')) {
    yield turns.toSpliced(hit + 1, 0, bounceAt(fit, (struck.timeMs + after) / 2));
  }
  for (const touch of touchesNear(fit.model.scene, struck.seen)) {
    if (!touch.figure || touch.figure === struck.touch.figure || touch.kind === 'deck') continue;
    const second = bestPlaced(fit, touch, struck.timeMs, NEARBY_MS);
    if (second && second.timeMs > before && second.timeMs < after) {
      yield turns.toSpliced(second.timeMs < struck.timeMs ? hit : hit + 1, 0, second);
    }
  }
}

/** A glance off each figure that the ball passed, in place of any turn about then. */
function* glancesOnTheWay(fit: Fit, { launch, turns }: Sketch, hit: number): Generator<Turns> {
  const { scene, path } = fit.model;
  const struck = turns[hit]!;
  const times = steps(launch.timeMs + LEAVING_MS, struck.timeMs - STEP_MS, STEP_MS);
  const course = times.map((timeMs) => ({ timeMs, ...path.at(timeMs) }));
  for (const figure of scene.figures.filter((each) => each !== struck.touch.figure))
    for (const kind of ['body', 'deck'] as const) {
      const glance = nearestGlance(scene, course, { kind, figure });
      if (!glance) continue;
      const kept = turns.filter(({ timeMs }, i) => i >= hit || Math.abs(timeMs - glance.timeMs) > SAME_TURN_MS);
      yield [...kept, glance].sort((a, b) => a.timeMs - b.timeMs);
    }
}

/** Between two streaks, a course may have bent out to a figure and back. */
function nearestGlance(
  scene: Measurements,
  course: readonly (Point3 & { readonly timeMs: number })[],
  touch: Touch & { readonly figure: Obstacle },
): Turn | undefined {
  const { centre } = touch.figure;
  const apart = (ball: Point3): number => Math.hypot(distance(ball, centre), ball.z - heightFor(scene, touch, ball.z));
  const ball = maxBy(course, (each) => -apart(each));
  if (!ball || apart(ball) > BENT_REACHES * scene.body.reachMm) return undefined;
  const share = touch.kind === 'body' ? Math.min(1, scene.body.contactMm / distance(ball, centre)) : 1;
  const z = heightFor(scene, touch, ball.z);
  const met = { x: centre.x + share * (ball.x - centre.x), y: centre.y + share * (ball.y - centre.y), z };
  return { timeMs: ball.timeMs, seen: seenAt(scene.eye, met), z, touch };
}

function bestPlaced(fit: Fit, touch: Touch, timeMs: number, shiftsMs: readonly number[]): Turn | undefined {
  const tried = shiftsMs.map((shift) => turnAt(fit, touch, timeMs + shift));
  const best = tried.reduce((a, b) => (b.misplaced < a.misplaced ? b : a));
  return best.misplaced < WORST_PLACE ? best : undefined;
}
