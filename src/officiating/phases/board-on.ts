// The board is running: each moment is added to the run, and the whistle blows as soon as the ball is dead.
import type { Instant, ObservationOf } from '../../observations/observation.ts';
import type { RunEpisode } from '../account/play.ts';
import { withoutFalseFalls, withoutLeaps } from '../run/moment.ts';
import { withTap } from '../tap.ts';
import type { BoardOn, PhaseResult, Transition } from './phase.ts';
import { type PlayResult, type RuledPlay, rule, withEpisodes } from './ruled.ts';
import type { Surroundings } from './surroundings.ts';

export const boardOn: Transition<BoardOn> = (game, phase, input, around) => {
  const { play, run } = phase;
  const lastSeen = run.motions.at(-1) ?? run.from;
  const stopFirst = (): PhaseResult => {
    const { play: stopped, said } = stop({ ...phase, run: { ...run, isCutShort: true } }, lastSeen, around);
    return { phase: { is: 'board-off', play: stopped }, said, passOn: said.length > 0 ? stopped.expected : game };
  };
  switch (input.kind) {
    case 'motion': {
      const motion = withoutLeaps(input, run.motions.at(-1) ?? atRest(run));
      const earlier = withoutFalseFalls(
        run.motions,
        motion.poses.filter(({ seen }) => seen === 'measured'),
      );
      return running(play, { ...run, motions: [...earlier, motion] }, around);
    }
    case 'tap': {
      const told = withTap(play.seen.told, input.tap, runsIn(play) - 1);
      return running({ ...play, seen: { ...play.seen, told } }, run, around);
    }
    case 'board': {
      if (input.on) return stopFirst();
      const { play: stopped, said } = stop(phase, input, around);
      return { phase: { is: 'board-off', play: stopped }, said };
    }
    case 'fault':
      return input.fault === 'frames-lost' ? { phase, said: [] } : stopFirst();
    // None of these comes while the board is on, so it was not seen to stop.
    case 'view':
    case 'figures':
    case 'ball':
    case 'end':
      return stopFirst();
    default:
      return { phase, said: [] };
  }
};

const atRest = ({ from, pieces }: RunEpisode): ObservationOf<'motion'> => ({
  kind: 'motion',
  ...from,
  poses: pieces.map(({ id, centre, heading, errorMm }) => ({ id, centre, heading, errorMm, seen: 'followed' })),
});

export const runsIn = ({ seen }: RuledPlay): number => seen.episodes.filter(({ is }) => is === 'run').length;

/** The play with `run` in place of its earlier self. A run that a person has answered for stays out of it. */
export const withRun = (play: RuledPlay, run: RunEpisode): RuledPlay =>
  withEpisodes(
    play,
    play.seen.episodes.map((episode) => (episode.from === run.from ? run : episode)),
  );

export function running(before: RuledPlay, run: RunEpisode, around: Surroundings): PhaseResult {
  const { play, said } = rule(withRun(before, run), 'nothing', around);
  return { phase: { is: 'board-on', play, run }, said };
}

function stop({ play, run }: BoardOn, { frame, time }: Instant, around: Surroundings): PlayResult {
  const until = { frame, time };
  const resting = run.motions.at(-1)?.poses ?? play.resting;
  const stopped = withRun({ ...play, resting, clip: { ...play.clip, until } }, { ...run, until });
  return rule(stopped, 'nothing', around);
}
