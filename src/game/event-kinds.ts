import type { GameEvent } from '../rules/index.ts';

const BETWEEN_PLAYS: readonly GameEvent['type'][] = [
  'toss',
  'elect',
  'ends',
  'timeout',
  'situation',
  'concede',
  'wait',
  'end',
  'forfeit',
  'result',
];

/** Setting the attempts left is part of a play, and may open one. */
const isBetweenPlays = (event: GameEvent): boolean =>
  event.type === 'scoreboard' ? event.attempts === undefined : BETWEEN_PLAYS.includes(event.type);

/** Events that mean the same whoever has the ball. */
export const isInterlude = (events: readonly GameEvent[]): boolean => events.length > 0 && events.every(isBetweenPlays);

const LEADING_UP: readonly GameEvent['type'][] = ['declare', 'spot', 'board'];

/** An event that can end a play. */
export const isAction = (event: GameEvent): boolean => !isBetweenPlays(event) && !LEADING_UP.includes(event.type);

/** Said of the play before, even if that looked over. */
export const looksBack = (event: GameEvent): boolean =>
  ['wait', 'give-up', 'no-play', 'no-return', 'reach'].includes(event.type) ||
  (event.type === 'foul' && event.play === 'last') ||
  (event.type === 'fumble' && event.afterTackle === true);
