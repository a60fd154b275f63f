// A hand held the passer steady and no ball was seen. Nothing need have happened; but a dark ball that goes a few
// inches into a crowd leaves no streak, and how the teams go on may show that it was thrown.
import { awaited } from '../../rules/index.ts';
import type { Call } from '../call.ts';
import { cast } from '../teams/cast.ts';
import { type Context, nextEpisode } from './context.ts';
import { type AimEpisode, castingOf } from './play.ts';
import { ruledByTheTable } from './played-as-caught.ts';
import { COST, passOver, type Step, timeText } from './step.ts';

const QUESTION = 'The passer was aimed, but the camera saw no ball fly. What did the table rule?';

export function aimSteps({ from, pieces }: AimEpisode, context: Context): Step[] {
  const { play, state, index, isOver, search } = context;
  const mayThrow = !isOver && !state.declared && state.play && ['snap', 'another-throw'].includes(awaited(state));
  const isLast = play.episodes.slice(index + 1).every((episode) => episode.is !== 'aim');
  const next = nextEpisode(context);
  const note = `The passer was aimed at ${timeText(from.time)}, and no throw was seen. If he threw, enter it by hand.`;
  const nothing = passOver(0, 'Nothing was thrown', ...(mayThrow && !next ? [note] : []));
  if (!mayThrow || !isLast || next?.is === 'ball' || search === 'usual' || play.told.asGiven) return [nothing];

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
  const linemen = figures.filter(({ role }) => role === 'lineman').slice(0, 1);
  const hit = ranNext ? figures.filter(({ role }) => role === 'skill' || role === 'defender') : linemen;
  const unseen = { cost: COST.overruled, call, question: QUESTION };
  return [
    nothing,
    { ...unseen, answer: incomplete, guessedAmong: [nothing.answer] },
    ...hit.map((figure) => ({
      ...unseen,
      carrier: figure.id,
      answer: ruledByTheTable(figure, ranNext, { table: play.rig, state }),
      guessedAmong: [incomplete],
    })),
  ];
}
