// The board is off in a play: a ball may be thrown or kicked, the board may start again, or the teams line up anew.
import type { Instant, ObservationOf } from '../../observations/observation.ts';
import { awaited, type GameState } from '../../rules/index.ts';
import { type BallEpisode, type Episode, isEventful, type RunEpisode } from '../account/play.ts';
import { timeText } from '../account/step.ts';
import { awaitsBall } from '../attempt.ts';
import { withoutFalseFalls } from '../run/moment.ts';
import { NOTHING_TOLD, type Notice, type Tap, withTap } from '../tap.ts';
import { shareMoved } from '../teams/line-up.ts';
import { running, runsIn, withRun } from './board-on.ts';
import { type BoardOff, following, type PhaseResult, type Transition } from './phase.ts';
import { andThen, film, note, type PlayResult, type RuledPlay, rule, withEpisodes } from './ruled.ts';
import type { Surroundings } from './surroundings.ts';

/** Lining up again moves at least this share of the figures. */
const LINED_UP_SHARE = 0.25;
/** A play's clip runs on this long after the last thing that happened in it. */
const RUN_OUT_SECONDS = 1;
const MAY_HAVE_MISSED = 'Frames were lost while a throw or a kick was awaited. If one was made then, enter it by hand.';

const stay = ({ play, said }: PlayResult): PhaseResult => ({ phase: { is: 'board-off', play }, said });

export const boardOff: Transition<BoardOff> = (game, phase, input, around) => {
  const { play } = phase;
  const lineUpAnew = (): PhaseResult => ({
    phase: { is: 'set-up', told: NOTHING_TOLD, last: play },
    said: [],
    passOn: game,
  });
  switch (input.kind) {
    case 'figures':
      return shareMoved(play.resting, input.pieces) >= LINED_UP_SHARE
        ? lineUpAnew()
        : stay(atRest(play, input, around));
    case 'board':
      return input.on ? start(play, input, around) : { phase, said: [] };
    case 'motion':
      return start(play, input, around);
    case 'ball':
      // A kickoff that is taken again needs no figure to be moved.
      if (
        play.account.isOver &&
        runsIn(play) === 0 &&
        awaited(game) === 'kickoff' &&
        !play.seen.told.asGiven &&
        input.time > around.enteredUntil
      )
        return lineUpAnew();
      return stay(ball(play, input, around));
    case 'ball-so-far':
      return stay(earlyThrow(play, input, around));
    case 'aim':
      return stay(aim(play, input, around));
    case 'loose-balls':
      return stay(fumble({ ...play, loose: input }, around));
    case 'tap':
      // In mid-play the Set key may only mean that the carrier has been turned.
      return 'set' in input.tap && !game.play ? lineUpAnew() : stay(told(game, play, input.tap, around));
    case 'fault':
      return ['frames-lost', 'field-lost'].includes(input.fault) && !play.account.isOver && awaitsBall(game)
        ? stay(note(play, MAY_HAVE_MISSED))
        : { phase, said: [] };
    case 'progress':
      return stay(runOut(play, around));
    case 'end':
      return stay(andThen(rule(runOut(play, { ...around, attended: false }).play, 'end', around), film));
    default:
      return { phase, said: [] };
  }
};

function start(play: RuledPlay, input: ObservationOf<'board' | 'motion'>, around: Surroundings): PhaseResult {
  const from = { frame: input.frame, time: input.time };
  const run: RunEpisode = { is: 'run', from, pieces: around.pieces, motions: input.kind === 'motion' ? [input] : [] };
  const added = add({ ...play, loose: undefined }, run, around);
  return following(added.said, running(added.play, run, around));
}

const episodeOf = (
  { frame, time, sighting, hand }: ObservationOf<'ball' | 'ball-so-far'>,
  { pieces, props, isPictureBad }: Surroundings,
): BallEpisode => ({
  is: 'ball',
  from: { frame, time },
  pieces,
  props,
  sighting: isPictureBad ? { ...sighting, isSpoilt: true } : sighting,
  hand,
});

/** A throw is called as soon as it is decided. Anything less than a plain call waits for the rest of the ball's path. */
function earlyThrow(play: RuledPlay, input: ObservationOf<'ball-so-far'>, around: Surroundings): PlayResult {
  if (play.calledEarly === input.frame || input.time <= around.enteredUntil) return { play, said: [] };
  const episode = episodeOf(input, around);
  const ruled = rule(
    withEpisodes(play, [...play.seen.episodes, { ...episode, early: episode.sighting }]),
    'nothing',
    around,
  );
  const isCalled =
    ruled.said.some((said) => said.kind === 'call' && said.call.play === 'pass') &&
    ruled.said.every(({ kind }) => kind !== 'question');
  return isCalled ? { ...ruled, play: { ...ruled.play, calledEarly: input.frame } } : { play, said: [] };
}

function ball(play: RuledPlay, input: ObservationOf<'ball'>, around: Surroundings): PlayResult {
  const episode = episodeOf(input, around);
  const { sighting } = episode;
  const whole = (each: Episode): Episode =>
    each.is === 'ball' && each.from.frame === input.frame ? { ...each, sighting } : each;
  const added =
    play.calledEarly === input.frame
      ? { play: withEpisodes(play, play.seen.episodes.map(whole)), said: [] }
      : add(play, episode, around);
  const ruled = andThen(added, (seen) => rule(seen, 'nothing', around));
  const last = sighting.streaks.at(-1) ?? episode.from;
  const isPart = ruled.play.account.steps.at(-1)?.call !== undefined;
  const clip = isPart ? { ...play.clip, until: { frame: last.frame, time: last.time } } : play.clip;
  return { ...ruled, play: { ...ruled.play, clip } };
}

/** The still board shows plainly who is on his feet. */
function atRest(play: RuledPlay, { pieces }: ObservationOf<'figures'>, around: Surroundings): PlayResult {
  const run = play.seen.episodes.at(-1);
  if (run?.is !== 'run') return { play, said: [] };
  const upright = pieces.filter(({ toppled, hidden }) => !toppled && !hidden);
  // One who seemed to fall may have been found again as a stranger. If nobody is missing, nobody fell.
  const motions = withoutFalseFalls(run.motions, upright.length >= run.pieces.length ? run.pieces : upright);
  return motions === run.motions ? { play, said: [] } : rule(withRun(play, { ...run, motions }), 'nothing', around);
}

function aim(play: RuledPlay, { frame, time }: Instant, around: Surroundings): PlayResult {
  if (play.account.isOver && play.seen.episodes.length === 0) return { play, said: [] };
  const added = add(play, { is: 'aim', from: { frame, time }, pieces: around.pieces }, around);
  const clip = play.account.isOver ? play.clip : { ...play.clip, until: { frame, time } };
  return andThen(added, (aimed) => rule({ ...aimed, clip }, 'nothing', around));
}

/** A person may have entered this very thing, which must not count twice. */
function add(play: RuledPlay, episode: Episode, { enteredUntil }: Surroundings): PlayResult {
  if (episode.from.time > enteredUntil) return { play: withEpisodes(play, [...play.seen.episodes, episode]), said: [] };
  if (!isEventful(episode)) return { play, said: [] };
  const what = episode.is === 'run' ? 'the run of the board' : 'the ball that flew';
  return note(play, `Not counted, since the play was entered by hand: ${what} at ${timeText(episode.from.time)}.`);
}

function told(game: GameState, play: RuledPlay, tap: Tap | Notice, around: Surroundings): PlayResult {
  if ('fumble' in tap) return fumble({ ...play, isFumbled: true }, around);
  // A carrier who is named before a run after a catch, or a return, is for that run. Otherwise he had the last one.
  const isToCome = ['run-after-catch', 'return'].includes(awaited(game));
  const said = withTap(play.seen.told, tap, Math.max(0, runsIn(play) - (isToCome ? 0 : 1)));
  return rule({ ...play, seen: { ...play.seen, told: said } }, 'nothing', around);
}

/** Rules on a fumble once both a person has reported it and the camera has looked for the ball. */
function fumble(play: RuledPlay, around: Surroundings): PlayResult {
  const { loose, isFumbled, seen } = play;
  if (!loose || !isFumbled) return { play, said: [] };
  const episode: Episode = { is: 'fumble', from: around.now, pieces: around.pieces, balls: loose.balls };
  return rule(withEpisodes({ ...play, isFumbled: false }, [...seen.episodes, episode]), 'nothing', around);
}

/** Lets the clip run on a little. At the table it is wanted at once, while a recording waits for hindsight. */
function runOut(play: RuledPlay, { now, attended }: Surroundings): PlayResult {
  const { until, filmedTo } = play.clip;
  const last = play.seen.episodes.findLast(isEventful);
  const endedAt =
    last?.is === 'run' ? last.until?.time : last?.is === 'ball' ? last.sighting.streaks.at(-1)?.time : undefined;
  const isRunningOut = now.time > until.time && now.time - (endedAt ?? -Infinity) <= RUN_OUT_SECONDS;
  if (isRunningOut && !(filmedTo && filmedTo.time >= until.time))
    return { play: { ...play, clip: { ...play.clip, until: now } }, said: [] };
  return attended && play.account.isOver && !play.expected.play ? film(play) : { play, said: [] };
}
