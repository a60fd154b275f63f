// Part of a stream of observations, made to read as if the video began there.
import type { Instant, Observation } from '../../observations/observation.ts';

/** These hold until the next of their kind. They are in the order in which a referee needs them. */
const LASTING = ['view', 'hands', 'figures', 'board'] as const;

/** What still holds at a frame: the view, where the figures stand, and hands or a running board if there are any. */
export function standingAt(observations: readonly Observation[], frame: number): Observation[] {
  return LASTING.flatMap((kind) => {
    const last = observations.findLast((each) => each.kind === kind && each.frame < frame);
    const isOff = (last?.kind === 'hands' && !last.present) || (last?.kind === 'board' && !last.on);
    return last && !isOff ? [last] : [];
  });
}

/** With `to`, it ends there. */
export function excerpt(observations: readonly Observation[], from: Instant, to?: Instant): Observation[] {
  const isWithin = ({ kind, frame }: Observation): boolean =>
    kind !== 'end' && frame >= from.frame && frame <= (to?.frame ?? Infinity);
  return [
    ...standingAt(observations, from.frame).map((each) => ({ ...each, frame: from.frame, time: from.time })),
    ...observations.filter(isWithin),
    ...(to ? [{ kind: 'end', frame: to.frame, time: to.time } as const] : []),
  ];
}
