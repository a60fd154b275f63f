// Gauging a base is the dearest thing done on a running board, so each is gauged only as often as it matters: most
// often in the last few millimetres before it meets another, a wall or a goal line.
import type { Field } from '../../calibration/table.ts';
import { distance } from '../../calibration/units.ts';
import { farthestPoint, gapBetween, type Outline } from '../../observations/base.ts';
import type { FigureTrack } from './track.ts';

/** The time between two measures: in the last of an approach, earlier in it and just after, and otherwise. */
export const EVERY_SECONDS = { closing: 0.0145, near: 0.028, idle: Infinity };
/** `near`: they could meet before the finder next looks. `met`: as near as bases that touch are measured to be. */
const GAP_MM = { near: 22, closing: 7, met: 2 };
/** For so long after two have met it is not yet sure that they did; and for so long one may yet be knocked over. */
const AFTER_SECONDS = { closing: 0.15, near: 0.55 };
/** Gaps are looked at this far ahead: long enough to learn the speed of an approach, and to see the last of it. */
const AHEAD_SECONDS = { near: 0.2, closing: 0.1 };

/** A gap now, and as it will be if nobody changes speed. */
type GapIn = (seconds: number) => number;

export class Attention {
  /** Since when each pair has been together, by the ids of the two. A wall or a line counts as -1. */
  readonly #metAt = new Map<string, number>();
  #beat = -Infinity;

  /** Those of the `tracks` that are due to be measured at `time`. */
  due(tracks: readonly FigureTrack[], field: Field, time: number): FigureTrack[] {
    const standing = tracks.filter(({ toppled }) => !toppled);
    const outlines = standing.map((track) => track.predict(time));
    const every = standing.map((track, i) => {
      const mm = fromEdges(outlines[i]!, field);
      return this.#every([track], (seconds) => mm - seconds * track.speedMmPerS, time);
    });
    for (const [i, first] of standing.entries())
      for (let j = 0; j < i; j++) {
        const [second, a, b] = [standing[j]!, outlines[i]!, outlines[j]!];
        const areTeammates = first.sign !== 0 && first.sign === second.sign && first.isSure && second.isSure;
        if (areTeammates || distance(a.centre, b.centre) > 1.3 * a.lengthMm + GAP_MM.near) continue;
        const { mm, bearing } = gapBetween(a, b);
        const closing = first.speedToward(bearing) - second.speedToward(bearing);
        const seconds = this.#every([first, second], (ahead) => mm - ahead * closing, time);
        for (const each of [i, j]) every[each] = Math.min(every[each]!, seconds);
      }
    // Both of a pair have to be measured in the same frame, so the slower beat is one that all share.
    const isBeat = time - this.#beat >= EVERY_SECONDS.near;
    if (isBeat) this.#beat = time;
    return standing.filter((_, i) => every[i]! <= (isBeat ? EVERY_SECONDS.near : EVERY_SECONDS.closing));
  }

  #every(pair: readonly FigureTrack[], gapIn: GapIn, time: number): number {
    const key = `${pair[0]!.piece.id} ${pair[1]?.piece.id ?? -1}`;
    const gapMm = gapIn(0);
    if (gapMm < GAP_MM.met && !this.#metAt.has(key)) this.#metAt.set(key, time);
    const sinceMeeting = time - (this.#metAt.get(key) ?? -Infinity);
    const isFresh = sinceMeeting <= AFTER_SECONDS.near;
    if (!isFresh && gapMm > 2 * GAP_MM.met) this.#metAt.delete(key);
    const areLocked = !isFresh && this.#metAt.has(key);
    if (gapMm > GAP_MM.near || areLocked) return EVERY_SECONDS.idle;
    const isNearing = gapMm > GAP_MM.met && gapMm < GAP_MM.closing && gapIn(AHEAD_SECONDS.closing) < GAP_MM.met;
    if (isNearing || sinceMeeting < AFTER_SECONDS.closing) return EVERY_SECONDS.closing;
    return isFresh || Math.min(gapMm, gapIn(AHEAD_SECONDS.near)) < GAP_MM.closing
      ? EVERY_SECONDS.near
      : EVERY_SECONDS.idle;
  }
}

/** How far a base is from meeting a wall, or from clearing a goal line. */
function fromEdges(outline: Outline, { walls, lengthMm }: Field): number {
  const [right, bottom, left, top] = [0, 1, 2, 3].map((quarter) => farthestPoint(outline, (quarter * Math.PI) / 2));
  const toWalls = [walls.right - right!.x, walls.bottom - bottom!.y, left!.x - walls.left, top!.y - walls.top];
  return Math.min(...toWalls, Math.abs(right!.x) + 2 * GAP_MM.met, Math.abs(left!.x - lengthMm) + 2 * GAP_MM.met);
}
