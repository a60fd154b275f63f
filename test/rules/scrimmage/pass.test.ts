import { expect, test } from 'vitest';
import { cite } from '../../../src/rules/index.ts';
import { after, down, GOAL, ground, hit, miss, OWN_GOAL, pass, plays, run, STRIPE } from '../table.ts';

const second = down(2, 10, 50);
const redZone = down(1, 10, 85);
const prop = hit('prop');
const missed = { down: 2, attempts: 2 };
const picked = (at, touching) => pass(hit('opponent', at, touching));
const TOUCHBACK = 'Away, 1st and 10 at the Away 20';

plays([
  [
    'PASS-1 the third attempt can be caught',
    second,
    [miss, miss, pass(hit('skill', 58)), run(61)],
    'Home, 1st and 10 at the Away 39',
  ],
  ['PASS-2 a defender on the fly intercepts', second, [picked(60), run(55)], 'Away, 1st and 10 at the Away 45'],
  ['PASS-3 off a prop too', second, [pass(prop, hit('opponent', 60))], { awaits: 'return' }],
  ['PASS-4 no attempt follows', second, [picked(60), miss], { refused: 'PASS-19' }],
  [
    'PASS-5 PEN-7 a lineman on the fly costs 10 yards and the down',
    second,
    [pass(hit('lineman'))],
    'Home, 3rd and 20 at the Home 40',
  ],
  ['PASS-6 a catch may be made behind the line', second, [pass(hit('skill', 42))], { awaits: 'run-after-catch' }],
  ['PASS-7 or at the wall', second, [pass(hit('skill', 57, 'wall'))], 'Home, 3rd and 3 at the Away 43'],
  ['PASS-8 or in contact', second, [picked(57, 'opponent')], 'Away, 1st and 10 at the Away 43'],
  [
    'PASS-9 the offense may catch it on the bounce',
    second,
    [pass(ground(), hit('skill', 58))],
    { awaits: 'run-after-catch' },
  ],
  ['PASS-10 PASS-11 a doubt uses one attempt and awards nothing', second, [{ ...picked(60), unclear: true }], missed],
  [
    'PASS-12 a bounce into a defender is a miss, whoever is next',
    second,
    [pass(ground(), hit('opponent', 55), hit('skill', 58))],
    missed,
  ],
  ['PASS-12 so is a bounce into a lineman', second, [pass(ground(), hit('lineman'))], missed],
  [
    'PASS-12 a catch stands though the ball goes on to a defender',
    second,
    [pass(hit('skill', 55), hit('opponent', 58))],
    { awaits: 'run-after-catch' },
  ],
  ['PASS-13 the wall ends a throw', second, [pass(hit('wall'), hit('skill', 58))], missed],
  ['PASS-13 a prop does not', second, [pass(prop, hit('lineman'))], { down: 3, ballOn: 40 }],
  [
    'PASS-14 three misses use the down, and the next has three again',
    second,
    [miss, miss, miss, miss],
    { down: 3, ballOn: 50, attempts: 2 },
  ],
  ['PASS-14 the rest may be given up', second, [miss, { type: 'give-up' }], 'Home, 3rd and 10 at the 50'],
  ['PASS-15 a catch in the end zone scores at once', redZone, [pass(hit('skill', GOAL, 'wall'))], { score: [6, 0] }],
  [
    'PASS-15 a contested catch on the stripe is at the 1',
    redZone,
    [pass(hit('skill', STRIPE, 'opponent'))],
    'Home, 1st and goal at the Away 1',
  ],
  [
    "PASS-15 an interception in the passer's end zone scores at once",
    down(1, 10, 3),
    [picked(OWN_GOAL)],
    { score: [0, 6] },
  ],
  [
    'PASS-16 a table may play catches dead',
    down(2, 10, 50, { settings: { afterCatch: 'dead' } }),
    [pass(hit('skill', 58))],
    'Home, 3rd and 2 at the Away 42',
  ],
  ['PASS-17 an interceptor down in his end zone has a touchback', redZone, [picked(STRIPE), run(GOAL)], TOUCHBACK],
  ['PASS-17 which he may take without running', redZone, [picked(GOAL), { type: 'no-return' }], TOUCHBACK],
  ['PASS-17 but not from the stripe', redZone, [picked(STRIPE), { type: 'no-return' }], { refused: 'PASS-17' }],
  ['PASS-17 down on the stripe he gets the 1', redZone, [picked(GOAL), run(STRIPE)], 'Away, 1st and 10 at the Away 1'],
  [
    'PASS-17 having left, he concedes a safety',
    redZone,
    [picked(GOAL), run(GOAL, 'tackle', { leftEndZone: true })],
    { score: [2, 0] },
  ],
  ['PASS-17 as he does if he caught it outside', redZone, [picked(98), run(GOAL)], { score: [2, 0] }],
  ['PASS-18 nobody runs between attempts', second, [miss, run(55)], { refused: 'PASS-18' }],
  [
    'PASS-18 unless the table allows it',
    down(2, 10, 50, { settings: { betweenAttempts: 'board-may-run' } }),
    [miss, run(55)],
    { down: 3, ballOn: 55 },
  ],
  ['PASS-19 a receiver cannot throw', second, [pass(hit('skill', 45)), miss], { refused: 'PASS-19' }],
  ['PASS-19 nor a passer past the line', second, [run(52, 'untouched'), miss], { refused: 'PASS-19' }],
  [
    'PASS-19 a sack ends the down',
    second,
    [run(43, 'tackle', { passing: true })],
    { down: 3, rulings: [{ kind: 'sack', yards: -7 }, { kind: 'next' }] },
  ],
  [
    'PASS-8 a receiver in contact catches it too',
    second,
    [pass(hit('skill', 57, 'opponent'))],
    'Home, 3rd and 3 at the Away 43',
  ],
  [
    'PASS-14 there is nothing to give up after a catch',
    second,
    [pass(hit('skill', 57)), { type: 'give-up' }],
    { refused: 'PASS-14' },
  ],
  [
    'PASS-19 a runner stopped for a loss is not sacked',
    second,
    [run(43)],
    { rulings: [{ kind: 'run' }, { kind: 'next' }] },
  ],
]);

test('the call on a throw names its attempt and its rule', () => {
  const { text, rules } = after(second, [miss, picked(63)]).rulings.find(({ kind }) => kind === 'interception');
  expect(cite(`${text} Hit a defender on the fly.`, rules)).toBe(
    'Attempt 2: interception. Hit a defender on the fly (PASS-2).',
  );
});
