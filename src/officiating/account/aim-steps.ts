// A hand held the passer steady and no ball was seen. Nothing need have happened; but a dark ball that goes a few
// inches into a crowd leaves no streak, and how the teams go on may show that it was thrown.
import { awaited } from '../../rules/index.ts';
import type { Call } from '../call.ts';
import type { Figure } from '../figure.ts';
import { engagement } from '../run/engaged.ts';
import { cast } from '../teams/cast.ts';
import { nextEpisode, type StepContext } from './context.ts';
import { type AimEpisode, castingOf } from './play.ts';
import { ruledByTheTable } from './played-as-caught.ts';
import { COST, passOver, type Step, timeText } from './step.ts';

const QUESTION = 'The passer was aimed, but the camera saw no ball fly. What did the table rule?';

const mayThrow = ({ state, isOver }: StepContext): boolean =>
  !isOver && !state.declared && state.play !== null && ['snap', 'another-throw'].includes(awaited(state));

const NOTHING = 'Nothing was thrown';

/** What is said when a throw was due, and a steady hand with no throw from it is the last thing seen. */
export function unseenThrowNotes({ from }: Pick<AimEpisode, 'from'>, context: StepContext): string[] {
  const note = `The passer was aimed at ${timeText(from.time)}, and no throw was seen. If he threw, enter it by hand.`;
  return mayThrow(context) && !nextEpisode(context) ? [note] : [];
}

export function aimSteps(episode: AimEpisode, context: StepContext): Step[] {
  const isLast = context.play.episodes.slice(context.index + 1).every(({ is }) => is !== 'aim');
  const nothing = passOver(0, NOTHING, ...unseenThrowNotes(episode, context));
  return [nothing, ...(isLast ? unseenThrowSteps(episode, context) : [])];
}

/** The ways in which a throw made then, with no ball seen after it, may have come out. */
export function unseenThrowSteps({ from, pieces }: Pick<AimEpisode, 'from' | 'pieces'>, context: StepContext): Step[] {
  const { play, state, search } = context;
  const next = nextEpisode(context);
  if (!mayThrow(context) || next?.is === 'ball' || search === 'usual' || play.told.asGiven) return [];
  const figures = cast(pieces, castingOf(play));
  const call: Call = {
    play: 'pass',
    call: 'incomplete',
    doubt: 'ball-unseen',
    ...from,
    straddle: false,
    seen: 'The passer was aimed, but no ball was seen to fly',
    events: [{ type: 'throw', path: [], unclear: true }],
    answers: [],
    evidence: { figures, involved: [], ball: [], contacts: [], rivals: [] },
  };
  const incomplete = { label: 'Incomplete', events: call.events };
  const ranNext = next?.is === 'run';
  const catchers = figures.filter(({ role }) => role === 'skill' || role === 'defender');
  const linemen = figures.filter(({ role }) => role === 'lineman').slice(0, 1);
  const isHeld = (figure: Figure): boolean =>
    engagement(play.rig.field, state.settings, figure, figures).touching !== undefined;
  const hit = ranNext ? catchers : [...linemen, ...catchers.filter(isHeld)];
  const unseen = { cost: COST.overruled, call, question: QUESTION };
  return [
    { ...unseen, answer: incomplete, guessedAmong: [{ label: NOTHING, events: [] }] },
    ...hit.map((figure) => ({
      ...unseen,
      carrier: figure.id,
      answer: ruledByTheTable(figure, ranNext, { table: play.rig, state }),
      guessedAmong: [incomplete],
    })),
  ];
}
