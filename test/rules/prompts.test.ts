import { declare, down, hit, including, kickoffDue, miss, offside, pass, plays } from './table.ts';

const says = (text) => ({ prompts: including(text) });
const [aPunt, aFieldGoal] = [[declare('punt')], [declare('field-goal')]];
const caught = [pass(hit('skill', 40))];
const playing = (settings) => down(1, 10, 30, { settings });

plays([
  ['BASE-2 the number of figures', playing({}), [], says('11 a side, with 5 on the offensive line')],
  ['BASE-2 as the table sets it', playing({ figuresPerSide: 8, linemen: 3 }), [], says('8 a side, with 3 on')],
  ['BASE-24 what a tackle is', playing({}), [], says("Any touch of an opponent's base")],
  ['BASE-24 as the table sets it', playing({ tackle: 'front-of-base' }), [], says('Only the front')],
  ['BASE-25 where to spot the ball', playing({ spot: 'base-centre' }), [], says("centre of the carrier's base")],
  ['BASE-32 who is turned after a catch', playing({}), caught, says('the carrier, then each opponent')],
  ['BASE-32 as the table sets it', playing({ turning: 'nobody' }), caught, says('Turn nobody')],
  [
    'KO-1 KO-2 the kickoff formation',
    kickoffDue(),
    [],
    says('the Home 30, with the rest of Home on the Away 35. Away blockers stand on the Away 30'),
  ],
  [
    'KO-4 does not move with the kick',
    kickoffDue({ afterSafety: true }),
    [offside('home')],
    says('the Home 15, with the rest of Home on the Away 35'),
  ],
  ['ON-8 the onside formation', kickoffDue(), [declare('onside')], says('Away at least 10 yards away')],
  ["PUNT-1 the punter's depth", playing({}), aPunt, says('up to 15 yards behind')],
  ['PUNT-1 where there is less room', down(4, 10, 2), aPunt, says('up to 12 yards behind')],
  ['PUNT-2 the tee', playing({}), aPunt, says('on his tee before the board runs')],
  ['PUNT-3 the snap run', playing({}), aPunt, says('for 2 seconds')],
  ["FG-1 the kicker's depth", playing({}), aFieldGoal, says('13 yards behind')],
  ['FG-2 the tee', playing({}), aFieldGoal, says('on his tee before the board runs')],
  ['FG-13 the snap run', playing({ fieldGoalSnapSeconds: 3 }), aFieldGoal, says('once, for 3 seconds')],
  ['PASS-18 between throws', playing({}), [miss], says('Leave the board off')],
]);
