export * from './events.ts';
export {
  type Direction,
  directionSchema,
  type Goal,
  inEndZone,
  inField,
  onStripe,
  opponent,
  opposite,
  type Place,
  placeSchema,
  TEAMS,
  type Team,
  teamSchema,
  yardLine,
} from './field.ts';
export {
  type Accepted,
  cite,
  type Outcome,
  type Refused,
  type RuleId,
  type Ruling,
  type RulingKind,
} from './ruling.ts';
export { DEFAULT_SETTINGS, type Settings, settingsSchema } from './settings.ts';
export {
  attacks,
  attemptsLeft,
  awaited,
  carryingTeam,
  type Expected,
  fromLeft,
  type GameState,
  type Next,
  newGame,
  type Stage,
  toGo,
} from './state.ts';
