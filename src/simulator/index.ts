export { type Habits, TIDY_HABITS, USUAL_HABITS } from './game/habits.ts';
export type { Plan } from './game/plan.ts';
export { type GameOptions, type StagedGame, stageGame } from './game/stage-game.ts';
export { type StagedThrow, stageThrow } from './game/stage-throw.ts';
export type { TrueCall, TruePlay } from './game/truth.ts';
export { randomVenue, type TableOptions, type Venue } from './venue.ts';
