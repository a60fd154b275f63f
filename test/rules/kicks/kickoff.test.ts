import { onStripe } from '../../../src/rules/index.ts';
import {
  board,
  GOAL,
  ground,
  hit,
  including,
  kickoff,
  kickoffDue,
  OWN_GOAL,
  out,
  plays,
  run,
  STRIPE,
  stops,
} from '../table.ts';

const PLUS_45 = 'Away, 1st and 10 at the Home 45';
const MAJOR = 'Away, 1st and 10 at the Away 35';
const MINOR = 'Away, 1st and 10 at the Away 15';
const deep = kickoff([ground(88)], stops(92));

plays([
  ['KO-5 KO-7 KO-8 PEN-5 a short kick goes to the PLUS-45', kickoffDue(), [kickoff([ground(76)], stops(90))], PLUS_45],
  ['KO-6 BND-2 so does one out of bounds', kickoffDue(), [kickoff([ground(85)], out(92))], PLUS_45],
  ['KO-7 wherever it was kicked from', kickoffDue({ afterSafety: true }), [kickoff([ground(60)])], PLUS_45],
  [
    'KO-9 landing on the 20 fails, though it rolls into the end zone',
    kickoffDue(),
    [kickoff([ground(80)], stops(GOAL))],
    PLUS_45,
  ],
  [
    'KO-10 KO-11 the return starts where the ball stopped',
    kickoffDue(),
    [deep],
    { awaits: 'return', prompts: including('with the ball at the Away 8') },
  ],
  ['KO-11 and must be run', kickoffDue(), [deep, { type: 'no-return' }], { refused: 'KO-11' }],
  ['KO-12 only the return is timed', kickoffDue(), [board(3), deep, board(6), run(70)], { clock: 94, ballOn: 30 }],
  ['KO-13 over the goal line on the fly is the 35', kickoffDue(), [kickoff([ground(GOAL)], stops(GOAL))], MAJOR],
  ['KO-13 even if it never lands on the board', kickoffDue(), [kickoff([], out(GOAL))], MAJOR],
  ['KO-14 bouncing over is the 15', kickoffDue(), [kickoff([ground(92)], stops(GOAL))], MINOR],
  ['KO-14 and so is bouncing on the stripe', kickoffDue(), [kickoff([ground(STRIPE)], stops(GOAL))], MINOR],
  [
    'KO-15 GL-3 a ball astride the goal line is returned',
    kickoffDue(),
    [kickoff([ground(88)], stops(onStripe('far', true)))],
    { awaits: 'return' },
  ],
  [
    'KO-16 a rebound into the field is still a touchback',
    kickoffDue(),
    [kickoff([ground(92), hit('goal-line')], stops(96))],
    MINOR,
  ],
  ['KO-16 and so is going out of the end zone', kickoffDue(), [kickoff([ground(92)], out(GOAL))], MINOR],
  [
    'KO-17 a kick that spins back stays legal',
    kickoffDue(),
    [kickoff([ground(83)], stops(77)), run(58)],
    'Away, 1st and 10 at the Away 42',
  ],
  ['KO-18 out at the stripe is not a touchback', kickoffDue(), [kickoff([ground(90)], out(STRIPE))], PLUS_45],
  ['KO-19 there is no second kick', kickoffDue(), [deep, deep], { refused: 'KO-19' }],
  [
    'KO-20 a figure is only a place to land',
    kickoffDue(),
    [kickoff([hit('teammate', 85)], stops(87)), run(80)],
    'Away, 1st and 10 at the Away 20',
  ],
  [
    'KO-20 so one short of the 20 makes the kick short',
    kickoffDue(),
    [kickoff([hit('opponent', 70), ground(85)], stops(87))],
    PLUS_45,
  ],
  [
    'KO-21 a returner down on his stripe gets the 1',
    kickoffDue(),
    [deep, run(STRIPE)],
    'Away, 1st and 10 at the Away 1',
  ],
  [
    'KO-21 and behind it concedes a safety',
    kickoffDue(),
    [deep, run(GOAL)],
    { score: [2, 0], is: 'Away to kick off from the Away 20' },
  ],
  [
    'BASE-7 a return can score',
    kickoffDue(),
    [deep, run(OWN_GOAL, 'untouched')],
    { score: [0, 6], is: 'Away to choose a try' },
  ],
  [
    'a legal kick needs a resting place',
    kickoffDue(),
    [kickoff([ground(90)])],
    { reason: including('where the ball stopped') },
  ],
]);
