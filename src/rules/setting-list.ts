import type { RuleId } from './ruling.ts';
import { MAX_ATTEMPTS, type Settings } from './settings.ts';

type Values<Value> =
  | { readonly options: readonly { readonly value: Value; readonly label: string }[] }
  | { readonly least: number; readonly most: number };

/** How to present one setting: a list of options, or a number in a range. */
export type SettingEntry<Key extends keyof Settings = keyof Settings> = {
  readonly rule: RuleId;
  readonly label: string;
} & Values<Settings[Key]>;

const oneOf = <const Value>(rule: RuleId, label: string, ...options: [Value, string][]) => ({
  rule,
  label,
  options: options.map(([value, label]) => ({ value, label })),
});
const range = (rule: RuleId, label: string, least: number, most: number) => ({ rule, label, least, most });
const allowed = (rule: RuleId, label: string) => oneOf(rule, label, [false, 'Not allowed'], [true, 'Allowed']);

/** Every setting, in the order a form would list them. `DEFAULT_SETTINGS` holds the defaults. */
export const SETTINGS: { readonly [Key in keyof Settings]: SettingEntry<Key> } = {
  season: oneOf(
    'OT-8',
    'Season',
    ['regular', 'Regular season: a tie is possible'],
    ['post', 'Postseason: play to a winner'],
  ),
  timing: oneOf('BASE-16', 'A quarter is', ['timed', 'A length of time'], ['play-count', 'A count of plays']),
  quarterSeconds: range('BASE-16', 'Seconds in a timed quarter', 1, 3600),
  clock: oneOf(
    'BASE-17',
    'The clock runs',
    ['board-on', 'While the board is on'],
    ['running', 'Between downs too'],
    ['never-stops', 'Without a stop (HOUSE-11)'],
  ),
  quarterPlays: range('BASE-18', 'Plays in a counted quarter', 1, 99),
  timeoutsPerHalf: range('BASE-23', 'Timeouts per team per half', 0, 9),
  changeEnds: oneOf(
    'BASE-12',
    'Change ends',
    ['every-quarter', 'After every quarter'],
    ['half-time', 'At half-time'],
    ['never', 'Never'],
  ),
  figuresPerSide: range('BASE-2', 'Figures per side', 3, 12),
  linemen: range('BASE-2', 'Offensive linemen', 0, 7),
  tackle: oneOf(
    'BASE-24',
    'A tackle is',
    ['any-contact', 'Any contact between bases'],
    ['front-of-base', "Contact by the front of the tackler's base"],
  ),
  spot: oneOf(
    'BASE-25',
    'Spot the ball at',
    ['forward-point', "The base's forward point"],
    ['base-centre', "The base's centre"],
  ),
  rounding: oneOf('BASE-25', 'Round the spot', ['none', 'No'], ['whole-yards', 'To whole yards']),
  wrongWay: oneOf(
    'BASE-27',
    'A carrier who turns back',
    ['farthest-point', 'Is down at his farthest point'],
    ['where-called', 'Is down where he is'],
    ['play-on', 'Plays on'],
  ),
  fallenCarrier: oneOf(
    'BASE-28',
    'A carrier who falls or stalls',
    ['down', 'Is down'],
    ['play-on', 'Is set going again'],
  ),
  touchbackSpot: oneOf(
    'BASE-29',
    'Touchback after a fumble or interception',
    [15, 'The 15'],
    [20, 'The 20'],
    [25, 'The 25'],
    [35, 'The 35'],
  ),
  turning: oneOf(
    'BASE-32',
    'Before a return or a run after a catch, turn',
    ['carrier-then-free-opponents', 'The carrier, then free opponents'],
    ['carrier-only', 'The carrier only'],
    ['nobody', 'Nobody'],
  ),
  onsideRecovery: oneOf(
    'ON-9',
    'An untouched onside kick',
    ['first-touch', 'Is settled where it stops'],
    ['run-the-board', 'Goes to the first figure to reach it'],
  ),
  fumbles: oneOf(
    'FUM-13',
    'Fumbles happen',
    ['ball-comes-off', 'When the ball comes off'],
    ['check-after-tackle', 'By a dice or card check after a tackle'],
    ['none', 'Never'],
  ),
  puntReturner: oneOf(
    'PUNT-15',
    'A punt is returned',
    ['figure-touched', 'By the figure touched, from where he stands'],
    ['moved-to-ball', 'From where the ball stops'],
  ),
  afterCatch: oneOf('PASS-16', 'After a catch', ['run', 'The board runs again'], ['dead', 'The ball is dead']),
  betweenAttempts: oneOf(
    'PASS-18',
    'Between throws',
    ['board-off', 'The board stays off'],
    ['board-may-run', 'The board may run'],
  ),
  fieldGoalSnapSeconds: range('FG-13', 'Seconds of snap run for a field goal', 0, 10),
  roughingFirstDown: oneOf(
    'PEN-12',
    'Roughing gives a first down',
    [false, 'Only if the yards reach the line'],
    [true, 'Always'],
  ),
  overtimeOrder: oneOf(
    'OT-9',
    'Order in later overtime rounds',
    ['reverses', 'Reverses'],
    ['new-toss', 'By a new toss'],
    ['same', 'Stays the same'],
  ),
  passAttempts: range('HOUSE-1', 'Pass attempts a down', 1, MAX_ATTEMPTS),
  fieldGoalAttempts: range('HOUSE-2', 'Kicks at goal a down', 1, MAX_ATTEMPTS),
  kickoffSpot: range('HOUSE-3', 'Kick off from', 10, 50),
  safetyKickSpot: range('HOUSE-3', 'Kick after a safety from', 10, 50),
  majorTouchbackSpot: range('HOUSE-4', 'Major touchback on a kickoff', 1, 50),
  minorTouchbackSpot: range('HOUSE-4', 'Minor touchback on a kickoff', 1, 50),
  puntTouchbackSpot: range('HOUSE-4', 'Touchback on a punt', 1, 50),
  try1Points: range('HOUSE-5', 'First try: points', 0, 6),
  try1Yards: range('HOUSE-5', 'First try: yards', 1, 30),
  try2Points: range('HOUSE-5', 'Second try: points', 0, 6),
  try2Yards: range('HOUSE-5', 'Second try: yards', 1, 30),
  try3Points: range('HOUSE-5', 'Third try: points', 0, 6),
  try3Yards: range('HOUSE-5', 'Third try: yards', 1, 30),
  kickedTryPoints: range('HOUSE-6', 'Kicked try: points, or 0 for none', 0, 6),
  kickedTryYards: range('HOUSE-6', 'Kicked try: yards', 1, 30),
  deferToss: allowed('HOUSE-7', 'Deferring the toss'),
  offsideYards: range('HOUSE-8', 'Yards for offside or a false start', 1, 25),
  ineligibleYards: range('HOUSE-8', 'Yards for an ineligible receiver', 1, 25),
  roughingYards: range('HOUSE-8', 'Yards for roughing', 1, 25),
  otherPenalties: allowed('HOUSE-9', 'Other penalties'),
  laterals: allowed('HOUSE-10', 'Laterals'),
};
