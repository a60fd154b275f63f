// The ways to take a run of the board: somebody carried the ball and was stopped, or nobody was.
import { awaited, type GameEvent, type GameState } from '../../rules/index.ts';
import type { Figure } from '../figure.ts';
import { cast } from '../teams/cast.ts';
import { carriersOf, type PossibleCarrier } from './carriers.ts';
import { type Carry, carryOf } from './carry.ts';
import { nextEpisode, type StepContext } from './context.ts';
import { castingOf, type RunEpisode } from './play.ts';
import { after, BLIP_SECONDS, COST, passOver, type Step, stepsFor, timeText } from './step.ts';

/** Players switch off within about `seconds` of the whistle. Each second more makes an ending less likely. */
const RUNS_ON = { seconds: 1.5, costPerSecond: 2 };
/** Nobody hands the ball to a figure who is met this soon. */
const TOO_SOON_SECONDS = 0.3;
const RAN_TWICE = 'The board ran twice, and no throw was seen between. Who had the ball?';
const WHO_CARRIED = 'Who carried the ball?';
const MAY_HAVE_BEEN_DOWN = 'The passer may have been down before he threw; the throw is ruled on (PASS-19).';

const secondsOf = ({ from, motions, until }: RunEpisode): number => (until ?? motions.at(-1) ?? from).time - from.time;

export function runSteps(episode: RunEpisode, context: StepContext): Step[] {
  const { state, isOver, play, search } = context;
  if (isOver || !['snap', 'run-after-catch', 'return'].includes(awaited(state))) return [idleStep(episode, context)];
  const figures = cast(episode.pieces, castingOf(play));
  const carries = carriersOf(figures, context).map((candidate) => ({
    ...candidate,
    ...carryOf(episode, figures, candidate.figure, context),
  }));
  const stopped = carries.flatMap((carry) => stoppedSteps(carry, episode, state));
  const usual = carries.find(({ cost }) => cost === 0);
  const isDown = usual?.call?.answers.every(({ events }) => events.length > 0) === true;
  const next = nextEpisode(context);
  if (isDown && !next && search === 'usual') return stopped;

  const isLikelyDown = (usual?.call?.answers[0]?.events.length ?? 0) > 0;
  const goesOn: Step = {
    cost: isDown ? COST.overruled : isLikelyDown ? COST.lessLikely : 0,
    leadUp: episode.until ? clocked(state, secondsOf(episode)) : [],
    answer: { label: 'Nobody was stopped: play on', events: [] },
    carrier: usual?.figure.id,
    whistle: !episode.until && usual?.isDead,
    notes: isDown && next?.is === 'ball' && !state.declared ? [MAY_HAVE_BEEN_DOWN] : [],
  };
  const mayBeBlip = episode.until && secondsOf(episode) < BLIP_SECONDS;
  return [goesOn, ...stopped, ...(mayBeBlip ? [passOver(COST.overruled, 'The board was only knocked')] : [])];
}

/** The board ran when nobody could be carrying the ball. */
function idleStep(episode: RunEpisode, { state, isOver }: StepContext): Step {
  const { from, until } = episode;
  if (!isOver && awaited(state) === 'another-throw' && state.settings.betweenAttempts !== 'board-off') {
    const leadUp = until ? clocked(state, secondsOf(episode)) : [];
    return { ...passOver(0, 'The board ran before the next throw'), leadUp };
  }
  const cost = secondsOf(episode) < BLIP_SECONDS ? COST.unlikely : COST.unexplained;
  const note = `The board ran at ${timeText(from.time)}, and no call came of it. If that was a play, enter it by hand.`;
  return passOver(cost, 'The board ran, but it was not a play', ...(until ? [note] : []));
}

/** BASE-17: the clock runs while the board is on, until the ball is dead. */
function clocked(state: GameState, seconds: number): GameEvent[] {
  const board: GameEvent = { type: 'board', seconds: Math.round(100 * Math.max(0, seconds)) / 100 };
  return after(state, [board]) ? [board] : [];
}

function stoppedSteps(
  { figure, cost, call }: PossibleCarrier & Carry,
  { from, until }: RunEpisode,
  state: GameState,
): Step[] {
  if (!call) return [];
  const isInferred = cost > 0;
  // A run that starts afresh with another carrier may be after a catch that went unseen.
  const isAfresh = isInferred && state.play?.stage.is === 'scrimmage';
  const asking = isAfresh
    ? { cost: cost + COST.overruled, question: RAN_TWICE, guessedAmong: [] }
    : { cost, question: WHO_CARRIED };
  // A stop that the picture merely fails to rule out is hardly likelier than a hand-off to somebody seen to be stopped.
  const unshown = call.answers[0]?.events.length === 0 ? COST.unlikely - COST.lessLikely : 0;
  return stepsFor(call, { ...asking, carrier: figure.id, whistle: true, isInferred })
    .filter(({ answer }) => answer.events.length > 0)
    .map((step) => {
      const { time } = step.answer.ruling ?? call;
      const late = Math.max(0, (until?.time ?? time) - time - RUNS_ON.seconds);
      const tooSoon = isInferred && time - from.time < TOO_SOON_SECONDS;
      const label = isInferred ? `${whoText(figure)}: ${step.answer.label}` : step.answer.label;
      return {
        ...step,
        cost: step.cost + unshown + Math.min(COST.odd, RUNS_ON.costPerSecond * late) + (tooSoon ? COST.odd : 0),
        leadUp: clocked(state, time - from.time),
        answer: { ...step.answer, label },
      };
    });
}

/** As the picture shows the board: its top is -y. */
function whoText({ centre, lengthMm }: Figure): string {
  const where = Math.abs(centre.y) < lengthMm ? 'in the middle' : centre.y < 0 ? 'toward the top' : 'toward the bottom';
  return `The figure who started ${where}`;
}
