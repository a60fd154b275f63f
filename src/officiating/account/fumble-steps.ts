import { judgeFumble } from '../kick/fumble.ts';
import { cast } from '../teams/cast.ts';
import { carriersOf } from './carriers.ts';
import type { StepContext } from './context.ts';
import { castingOf, type FumbleEpisode } from './play.ts';
import { COST, passOver, type Step } from './step.ts';

/** FUM-13: a person has reported a fumble, and the camera finds where the ball lies. */
export function fumbleSteps({ pieces, balls }: FumbleEpisode, context: StepContext): Step[] {
  const { play, state, steps, isOver } = context;
  const figures = cast(pieces, castingOf(play));
  const held = (steps.findLast(({ carrier }) => carrier !== undefined) ?? play.held)?.carrier;
  const carrier = figures.find(({ id }) => id === held) ?? carriersOf(figures, context)[0]?.figure;
  const found = carrier && !isOver ? judgeFumble(balls, { table: play.rig, state, carrier }) : undefined;
  if (!found)
    return [
      passOver(isOver ? COST.unexplained : 0, 'No fumble', 'The loose ball cannot be seen, so enter where it lies.'),
    ];
  if (!found.doubt) return [{ cost: 0, answer: { label: found.seen, events: found.events } }];
  return found.answers.map((answer, rank) => ({ cost: rank > 0 ? COST.lessLikely : 0, answer, question: found.seen }));
}
