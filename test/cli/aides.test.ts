import { expect, test } from 'vitest';
import { scratch } from '../scratch.ts';
import { refn } from './run-refn.ts';

function aide(name) {
  const data = scratch();
  return (line) => refn(name, ...line.split(' '), '--data', data);
}

test('refn apba keeps the card hidden until the call, across runs', () => {
  const apba = aide('apba');
  const committed = apba('kick --team home --shows field-goal --line 40 --card trick-play').stdout;
  expect(committed).toContain('Next: refn apba call');
  expect(committed).not.toMatch(/trick/i);
  expect(JSON.parse(apba('call --call fake --json').stdout)).toMatchObject({
    index: 'C',
    rules: ['APBA-15', 'APBA-18'],
  });
  expect(JSON.parse(apba('undo --json').stdout).due).toEqual(['call']);
});

test('refn blood-bowl reads flags and negative numbers, and refuses with the rule', () => {
  const bloodBowl = aide('blood-bowl');
  expect(bloodBowl('take-back --dice-rolled').stdout).toMatch(/^No: .*\(BB-20\)\.\n$/);
  expect(bloodBowl('pass --needs 4 --modifier -2 --die 5').stdout).toContain('inaccurate');
  expect(bloodBowl('gate').stderr).toContain('Give it with --home-fans.');
  expect(bloodBowl('pass --needs 4 --die 7')).toEqual({
    status: 1,
    stdout: '',
    stderr: 'refn: The die: a die shows 1 to 6, not 7 (BB-30).\n',
  });
});
