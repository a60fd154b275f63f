import { distance } from '../../calibration/units.ts';
import type { Instant, ObservationOf, Pose } from '../../observations/observation.ts';
import { type Figure, figureOf } from '../figure.ts';

/** Everyone at one instant while the board is on. */
export interface RunMoment extends Instant {
  readonly figures: readonly Figure[];
  /** The ids of those measured closely in this very frame. The others are where they were last seen. */
  readonly measured: ReadonlySet<number>;
  /** The ids of those who may have changed places with another, if only with a teammate. */
  readonly mistakable?: ReadonlySet<number>;
  /** Frames were lost since the moment before. */
  readonly afterLoss: boolean;
}

/** The figures who began a run as `cast`, where a `motion` has them. One who may be another shares that one's doubts. */
export function momentOf(cast: readonly Figure[], motion: ObservationOf<'motion'>): RunMoment {
  const { frame, time, poses, afterLoss = false } = motion;
  const byId = new Map(cast.map((figure) => [figure.id, figure]));
  const figures = poses.flatMap(({ id, centre, heading, errorMm, seen, mayBe = [] }): Figure[] => {
    const figure = byId.get(id);
    if (!figure) return [];
    const { side, role, sureOfSide: knewSide } = figure;
    const others = mayBe.flatMap((other) => byId.get(other) ?? []);
    const sureOfSide = (figure.sure || knewSide === true) && others.every((other) => other.side === side);
    const sure = figure.sure && others.every((other) => other.role === role);
    const pose = { centre, heading, errorMm, hidden: seen === 'lost', toppled: seen === 'toppled' || undefined };
    return [figureOf(figure, pose, { side, role, sure, sureOfSide: (!sure && sureOfSide) || undefined })];
  });
  const measured = new Set(poses.filter(({ seen }) => seen === 'measured').map(({ id }) => id));
  const mistakable = new Set(poses.filter(({ mayBe }) => mayBe?.some((id) => byId.has(id))).map(({ id }) => id));
  return { frame, time, figures, measured, mistakable, afterLoss };
}

/** No figure goes faster than this, and no measure of one is farther out. */
const LEAP = { mmPerSecond: 400, mm: 10 };

/** `motion`, with anyone who seems to have leapt since the `last` one left where he was, and marked as lost. */
export function withoutLeaps(
  motion: ObservationOf<'motion'>,
  last: ObservationOf<'motion'> | undefined,
): ObservationOf<'motion'> {
  const reachMm = LEAP.mm + LEAP.mmPerSecond * (motion.time - (last?.time ?? 0));
  const poses = motion.poses.map((pose): Pose => {
    const was = last?.poses.find(({ id }) => id === pose.id);
    const mayLeap = !was || was.seen === 'lost' || pose.seen === 'toppled';
    return mayLeap || distance(was.centre, pose.centre) < reachMm ? pose : { ...was, seen: 'lost' };
  });
  return { ...motion, poses };
}

/** No figure gets up by himself. One who is `standing` now was only hidden in a crowd, where he seemed to have fallen. */
export function withoutFalseFalls(
  motions: readonly ObservationOf<'motion'>[],
  standing: readonly { readonly id: number }[],
): readonly ObservationOf<'motion'>[] {
  const isFalse = ({ id, seen }: Pose): boolean => seen === 'toppled' && standing.some((each) => each.id === id);
  if (!motions.some(({ poses }) => poses.some(isFalse))) return motions;
  return motions.map((motion) => ({
    ...motion,
    poses: motion.poses.map((pose): Pose => (isFalse(pose) ? { ...pose, seen: 'lost' } : pose)),
  }));
}
