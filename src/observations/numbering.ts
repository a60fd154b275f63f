import { distance } from '../calibration/units.ts';
import { maxBy } from '../maths/statistics.ts';
import type { Observation, Piece } from './observation.ts';

type Place = Pick<Piece, 'id' | 'centre'>;

/** Under half a base's width. */
const SAME_PLACE_MM = 9;

const placesIn = (seen: Observation): readonly Place[] | undefined =>
  seen.kind === 'figures' ? seen.pieces : seen.kind === 'motion' ? seen.poses : undefined;

/** Each run of vision numbers the pieces afresh. This gives one who stands where another stood that one's number. */
export class Numbering {
  /** From the present run's numbers to those that are given out. Unset until that run has shown its pieces. */
  #ids: Map<number, number> | undefined;
  #nextId = 0;
  #standing: readonly Place[] = [];

  /** What follows is from another run, which saw `before` while the last was still being followed. */
  changeTo(before: readonly Observation[]): void {
    const places = before.map(placesIn).findLast(Boolean);
    this.#ids = places && this.#matched(places);
  }

  renumbered(seen: Observation): Observation {
    const places = placesIn(seen);
    if (!places) return seen;
    this.#ids ??= this.#matched(places);
    const given = this.#withIds(seen, this.#ids);
    this.#standing = placesIn(given)!;
    return given;
  }

  #withIds(seen: Observation, ids: Map<number, number>): Observation {
    const idOf = (own: number): number => {
      if (!ids.has(own)) ids.set(own, this.#nextId++);
      return ids.get(own)!;
    };
    const inOrder = <Each extends Place>(all: readonly Each[]): Each[] =>
      all.map((each) => ({ ...each, id: idOf(each.id) })).sort((a, b) => a.id - b.id);
    if (seen.kind === 'figures') return { ...seen, pieces: inOrder(seen.pieces) };
    if (seen.kind !== 'motion') return seen;
    const poses = inOrder(seen.poses).map((pose) => (pose.mayBe ? { ...pose, mayBe: pose.mayBe.map(idOf) } : pose));
    return { ...seen, poses };
  }

  #matched(places: readonly Place[]): Map<number, number> {
    const left = new Set(this.#standing);
    const ids = new Map<number, number>();
    for (const { id, centre } of places) {
      const was = maxBy(left, (each) => -distance(each.centre, centre));
      if (was && distance(was.centre, centre) < SAME_PLACE_MM && left.delete(was)) ids.set(id, was.id);
    }
    return ids;
  }
}
