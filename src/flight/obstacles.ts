// A ball that is said to have touched no one yet cannot have gone through anyone. The cost of doing so is bounded,
// since a figure's shape and place are not exact: it tips the balance between paths but never invents a contact.

import { fromOutline } from './base-edge.ts';
import type { Measurements, Obstacle } from './measurements.ts';
import { nearestShare } from './near-track.ts';
import { ballState, type Path } from './path.ts';

/** The trunk and legs, which any pose has, as shares of a figure's height. */
const CORE = { spread: 0.13, top: 0.76 };
/** The residual for passing through the middle of a figure or a base: odds of about fifty to one. */
const THROUGH = 2.8;
const fading = (beyond: number): number => 1 / (1 + Math.exp(beyond));
const [start, end, nearest] = [ballState(), ballState(), ballState()];

/** The residual for the figures in the way of one leg, other than the one it `meets`. */
export function obstruction(scene: Measurements, path: Path, fromMs: number, toMs: number, meets?: Obstacle): number {
  const { baseHeight } = scene.equipment;
  const { topMm, edgeMm } = scene.body;
  path.at(fromMs, start);
  path.at(toMs, end);
  const length = Math.sqrt((end.x - start.x) ** 2 + (end.y - start.y) ** 2) + 1e-6;
  let blocked = 0;
  for (const figure of scene.obstacles) {
    if (figure === meets) continue;
    const share = nearestShare(start, end, figure.centre);
    const dx = start.x + share * (end.x - start.x) - figure.centre.x;
    const dy = start.y + share * (end.y - start.y) - figure.centre.y;
    const squared = dx * dx + dy * dy;
    if (squared > figure.widthMm * figure.widthMm) continue;
    const { z } = path.at(fromMs + share * (toMs - fromMs), nearest);
    const body = Math.exp(-squared / (2 * (CORE.spread * topMm) ** 2)) * fading((z - CORE.top * topMm) / edgeMm);
    let base = 0;
    // A path that clips a corner does so before or after it is nearest the centre.
    for (let side = -1; side <= 1 && z < 3 * baseHeight.mm; side++) {
      const at = Math.max(0, Math.min(1, share + (side * figure.widthMm) / 3 / length));
      path.at(fromMs + at * (toMs - fromMs), nearest);
      const inside = fading((fromOutline(figure, nearest) - scene.radiusMm / 2) / figure.errorMm);
      base = Math.max(base, inside * fading(nearest.z - baseHeight.mm));
    }
    blocked += Math.max(body, base);
  }
  return THROUGH * Math.sqrt(blocked);
}
