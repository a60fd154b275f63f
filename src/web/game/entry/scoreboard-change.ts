import { apply, type EventOf, type GameState } from '../../../rules/index.ts';

export type Change = Omit<EventOf<'scoreboard'>, 'type'>;

export const isPlayDue = ({ next }: GameState): boolean => next === 'kickoff' || next === 'down' || next === 'try';

const resultOf = (state: GameState, change: Change): string => {
  const outcome = apply(state, { type: 'scoreboard', ...change });
  return JSON.stringify(outcome.ok && outcome.state);
};

/**
 * The event for a change, without the parts that make no difference, as when a number was stepped up and down again.
 * Logged, those would override a later correction to an earlier play.
 */
export function scoreboardEvent(state: GameState, change: Change): EventOf<'scoreboard'> | undefined {
  const wanted = resultOf(state, change);
  const needed = (Object.keys(change) as (keyof Change)[]).reduce((kept, part) => {
    const { [part]: _, ...rest } = kept;
    return resultOf(state, rest) === wanted ? rest : kept;
  }, change);
  return Object.keys(needed).length > 0 ? { type: 'scoreboard', ...needed } : undefined;
}
