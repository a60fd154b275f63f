import type { Call } from '../call.ts';
import { type Figure, isPlaying } from '../figure.ts';
import { momentOf } from '../run/moment.ts';
import { Run } from '../run/run.ts';
import type { StepContext } from './context.ts';
import { memo, situationKey } from './memo.ts';
import type { RunEpisode } from './play.ts';

/** How a run went for one figure, if he had the ball. */
export interface Carry {
  /** Unset while he is up, and for a moment after he is met. */
  readonly call: Call | undefined;
  readonly isDead: boolean;
}

/** A carry as far as it has been judged, so that a run that is still going is judged only on what is new. */
interface Progress {
  readonly run: Run;
  readonly motions: RunEpisode['motions'];
}

const judged = memo<object, { progress?: Progress }>();

export function carryOf(episode: RunEpisode, figures: readonly Figure[], carrier: Figure, context: StepContext): Carry {
  const { from, motions, until } = episode;
  const players = figures.filter((figure) => isPlaying(figure) || figure === carrier);
  const parts = players.map(({ id, side, role }) => `${id}${side[0]}${role[0]}`).join();
  const kept = judged(from, `${carrier.id} ${parts} ${situationKey(context.state)} ${until !== undefined}`, () => ({}));
  const known = kept.progress?.motions ?? [];
  const goesOn = kept.progress && motions[known.length - 1] === known.at(-1);
  // A clip of one play does not say where the line to gain is, so nothing can be too near it to call.
  const state = context.play.told.asGiven ? { ...context.state, lineToGain: 'goal' as const } : context.state;
  const run = goesOn ? kept.progress!.run : new Run(context.play.rig, state, carrier.id);
  run.see(motions.slice(goesOn ? known.length : 0).map((motion) => momentOf(players, motion)));
  kept.progress = { run, motions };
  return { call: until ? run.finish() : run.call, isDead: run.dead };
}
