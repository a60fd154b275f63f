import { expect, test } from 'vitest';
import { APBA } from '../../src/house-rules/apba/aide.ts';
import { viewOf } from '../../src/house-rules/view.ts';
import { answers, asks, newMatch, put, refused, says } from './table.ts';

const LATE = 'situation period=q4-late home=7 away=10';
const punts = (card = '', line = 60) => `kick team=home shows=punt line=${line} card=${card}`;
const fakePunt = (call) => [LATE, punts('trick-play'), `call call=${call}`];
const snap = 'fake play=run snapTo=o8 listedAs=FB';

answers(APBA, [
  ['APBA-1 a level team is trailing', 'situation home=7 away=7', { trailing: ['home', 'away'] }],
  [
    'APBA-1 a leader is, only if it needs a margin',
    'situation home=9 away=7 homeNeedsMargin',
    { trailing: ['home', 'away'] },
  ],
  ['APBA-2 a leader is not in the hurry-up', [LATE, 'delay team=away result=7TE'], { waived: false }],
  ['APBA-3 a direct snap goes to o8 or o9', [...fakePunt('kick'), 'fake play=run snapTo=o7'], refused('APBA-3')],
  ['APBA-3 and only on a punt', ['kick team=home shows=field-goal line=20 card=trick-play', snap], refused('APBA-3')],
  ['APBA-4 to a running back', [...fakePunt('kick'), 'fake play=run snapTo=o9 listedAs=other'], refused('APBA-4')],
  ['APBA-5 who is not really a receiver', [...fakePunt('kick'), `${snap} trueReceiver`], refused('APBA-5')],
  ['APBA-6 and who runs', [...fakePunt('kick'), 'fake play=pass snapTo=o8 listedAs=HB'], refused('APBA-6')],
  ['APBA-7 it is a Draw Play at B, D', [...fakePunt('kick'), snap], { play: 'Draw Play', index: 'B', column: 'D' }],
  ['APBA-8 or at C, G if it was expected', [...fakePunt('fake'), snap], { play: 'Draw Play', index: 'C', column: 'G' }],
  ['APBA-9 a trailing team hides a card in the fourth quarter', [LATE, punts()], { hiddenCard: true, asks: true }],
  ['APBA-9 but not in the third', ['situation period=q3 away=10', punts()], { hiddenCard: false }],
  ['APBA-9 a leading one does not', [LATE, 'kick team=away shows=punt line=60'], { hiddenCard: false }],
  ['APBA-9 anyone does in overtime', ['situation period=overtime home=3', punts()], { hiddenCard: true }],
  [
    'APBA-9 APBA-20 and for a field goal snapped at the 35',
    'kick team=home shows=field-goal line=35',
    { hiddenCard: true },
  ],
  ['APBA-9 but not the 34', 'kick team=home shows=field-goal line=34', { hiddenCard: false }],
  ['APBA-10 not after a fake', [...fakePunt('kick'), snap, punts()], { hiddenCard: false }],
  ['APBA-10 even one that needed no card', [punts('trick-play'), snap, LATE, punts()], { hiddenCard: false }],
  ['APBA-11 the formation is announced from the 49', [LATE, punts('other', 49)], says('It shows a punt')],
  ['APBA-11 and not from the 50', [LATE, punts('other', 50)], { said: expect.not.stringContaining('shows') }],
  [
    'APBA-12 a forgotten card lets the defense forbid a fake',
    [LATE, punts('forgotten'), 'forgotten-card fake=forbidden'],
    { fakeAllowed: false },
  ],
  ['APBA-13 the call follows the card', 'call call=fake', refused('APBA-13')],
  ['APBA-14 the card cannot be changed', [LATE, punts('other'), punts('trick-play')], refused('APBA-14')],
  ['APBA-14 and there is no audible', [LATE, punts('other'), 'audible team=home'], refused('APBA-14')],
  ['APBA-15 Trick Play is a fake', fakePunt('kick'), { fake: true }],
  ...Object.entries({ pass: 'G', run: 'D', scramble: 'S' }).map(([play, column]) => [
    `APBA-16 an unexpected ${play}`,
    [...fakePunt('kick'), `fake play=${play}`],
    { index: 'B', column },
  ]),
  ['APBA-17 an expected kick is standard', [LATE, punts('other'), 'call call=kick'], { fake: false, helped: false }],
  ...Object.entries({ pass: 'D', run: 'G', scramble: 'S' }).map(([play, column]) => [
    `APBA-18 an expected ${play}`,
    [...fakePunt('fake'), `fake play=${play}`],
    { index: 'C', column },
  ]),
  [
    'APBA-19 a wrong call helps the punt from that line',
    [LATE, punts('other'), 'call call=fake', 'punt card=5 yards=35'],
    { spot: 15 },
  ],
  [
    'APBA-21 a number in the garbled range is asked about',
    'punt line=60 card=33 yards=40',
    { spot: 20, ...asks('garbled') },
  ],
  ['APBA-21 and the table may take only its ends', 'punt line=60 card=33 yards=40 justEnds', { spot: 10, asks: false }],
  [
    'APBA-23 a number above the range is one of the others',
    'punt line=60 card=37 yards=40',
    { spot: 10, ...asks('above 36') },
  ],
  ['APBA-22 APBA-24 13 is a 20 with no extra yards', 'punt line=60 card=13 yards=40', { readAs: 20, spot: 20 }],
  ['APBA-23 a 20 that was rolled does get them', 'punt line=60 card=20 yards=40', { readAs: 20, spot: 10 }],
  [
    'APBA-25 a fielded punt is a fair catch',
    'punt line=60 card=27 yards=40 fielded',
    { fairCatch: true, spot: 20, asks: true },
  ],
  ['APBA-26 F3 is a muff', 'punt line=60 card=5 yards=40 fielded returner=f3', { muff: true, spot: 10 }],
  ['APBA-26 nothing else is', 'punt line=60 card=5 yards=40 fielded returner=F35', { muff: false }],
  ['APBA-27 the extra yards stop at the 1', 'punt line=45 card=5 yards=40', { spot: 1 }],
  ['APBA-28 a punt that needs none is a touchback', 'punt line=45 card=5 yards=48', { touchback: true }],
  ['APBA-29 the goal line counts', 'punt line=45 card=5 yards=45', { touchback: true }],
  [
    'APBA-29 and a fair catch stops at the 1 too',
    'punt line=50 card=5 yards=40 fielded returner=4',
    { spot: 1, fairCatch: true },
  ],
  [
    'APBA-30 from the 10 the offense may take a good kick',
    'place-kick line=10 card=30 take=automatic',
    { result: 'good' },
  ],
  ['APBA-30 not from the 11', 'place-kick line=11 card=3 take=automatic', refused('APBA-30')],
  ['APBA-31 28 stands as rolled', 'place-kick line=43 card=28', { lookUpAt: [43] }],
  [
    'APBA-31 its garbled range is asked about too',
    'place-kick line=43 card=29',
    { lookUpAt: [43], ...asks('garbled') },
  ],
  ['APBA-31 and may be refused', 'place-kick line=43 card=29 columnStart=40 justEnds', { lookUpAt: [33, 40] }],
  [
    'APBA-32 a number above it is looked up twice',
    'place-kick line=43 card=37 columnStart=40',
    { lookUpAt: [33, 40], ...says('above 36') },
  ],
  ['APBA-32 27 is looked up twice', 'place-kick line=43 card=27 columnStart=40', { lookUpAt: [33, 40], asks: true }],
  ['APBA-33 the column is asked for', 'place-kick line=43 card=27', asks('on your board')],
  [
    'APBA-34 a good kick wins',
    'place-kick line=43 card=9 columnStart=40 nearer=missed atColumnStart=good',
    { result: 'good' },
  ],
  [
    'APBA-34 otherwise the offense is asked',
    'place-kick line=43 card=9 columnStart=40 nearer=missed atColumnStart=other',
    asks('which result'),
  ],
]);

test('APBA-21 exactly these card numbers get no extra yards on a punt', () => {
  const cards = Array.from({ length: 36 }, (_, at) => at + 1);
  const plain = cards.filter((card) => put(newMatch(APBA), `punt line=60 card=${card}`).bonus === 0);
  expect(plain).toEqual([6, 12, 13, 15, 19, 22, 27, 30, 31, 32, 33, 34, 35, 36]);
});

test('nothing that the defense can see depends on the hidden card', () => {
  const [faking, kicking] = ['trick-play', 'other'].map((card) => {
    const match = newMatch(APBA);
    put(match, 'settings fakeIsTrick');
    put(match, LATE);
    return [put(match, punts(card)), viewOf(match)];
  });
  expect(faking).toEqual(kicking);
});
