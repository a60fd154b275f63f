export { apply } from './apply.ts';
export { findRule, RULES, type Rule } from './book/book.ts';
export { type Blank, type Choice, fill } from './choices/choice.ts';
export { choices } from './choices/choices.ts';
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
export { type Prompt, prompts } from './prompts.ts';
export {
  type Accepted,
  cite,
  type Outcome,
  type Refused,
  type RuleId,
  type Ruling,
  type RulingKind,
} from './ruling.ts';
export { applyAll } from './sequence.ts';
export { SETTINGS, type SettingEntry } from './setting-list.ts';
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
export { type LonePlay, openingKickoff, stateAt, stateForPlay } from './table/situation.ts';
export { clockText, describeState, downText, placeText } from './words.ts';
