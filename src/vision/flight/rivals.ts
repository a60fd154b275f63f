// Challenges the best explanation with those a player would argue for: it hopped first, it never bounced, it was the
// next man, it hit both. The search may have dropped any of them before the glimpses that favour it came in.
import { type Fit, fitAll, type Sketch, sketchOf, type Turn, waypointOf } from './fit.ts';
import { AT } from './model.ts';
import { distinct, firstHit, gist, spelling } from './search.ts';
import type { Touch } from './touch.ts';
import { nameOf, touchesNear, turnAt } from './turns.ts';

/** How long before a hit a short hop is tried. The fit moves it from there. */
const HOPS_MS = [6, 18, 40];
/** How far in time from a turn another touch is looked for. */
const NEARBY_MS = [-12, -8, -5, -2, 0, 2, 5, 8, 12];
/** What the ball met later than this after its first hit changes no call. */
const AT_ONCE_MS = 35;
const WORST_PLACE = 4 ** 2;
const MOST_CHALLENGES = 4;
/** A runner-up this far behind, in log evidence, might win once it is improved. */
const WITHIN_REACH = 6;

/** This far behind, a rival has under one chance in a thousand. */
const NEGLIGIBLE = 8;
/** Where a body hit is tried, since a fit that starts low can settle there. */
const CHEST_MM = 28;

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

function edits(fit: Fit): Sketch[] {
  const sketch = sketchOf(fit);
  const { turns, launch, end } = sketch;
  const hit = firstHit(fit);
  const edited: (readonly Turn[])[] = [];
  const loose = (turn: Turn): Turn => ({ ...turn, z: undefined });

  for (const [i, turn] of turns.entries()) {
    if (hit >= 0 && i > hit + 1) break;
    edited.push(turns.toSpliced(i, 1));
    if (hit >= 0 && turn.timeMs > turns[hit]!.timeMs + AT_ONCE_MS) break;
    const others: Touch[] = [...touchesNear(fit.model.scene, turn.seen), { kind: 'bounce' }, { kind: 'wall' }];
    if (i === hit) others.push({ kind: 'prop' });
    for (const touch of others.filter((other) => nameOf(other) !== nameOf(turn.touch))) {
      const other = bestPlaced(fit, touch, turn.timeMs, NEARBY_MS.slice(2, -2));
      if (other) edited.push(turns.with(i, { ...other, timeMs: turn.timeMs, seen: turn.seen }));
    }
  }

  const struck = turns[hit];
  if (struck) {
    const before = (turns[hit - 1] ?? launch).timeMs;
    const bounceAt = (timeMs: number): Turn => ({ ...waypointOf(fit, timeMs), touch: { kind: 'bounce' } });
    const near = touchesNear(fit.model.scene, struck.seen).filter(
      ({ figure, kind }) => figure === struck.touch.figure && kind !== 'deck',
    );
    const parts = struck.touch.figure ? near : [struck.touch];
    if (hit === 0) {
      const body = parts.find(({ kind }) => kind === 'body');
      if (body && struck.z! < CHEST_MM / 2) edited.push(turns.with(0, { ...struck, touch: body, z: CHEST_MM }));
      for (const hopMs of HOPS_MS.filter((ms) => struck.timeMs - ms > before)) {
        for (const touch of parts) {
          edited.push(turns.toSpliced(hit, 1, bounceAt(struck.timeMs - hopMs), { ...loose(struck), touch }));
        }
      }
    } else {
      for (const touch of parts) edited.push([{ ...struck, touch, z: CHEST_MM }, ...turns.slice(hit + 1)]);
    }
    const after = turns[hit + 1] ?? end;
    if (!turns.slice(0, hit).some(({ touch }) => touch.kind === 'roll')) {
      edited.push(turns.toSpliced(hit + 1, 0, bounceAt((struck.timeMs + after.timeMs) / 2)));
    }
    for (const touch of touchesNear(fit.model.scene, struck.seen)) {
      if (touch.figure === struck.touch.figure || touch.kind === 'deck') continue;
      const second = bestPlaced(fit, touch, struck.timeMs, NEARBY_MS);
      if (second && second.timeMs > before && second.timeMs < after.timeMs) {
        edited.push(turns.toSpliced(second.timeMs < struck.timeMs ? hit : hit + 1, 0, second));
      }
    }
  }
  return edited.map((changed) => ({ ...sketch, turns: changed, like: sketch.like.with(AT.readout, 0) }));
}

function bestPlaced(fit: Fit, touch: Touch, timeMs: number, shiftsMs: readonly number[]): Turn | undefined {
  const tried = shiftsMs.map((shift) => turnAt(fit, touch, timeMs + shift));
  const best = tried.reduce((a, b) => (b.misplaced < a.misplaced ? b : a));
  return best.misplaced < WORST_PLACE ? best : undefined;
}
