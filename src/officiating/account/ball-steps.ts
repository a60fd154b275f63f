// The ways to take a ball in motion: a throw, a kick of either kind, or a ball being fetched, tossed back or dropped.
import { toBoard } from '../../calibration/camera.ts';
import { distance } from '../../calibration/units.ts';
import { awaited, type GameState } from '../../rules/index.ts';
import { type AttemptSetting, awaitsBall, awaitsKick, remarksOnKick } from '../attempt.ts';
import type { Call } from '../call.ts';
import { isPlaying } from '../figure.ts';
import { judgeKick } from '../kick/judge.ts';
import { wasKicked } from '../kick/was-kicked.ts';
import { judgePass } from '../pass/judge.ts';
import { cast } from '../teams/cast.ts';
import { unseenThrowNotes, unseenThrowSteps } from './aim-steps.ts';
import { nextEpisode, type StepContext } from './context.ts';
import { memo, situationKey } from './memo.ts';
import { type BallEpisode, castingOf } from './play.ts';
import { playedAsCaught } from './played-as-caught.ts';
import { COST, passOver, type Step, stepsFor, timeText } from './step.ts';

/** A ball that goes this far has flown, and was not merely dropped. */
const FLEW_MM = 120;
/** No throw takes so long to go that far. */
const SLOWEST_SECONDS = 0.2;
const TOO_SLOW = 'It was too slow for a throw: if this is slow motion, give the rate at which it was filmed.';
/** The passer is moved no farther than this to aim again. */
const PASSER_REACH_MM = 80;
/** From this yard line on, a kick that nobody declared is likelier a field goal than a punt. */
const FIELD_GOAL_RANGE = 60;
/** The time for about one more play, in seconds or in plays. */
const LAST_PLAY = { timed: 15, 'play-count': 1 };
/** No figure has this id. */
const NOBODY = -1;
const NAMES = { pass: 'Throw', punt: 'Punt', 'field-goal': 'Field goal' } as const;
const WHICH_KIND = 'Was that a punt or a field goal?';

type Kind = keyof typeof NAMES;

const calls = memo<object, Call | undefined>();
const kicked = memo<object, boolean>();

export function ballSteps(episode: BallEpisode, context: StepContext): Step[] {
  const { state, isOver, search, play } = context;
  const isReturned = episode.hand === 'sweeping' || goesBack(episode, context);
  const isTossed = isReturned || isAmongArms(episode, state);
  const isAwaited = !isOver && awaitsBall(state);
  // A hand that is snatched away as it throws looks as if it were tossing the ball.
  const attempts = isAwaited && (!isTossed || search === 'widest') ? attemptSteps(episode, context) : [];
  // What was seen may be only the ball's rebound from a throw that was not.
  const unseen = episode.hand === 'steady' ? unseenThrowSteps(episode, context) : [];
  const unseenNotes = episode.hand === 'steady' && !isReturned ? unseenThrowNotes(episode, context) : [];
  if (isTossed)
    return [
      ...unseen,
      passOver(0, 'The ball was tossed back', ...unseenNotes),
      ...attempts.map((step) => ({ ...step, cost: step.cost + COST.unseen })),
    ];
  if (attempts.length > 0) return attempts;
  const { streaks } = episode.sighting;
  const track = streaks.map(({ to }) => toBoard(play.rig.camera, to));
  const flew = track.some((at) => distance(at, track[0]!) > FLEW_MM);
  const seconds = streaks.findLast((_, i) => distance(track[i]!, track[0]!) < FLEW_MM)!.time - streaks[0]!.time;
  const advice = isAwaited && seconds > SLOWEST_SECONDS ? TOO_SLOW : 'If it counts, enter it by hand.';
  const note = `A ball flew at ${timeText(episode.from.time)}, and no call came of it. ${advice}`;
  const isSuspect = flew && episode.hand === 'steady';
  const notes = flew ? [note] : unseenNotes;
  const stray = passOver(isSuspect ? COST.unexplained : 0, 'That ball was not in play', ...notes);
  return [stray, ...unseen];
}

/** Arms that hide most of the figures are setting them up again, unless one is aiming over the pile that a snap left. */
function isAmongArms({ pieces, hand }: BallEpisode, state: GameState): boolean {
  const isFirstThrow = hand === 'steady' && state.play !== null && awaited(state) === 'snap';
  return !isFirstThrow && pieces.filter(({ hidden }) => hidden).length > pieces.length / 2;
}

/** Each attempt leaves from about where the last did. A ball that comes toward there from elsewhere is being returned. */
function goesBack({ sighting: { launch, streaks } }: BallEpisode, { play, index, steps }: StepContext): boolean {
  const { camera } = play.rig;
  const earlier = play.episodes.slice(0, index);
  const attempt = earlier.findLast(
    (episode, i): episode is BallEpisode => episode.is === 'ball' && steps[i + 1]?.call !== undefined,
  );
  if (!attempt || play.told.asGiven) return false;
  const passer = toBoard(camera, attempt.sighting.launch ?? attempt.sighting.streaks[0]!.from);
  const away = [launch ?? streaks[0]!.from, ...streaks.map(({ to }) => to)].map((pixel) =>
    distance(toBoard(camera, pixel), passer),
  );
  return away[0]! > PASSER_REACH_MM && Math.min(...away) < away[0]! / 2;
}

function attemptSteps(episode: BallEpisode, context: StepContext): Step[] {
  const { state, play } = context;
  const { sighting, early, props } = episode;
  const everyone = cast(episode.pieces, castingOf(play));
  const scene = (figures: AttemptSetting['figures']): AttemptSetting => ({ table: play.rig, figures, state });
  const key = `${everyone.map(({ side, role }) => side[0] + role).join()} ${situationKey(state)}`;
  const judge = (kind: Kind | undefined): Call | undefined =>
    kind === 'pass'
      ? calls(early ?? sighting, `pass ${key}`, () =>
          judgePass(early ?? sighting, {
            ...scene(everyone.filter(({ role }) => role !== 'passer')),
            props,
            isEarly: early !== undefined,
          }),
        )
      : calls(sighting, `${kind} ${key}`, () => judgeKick(sighting, { ...scene(everyone.filter(isPlaying)), kind }));
  const stepsAs = (kind: Kind | undefined, cost: number): Step[] => {
    const call = judge(kind);
    if (!call) return [];
    const notes = remarksOnKick(call, sighting, scene(castingOf(play).formation.figures));
    const steps = stepsFor(call, { cost, notes, carrier: call.evidence.involved[0] ?? NOBODY });
    const mayBeOverruled = call.call === 'incomplete' && !play.told.asGiven;
    const ranNext = nextEpisode(context)?.is === 'run';
    return [...steps, ...(mayBeOverruled ? playedAsCaught(call, ranNext, cost, scene(everyone)) : [])];
  };
  // A kick is not over until the ball has stopped.
  if (early === sighting && awaitsKick(state)) return [];
  if (awaitsKick(state)) return stepsAs(undefined, 0);
  const mayKick = state.next === 'down' && awaited(state) === 'snap';
  if (!mayKick || play.told.asGiven) return stepsAs('pass', 0);
  if (play.told.ball) return stepsAs(play.told.ball, 0);

  const kickerStood = play.atSnap?.some(({ kind }) => kind === 'passer') === true;
  if (!isKickingDown(state) && !kickerStood && context.search !== 'widest') return stepsAs('pass', 0);
  const leftTee = kicked(sighting, '', () => wasKicked(sighting, scene(everyone.filter(isPlaying))));
  // Each sign of a kick counts for about as much: the down, a kicker through the snap run, and the flight itself.
  const signs = [isKickingDown(state), kickerStood, leftTee].filter(Boolean).length;
  if (early === sighting && signs > 1) return [];
  const kickCost = Math.max(0, (1.5 - signs) * COST.overruled);
  const likelier = state.ballOn >= FIELD_GOAL_RANGE || judge('field-goal')?.call === 'good' ? 'field-goal' : 'punt';
  const costs: Record<Kind, number> = {
    pass: Math.max(0, (signs - 1.5) * COST.overruled),
    punt: kickCost + (likelier === 'punt' ? 0 : COST.unlikely),
    'field-goal': kickCost + (likelier === 'punt' ? COST.unlikely : 0),
  };
  return (['pass', 'punt', 'field-goal'] as const).flatMap((kind) =>
    stepsAs(kind, costs[kind]).map((step) => ({
      ...step,
      question: step.question ?? WHICH_KIND,
      answer: { ...step.answer, label: `${NAMES[kind]}. ${step.answer.label}` },
    })),
  );
}

const isKickingDown = ({ down, quarter, clock, settings }: GameState): boolean =>
  down === 4 || (quarter % 2 === 0 && clock <= LAST_PLAY[settings.timing]);
