import type { GameEvent } from '../rules/index.ts';

const BETWEEN_PLAYS: readonly GameEvent['type'][] = [
  'toss',
  'elect',
  'ends',
  'timeout',
  'situation',
  'concede',
  'wait',
];

/** Events that name no place, and so mean the same whoever has the ball. */
export const isInterlude = (events: readonly GameEvent[]): boolean =>
  events.length > 0 && events.every(({ type }) => BETWEEN_PLAYS.includes(type));

const LEADING_UP: readonly GameEvent['type'][] = ['declare', 'spot', 'board'];

/** An event that can end a play. */
export const isAction = ({ type }: GameEvent): boolean => !BETWEEN_PLAYS.includes(type) && !LEADING_UP.includes(type);

/** Said of the play before, even if that looked over. */
export const looksBack = (event: GameEvent): boolean =>
  ['wait', 'give-up', 'no-play', 'no-return', 'reach'].includes(event.type) ||
  (event.type === 'foul' && event.play === 'last') ||
  (event.type === 'fumble' && event.afterTackle === true);
