import { onStripe } from '../../../src/rules/index.ts';
import {
  board,
  down,
  fumble,
  GOAL,
  ground,
  hit,
  including,
  kickoff,
  kickoffDue,
  OWN_GOAL,
  out,
  pass,
  plays,
  run,
  stops,
  toss,
} from '../table.ts';

const second = down(2, 6, 40);
const fourth = down(4, 5, 50);
const kick = kickoff([ground(90)], stops(90));
const checked = down(2, 6, 40, { settings: { fumbles: 'check-after-tackle' } });
const afterTackle = { ...fumble(44, stops(44)), afterTackle: true };

plays([
  [
    'FUM-1 the defense can win the toss',
    second,
    [fumble(42, stops(43)), toss('away')],
    'Away, 1st and 10 at the Home 43',
  ],
  ['FUM-2 there is none when short on fourth down', fourth, [fumble(52, stops(53))], 'Away, 1st and 10 at the Away 47'],
  [
    'FUM-2 there is one beyond the line to gain',
    fourth,
    [fumble(55, stops(57)), toss('home')],
    'Home, 1st and 10 at the Away 43',
  ],
  [
    'FUM-3 FUM-5 and in the end zone, where the offense can score',
    down(4, 3, 97),
    [fumble(98, stops(GOAL)), toss('home')],
    { score: [6, 0] },
  ],
  [
    'FUM-4 winning it in its own end zone is a safety',
    down(1, 10, 4),
    [fumble(2, stops(OWN_GOAL)), toss('home')],
    { score: [0, 2], possession: 'home' },
  ],
  [
    'FUM-4 losing it there is a touchdown',
    down(4, 10, 4),
    [fumble(2, stops(OWN_GOAL)), toss('away')],
    { score: [0, 6], is: 'Away to choose a try' },
  ],
  [
    'FUM-5 BASE-29 the defense gets a touchback in its own',
    down(1, 5, 95),
    [fumble(98, stops(GOAL)), toss('away')],
    'Away, 1st and 10 at the Away 20',
  ],
  [
    'BASE-29 wherever the table puts those',
    down(1, 5, 95, { settings: { touchbackSpot: 25 } }),
    [fumble(98, out(GOAL))],
    'Away, 1st and 10 at the Away 25',
  ],
  ['FUM-6 nobody runs with a fumble', second, [fumble(42, stops(43)), run(60)], { reason: including('loose ball') }],
  ['FUM-7 the down counts', second, [fumble(42, stops(43)), toss('home')], 'Home, 3rd and 3 at the Home 43'],
  [
    'FUM-7 and the roll can make a first down',
    second,
    [fumble(42, stops(47)), toss('home')],
    'Home, 1st and 10 at the Home 47',
  ],
  ['FUM-8 lost short and rolling past is short', fourth, [fumble(53, stops(57))], 'Away, 1st and 10 at the Away 43'],
  ['FUM-8 so is lost past and rolling back', fourth, [fumble(57, stops(53))], 'Away, 1st and 10 at the Away 47'],
  ['FUM-9 BND-5 forward and out comes back', second, [fumble(42, out(50))], 'Home, 3rd and 4 at the Home 42'],
  ['FUM-9 backward and out does not', second, [fumble(42, out(37))], 'Home, 3rd and 9 at the Home 37'],
  ['FUM-9 on fourth down the defense takes it there', fourth, [fumble(53, out(60))], 'Away, 1st and 10 at the Away 47'],
  ['FUM-10 out of its own end zone is a safety', down(4, 10, 4), [fumble(2, out(OWN_GOAL))], { score: [0, 2] }],
  ['FUM-10 so is forward and out from inside it', down(1, 10, 4), [fumble(OWN_GOAL, out(3))], { score: [0, 2] }],
  [
    'FUM-10 out of the other is a touchback',
    down(4, 3, 97),
    [fumble(98, out(GOAL))],
    'Away, 1st and 10 at the Away 20',
  ],
  [
    'FUM-11 a ball on the stripe is at the 1',
    down(1, 5, 95),
    [fumble(98, stops(onStripe('far', true))), toss('home')],
    'Home, 2nd and goal at the Away 1',
  ],
  [
    'FUM-12 the kickers start a series on recovering',
    kickoffDue(),
    [kick, fumble(75, stops(72)), toss('home')],
    'Home, 1st and 10 at the Away 28',
  ],
  [
    'FUM-12 so does a team intercepted on fourth down',
    fourth,
    [pass(hit('opponent', 54)), fumble(52, stops(51)), toss('home')],
    'Home, 1st and 10 at the Away 49',
  ],
  [
    'FUM-12 a returner gains nothing by fumbling forward and out',
    kickoffDue(),
    [kick, fumble(75, out(60))],
    'Away, 1st and 10 at the Away 25',
  ],
  [
    'FUM-12 and risks a safety in his end zone',
    kickoffDue(),
    [kick, fumble(95, stops(GOAL)), toss('away')],
    { score: [2, 0] },
  ],
  [
    'FUM-13 a table may have no fumbles',
    down(2, 6, 40, { settings: { fumbles: 'none' } }),
    [fumble(42, stops(43))],
    { refused: 'FUM-13' },
  ],
  [
    'FUM-13 or a check that reopens a tackle',
    checked,
    [board(3), run(44), afterTackle, toss('home')],
    { clock: 97, is: 'Home, 3rd and 2 at the Home 44' },
  ],
  ['FUM-13 which other tables do not have', second, [run(44), afterTackle], { refused: 'FUM-13' }],
  ['GL-8 a ball lost after the score is no fumble', down(1, 5, 95), [fumble(GOAL, out(GOAL))], { score: [6, 0] }],
  [
    'FUM-12 a returner who recovers his own fumble starts a series',
    kickoffDue(),
    [kick, fumble(75, stops(72)), toss('away')],
    'Away, 1st and 10 at the Away 28',
  ],
  [
    'FUM-13 nobody can fumble a ball that is already loose',
    second,
    [fumble(42, stops(43)), fumble(43, stops(44))],
    { refused: 'BASE-33' },
  ],
  [
    'FUM-13 a fumble on the next play does not reopen the tackle',
    checked,
    [run(44), fumble(45, out(45))],
    'Home, 4th and 1 at the Home 45',
  ],
  ['FUM-1 the table is told to toss', second, [fumble(42, stops(43))], { prompts: including('toss a coin') }],
]);
