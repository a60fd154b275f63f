// The ways to take a run of the board: somebody carried the ball and was stopped, or nobody was.
import { awaited, type GameEvent, type GameState } from '../../rules/index.ts';
import type { Call } from '../call.ts';
import { type Figure, isPlaying } from '../figure.ts';
import { momentOf } from '../run/moment.ts';
import { Run } from '../run/run.ts';
import { cast } from '../teams/cast.ts';
import { type Candidate, carriersOf } from './carriers.ts';
import { type Context, nextEpisode } from './context.ts';
import { castingOf, type RunEpisode } from './play.ts';
import { after, BLIP_SECONDS, COST, memo, passOver, type Step, situationKey, stepsFor, timeText } from './step.ts';

/** Players switch off within about this long of the whistle. Each second more makes an ending less likely. */
const RUNS_ON_SECONDS = 1.5;
const COST_PER_SECOND = 2;
/** Nobody hands the ball to a figure who is met this soon. */
const TOO_SOON_SECONDS = 0.3;
const RAN_TWICE = 'The board ran twice, and no throw was seen between. Who had the ball?';
const WHO_CARRIED = 'Who carried the ball?';
const MAY_HAVE_BEEN_DOWN = 'The passer may have been down before he threw; the throw is ruled on (PASS-19).';

export function runSteps(episode: RunEpisode, context: Context): Step[] {
  const { state, isOver, play } = context;
  const { from, until } = episode;
  const seconds = (until ?? episode.motions.at(-1) ?? from).time - from.time;
  const isLive = !isOver && ['snap', 'run-after-catch', 'return'].includes(awaited(state));
  const mayRunOn = !isOver && awaited(state) === 'another-throw' && state.settings.betweenAttempts !== 'board-off';
  const leadUp = until ? clocked(state, seconds) : [];
  if (mayRunOn) return [{ ...passOver(0, 'The board ran before the next throw'), leadUp }];
  if (!isLive) {
    const cost = seconds < BLIP_SECONDS ? COST.unlikely : COST.unexplained;
    const note = `The board ran at ${timeText(from.time)}, and no call came of it. If that was a play, enter it by hand.`;
    return [passOver(cost, 'The board ran to no purpose', ...(until ? [note] : []))];
  }
  const figures = cast(episode.pieces, castingOf(play));
  const candidates = carriersOf(figures, context);
  const carries = candidates.map((candidate) => ({
    ...candidate,
    ...carry(episode, figures, candidate.figure, context),
  }));
  const stopped = carries.flatMap(({ call, ...candidate }) =>
    call ? stoppedSteps(call, candidate, episode, context) : [],
  );
  const [usual] = carries;
  const isUp = !usual?.call || usual.cost > 0 || usual.call.answers.some(({ events }) => events.length === 0);
  const next = nextEpisode(context);
  const blip = until && seconds < BLIP_SECONDS ? [passOver(COST.overruled, 'The board was only knocked')] : [];
  if (!isUp && !next && context.search === 'usual') return stopped;
  const goesOn: Step = {
    cost: isUp
      ? usual?.call && usual.cost === 0 && usual.call.answers[0]!.events.length > 0
        ? 0.5
        : 0
      : COST.overruled,
    leadUp,
    answer: { label: 'Nobody was stopped: play on', events: [] },
    carrier: usual?.figure.id,
    whistle: !until && usual?.isDead,
    notes: !isUp && next?.is === 'ball' && !state.declared ? [MAY_HAVE_BEEN_DOWN] : [],
  };
  return [goesOn, ...stopped, ...blip];
}

/** BASE-17: the clock runs while the board is on, until the ball is dead. */
function clocked(state: GameState, seconds: number): GameEvent[] {
  const board: GameEvent = { type: 'board', seconds: Math.round(100 * Math.max(0, seconds)) / 100 };
  return after(state, [board]) ? [board] : [];
}

function stoppedSteps(call: Call, { figure, cost }: Candidate, episode: RunEpisode, { state }: Context): Step[] {
  // A run that starts afresh with another carrier may be after a catch that went unseen.
  const isAfresh = cost > 0 && state.play?.stage.is === 'scrimmage';
  const guess = isAfresh ? { question: RAN_TWICE, guessedAmong: [] } : { question: WHO_CARRIED };
  const isHandOff = cost > 0 || (figure.role !== 'quarterback' && !state.play && !state.declared);
  const steps = stepsFor(call, {
    cost: cost + (isAfresh ? COST.overruled : 0),
    carrier: figure.id,
    whistle: true,
    isInferred: cost > 0,
    ...guess,
  });
  return steps
    .filter(({ answer }) => answer.events.length > 0)
    .map((step) => {
      const { time } = step.answer.ruling ?? call;
      const ranOn = (episode.until?.time ?? time) - time;
      const label = isHandOff ? `${whoText(figure)}: ${step.answer.label}` : step.answer.label;
      const tooSoon = cost > 0 && time - episode.from.time < TOO_SOON_SECONDS ? COST.overruled - 1 : 0;
      return {
        ...step,
        cost:
          step.cost + tooSoon + Math.min(COST.overruled - 1, COST_PER_SECOND * Math.max(0, ranOn - RUNS_ON_SECONDS)),
        leadUp: clocked(state, time - episode.from.time),
        answer: { ...step.answer, label },
      };
    });
}

/** As the picture shows the board: its top is -y. */
function whoText({ centre, lengthMm }: Figure): string {
  const where = Math.abs(centre.y) < lengthMm ? 'in the middle' : centre.y < 0 ? 'toward the top' : 'toward the bottom';
  return `The figure who started ${where}`;
}

/** A carry as far as it has been judged. A run that is still going is judged only on what is new. */
const judged = memo<object, { run: Run; seen: number; last: object | undefined; call?: Call }>();

function carry(
  { from, motions, until }: RunEpisode,
  figures: readonly Figure[],
  carrier: Figure,
  { play, state }: Context,
): { call: Call | undefined; isDead: boolean } {
  const players = figures.filter((figure) => isPlaying(figure) || figure === carrier);
  const start = (): { run: Run; seen: number; last: undefined } => ({
    run: new Run(play.rig, state, carrier.id),
    seen: 0,
    last: undefined,
  });
  const parts = players.map(({ id, side, role }) => `${id}${side[0]}${role[0]}`).join();
  const key = `${carrier.id} ${parts} ${situationKey(state)} ${until !== undefined}`;
  const kept = judged(from, key, start);
  if (motions[kept.seen - 1] !== kept.last) Object.assign(kept, start(), { call: undefined });
  kept.run.see(motions.slice(kept.seen).map((motion) => momentOf(players, motion)));
  Object.assign(kept, { seen: motions.length, last: motions.at(-1) });
  kept.call = until ? (kept.call ?? kept.run.finish()) : kept.run.call;
  return { call: kept.call, isDead: kept.run.dead };
}
