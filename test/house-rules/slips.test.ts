// Entries made out of order, twice, or by mistake.
import { expect, test } from 'vitest';
import { APBA } from '../../src/house-rules/apba/aide.ts';
import { BLOOD_BOWL } from '../../src/house-rules/blood-bowl/aide.ts';
import { viewOf } from '../../src/house-rules/view.ts';
import { answers, asks, newMatch, put, refused, says } from './table.ts';

const score = (player, more = '') => `spp team=home player=${player} for=touchdown${more}`;
const KILLED = 'casualty team=home player=Ada die=6';
const SENT_OFF = 'foul team=home player=Ada armour=7 dice=55';
const BROKEN = 'foul team=home player=Ada armour=7 dice=63';
const HURTS_CY = 'casualty team=away player=Cy die=1 by=Ada';
const doubted = (text) => ({ ...asks(text), doubted: true, logged: false });

answers(BLOOD_BOWL, [
  [
    'a name listed again keeps its points',
    ['players team=home players=Ada:4', 'players team=home players=ada,Bo', score('Ada')],
    says('has 7'),
  ],
  [
    'unless others are given',
    ['players team=home players=Ada:4', 'players team=home players=Ada:0', score('Ada')],
    says('has 3'),
  ],
  ['a dead player’s score is doubted', [KILLED, score('ada')], doubted('Ada is dead')],
  ['and logged if the coaches insist', [KILLED, score('Ada', ' anyway')], { ...says('Ada earns 3'), logged: true }],
  ['so is his interception', [KILLED, 'pass-ends team=away ball=theirs player=Ada'], doubted('Ada is dead')],
  ['his foul', [KILLED, BROKEN], doubted('Ada is dead')],
  ['and his second death', [KILLED, KILLED], doubted('Ada is dead')],
  ['an apothecary can bring him back', [KILLED, 'apothecary team=home player=Ada', score('Ada')], { logged: true }],
  ['or not', [KILLED, 'apothecary team=home player=Ada nowIs=badly-hurt', score('Ada')], doubted('badly hurt')],
  ['a sent-off player’s score is doubted', [SENT_OFF, score('Ada')], doubted('Ada is sent off')],
  ['BB-40 he still earns that foul’s casualty', [SENT_OFF, 'foul-injury dice=64', HURTS_CY], says('Ada earns 2')],
  ['but no second', [SENT_OFF, HURTS_CY, HURTS_CY.replace('Cy', 'Di')], doubted('Ada is sent off')],
  ['a touchdown after the end is doubted', ['end', score('Ada')], doubted('has ended')],
  ['so is a final score that the log does not give', [score('Ada'), 'end home=2 away=0'], doubted('Home 1, Away 0')],
  ['with none logged, it is remarked on', 'end home=2 away=0', { ...says('No touchdown was logged'), over: true }],
  ['BB-37 the injury roll outlasts the casualty', [BROKEN, HURTS_CY, 'foul-injury dice=55'], { sentOff: true }],
  ['BB-35 the reroll does not', [BROKEN, HURTS_CY, 'foul-reroll source=team'], refused('BB-35')],
  ['BB-37 a new foul does not silently replace it', [BROKEN, BROKEN], doubted('injury roll is still due')],
  ['a numbered player is named with his team', score('1'), says('Home #1 earns 3 SPP')],
  [
    'and so is a name that both teams use',
    ['spp team=away player=Bo for=completion', score('Bo')],
    says('Home Bo earns'),
  ],
  [
    'seats are read as the aide prints them',
    'gate homeFans=4 awayFans=0 homeDice=6666 capacity=20,000',
    { gate: 20_000 },
  ],
  ['and so is money', 'budget homeValue=1,000k awayValue=1,150 awayCash=50K', { home: 150, away: 50 }],
]);

const FAKING = 'kick team=home shows=punt line=60 card=trick-play';
const ASKING = 'kick team=away shows=punt line=60';

answers(APBA, [
  ['asking whether a card is needed changes nothing', [FAKING, ASKING, 'fake play=pass'], { index: 'B' }],
]);

test('the table shows numbers, totals and who is off the pitch', () => {
  const match = newMatch(BLOOD_BOWL);
  for (const entry of [
    'players team=home players=1:6,Ada,7',
    score('1'),
    SENT_OFF,
    'casualty team=home player=#7 die=4',
  ])
    put(match, entry);
  const { status, topics } = viewOf(match);
  const home = Object.fromEntries(status.teams.map(({ label, home }) => [label, home]));
  expect(home).toMatchObject({ SPP: '#1: 9 (+3)', 'Off the pitch': 'Ada: sent off; #7: seriously injured' });
  expect(topics.filter(({ due }) => due).map(({ title }) => title)).toContain('Serious injury: Home #7');
});

/** A match whose log was written without today's checks. */
function logged(aide, entries) {
  const match = newMatch(aide);
  for (const [topic, typed] of entries) match.journal.append({ topic, typed, rolls: [] });
  return match.replay().state;
}

test('a log that holds such slips opens as it was left', () => {
  const touchdown = ['spp', { team: 'home', player: 'Ada', for: 'touchdown' }];
  const bloodBowl = logged(BLOOD_BOWL, [
    ['players', { team: 'home', players: 'Ada: 14' }],
    ['players', { team: 'home', players: 'Ada' }],
    ['casualty', { team: 'home', player: 'Ada', die: '6' }],
    touchdown,
    ['end', { home: '3' }],
    touchdown,
    ['skill', { dice: '12', skill: 'Block' }],
  ]);
  expect(bloodBowl).toMatchObject({ result: { home: 3 }, players: [{ startedWith: 0, skills: ['Block'] }] });

  const apba = logged(APBA, [
    ['kick', { team: 'home', shows: 'punt', line: '60', card: 'trick-play' }],
    ['kick', { team: 'away', shows: 'punt', line: '60' }],
    ['situation', { period: 'q4-late' }],
    ['audible', { team: 'home' }],
  ]);
  expect(apba).toMatchObject({ kick: null, audibleSpent: { home: true } });
});
