// Between plays: each line-up is read as it forms, the last play is ruled again in its light, and the next one begins.
import type { Instant, ObservationOf } from '../../observations/observation.ts';
import { awaited, type GameState } from '../../rules/index.ts';
import { BLIP_SECONDS, timeText } from '../account/step.ts';
import type { Said } from '../report.ts';
import { NOTHING_TOLD, withTap } from '../tap.ts';
import { isKickoff, isSet, kitsOf, shareMoved } from '../teams/line-up.ts';
import { boardOff } from './board-off.ts';
import { checkpointOf } from './checkpoint.ts';
import { openPlay } from './open-play.ts';
import { following, type Input, type PhaseResult, type SetUp, type Transition } from './phase.ts';
import { andThen, film, type PlayResult, rule } from './ruled.ts';
import type { Surroundings } from './surroundings.ts';

/** With fewer of the figures moved than this, and no formation, the last play is still going on. */
const STILL_IN_PLAY_SHARE = 0.5;
/** With fewer figures than this on the board, not even a person can say that the teams are set. */
const FEWEST_FIGURES = 2;

export const setUp: Transition<SetUp> = (game, phase, input, around) => {
  switch (input.kind) {
    case 'tap': {
      const told = withTap(phase.told, input.tap, 0);
      const isEmpty = 'set' in input.tap && around.pieces.length < FEWEST_FIGURES;
      if (isEmpty)
        return {
          phase,
          said: [{ kind: 'note', text: 'No figures are seen. Line the teams up in view, then press Set.' }],
        };
      return lookBack(game, { ...phase, told }, around);
    }
    case 'figures':
      return lookBack(game, phase, around);
    case 'board':
      return input.on ? start(game, phase, input, around) : stopped(phase, input);
    case 'motion':
      // The observation that the board came on was lost, unless this run has been given up already.
      return phase.lostAt === undefined ? start(game, phase, input, around) : { phase, said: [] };
    case 'ball':
      return input.hand === 'sweeping' ? { phase, said: [] } : start(game, phase, input, around);
    case 'end':
      return { phase: { ...phase, last: undefined }, said: close(game, phase, around).said };
    default:
      return { phase, said: [] };
  }
};

function lookBack(game: GameState, phase: SetUp, around: Surroundings): PhaseResult {
  const checkpoint = checkpointOf(game, phase, around);
  if (!checkpoint) return { phase, said: [] };
  const ruled = phase.last && isSet(checkpoint.lineUp) ? rule(phase.last, checkpoint, around) : undefined;
  return { phase: { ...phase, last: ruled?.play ?? phase.last, lostAt: undefined }, said: ruled?.said ?? [] };
}

/** Has the last word on the last play. `state` is the game after that. */
function close(game: GameState, { last }: SetUp, around: Surroundings): { state: GameState; said: Said[] } {
  if (!last) return { state: game, said: [] };
  const ruled: PlayResult =
    last.account.isBorneOut === undefined ? rule(last, 'end', around) : { play: last, said: [] };
  const { play, said } = andThen(ruled, film);
  return { state: ruled.said.length > 0 ? play.expected : game, said };
}

type Start = ObservationOf<'board' | 'motion' | 'ball'>;

function start(game: GameState, phase: SetUp, input: Start, around: Surroundings): PhaseResult {
  const checkpoint = checkpointOf(game, phase, around);
  const { last } = phase;
  if (!checkpoint) {
    if (last && shareMoved(last.resting, around.pieces) < STILL_IN_PLAY_SHARE)
      return boardOff(game, { is: 'board-off', play: last }, input, around);
    return input.kind === 'ball' ? unruled(phase, input) : { phase: { ...phase, lostAt: input.time }, said: [] };
  }
  const closed = close(game, phase, around);
  const opened = openPlay(closed.state, phase, checkpoint, input, around);
  const turn = boardOff(opened.play.expected, { is: 'board-off', play: opened.play }, input, around);
  // Before any snap only a kick counts: a throw then is practice, or the ball being passed across the table.
  const isKickDue = awaited(opened.play.expected) === 'kickoff' || opened.play.expected.declared !== null;
  const steps = turn.phase.is === 'set-up' ? [] : turn.phase.play.account.steps;
  const isRuledOn = steps.some(({ call, erases }) => call || (erases && isKickoff(checkpoint.lineUp)));
  if (input.kind === 'ball' && !((isKickDue || phase.told.set) && isRuledOn)) return unruled(phase, input);
  const formation = checkpoint.lineUp.readings[opened.play.seen.toward];
  const kits = formation.isSet && !opened.isFollowing ? kitsOf(formation, opened.play.expected.possession) : undefined;
  return following([...closed.said, ...opened.said], { ...turn, kits });
}

function unruled(phase: SetUp, { time, hand }: ObservationOf<'ball'>): PhaseResult {
  const text = `A ball moved at ${timeText(time)}, with no play under way, and was not ruled on.`;
  return { phase, said: hand === 'steady' ? [{ kind: 'note', text }] : [] };
}

/** A run that could not be followed has stopped. If it was a play, the next line-up says nothing of the one before. */
function stopped(phase: SetUp, { time }: Input & Instant): PhaseResult {
  const { lostAt, last } = phase;
  if (lostAt === undefined || time - lostAt < BLIP_SECONDS) return { phase: { ...phase, lostAt: undefined }, said: [] };
  const text = `The board ran at ${timeText(lostAt)}, but the teams were not in formation. If they are, press Set before the snap.`;
  return {
    phase: { is: 'set-up', told: NOTHING_TOLD, lostAt },
    said: [...(last ? film(last).said : []), { kind: 'note', text }],
  };
}
