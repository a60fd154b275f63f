import { APBA } from '../../src/house-rules/apba/aide.ts';
import { answers, asks, refused, says } from './table.ts';

const LATE = 'situation period=q4-late home=7 away=10';
const FAKE = 'kick team=home shows=punt line=60 card=trick-play';
const flea = 'flea-flicker team=home line=50 back=Ada';
const ALL_TOTALS = [11, 12, 13, 14, 15, 16, 26, 36, 46, 56, 66].map(
  (dice) => `rare-play team=home column=2 dice=${dice}`,
);
const TABLE = ['sack-table index=A totals=5,9', 'sack-table index=B totals=6,8', 'sack-table index=C totals=4,7,10'];

answers(APBA, [
  [
    'APBA-35 one trick play a half',
    ['trick team=home play=reverse', 'situation period=q2', 'trick team=home play=option'],
    refused('APBA-35'),
  ],
  ['APBA-35 for each team', ['trick team=home play=reverse', 'trick team=away play=reverse'], says('may run')],
  [
    'APBA-35 and one in overtime',
    [LATE, 'trick team=home play=reverse', 'situation period=overtime', 'trick team=home play=option'],
    says('for overtime'),
  ],
  [
    'APBA-36 never the same one',
    ['trick team=home play=end-around', LATE, 'trick team=home play=End_Around'],
    refused('APBA-36'),
  ],
  [
    'APBA-36 but for the bootleg',
    ['trick team=home play=bootleg', LATE, 'trick team=home play=bootleg'],
    says('may run'),
  ],
  [
    'APBA-37 which still uses the half',
    ['trick team=home play=bootleg', 'trick team=home play=bootleg'],
    refused('APBA-35'),
  ],
  ['APBA-38 a fake and a flea-flicker are free', [FAKE, flea, 'trick team=home play=reverse'], says('may run')],
  [
    'APBA-38 unless the table counts the fake',
    ['settings fakeIsTrick', FAKE, 'trick team=home play=reverse'],
    refused('APBA-35'),
  ],
  [
    'APBA-38 or the flea-flicker',
    ['settings fleaFlickerIsTrick', 'trick team=home play=reverse', flea],
    refused('APBA-38'),
  ],
  ['APBA-39 one flea-flicker a game', [flea, LATE, flea], refused('APBA-39')],
  ['APBA-40 from a called run', `${flea} notARun`, refused('APBA-40')],
  ['APBA-41 from outside the 30', 'flea-flicker team=home line=30 back=Ada', refused('APBA-41')],
  ['APBA-42 APBA-43 not to the back', flea, { play: 'Long Pass', ...says('If Ada comes up, roll again') }],
  [
    'APBA-44 the hurry-up keeps the gain',
    ['situation period=q2-late', 'delay team=home result=7TE'],
    { waived: true, yards: 7 },
  ],
  ['APBA-44 only in the last two minutes', ['situation period=q4', 'delay team=home result=7TE'], { waived: false }],
  ['APBA-45 and never on a rare play', [LATE, 'delay team=home result=RP'], { waived: false }],
  ['APBA-46 an audible is spent once', [LATE, 'audible team=home', 'audible team=home'], refused('APBA-46')],
  ['APBA-47 by a leader too', [LATE, 'audible team=away'], says('Roll for the receiver again')],
  ['APBA-47 but not before half-time', ['situation period=q2-late', 'audible team=home'], refused('APBA-47')],
  ['APBA-48 no timeout during a play', 'timeout team=home after=mid-play', refused('APBA-48')],
  ['APBA-49 a half play becomes none', 'timeout team=home after=incompletion', { plays: 0 }],
  ['APBA-49 a full play is left to the base game', 'timeout team=home after=full-play', asks('base game')],
  [
    'APBA-50 a repeated rare play is rolled again',
    ['rare-play team=home column=2 dice=34', 'rare-play team=home column=2 dice=6,1'],
    { rollAgain: true },
  ],
  ['APBA-50 by the aide, until one is new', [...ALL_TOTALS.slice(1), 'rare-play team=home column=2'], { total: 2 }],
  ['APBA-51 a used-up column gives its 7', [...ALL_TOTALS, 'rare-play team=home column=2 dice=11'], { total: 7 }],
  ['APBA-52 another team starts afresh', [...ALL_TOTALS, 'rare-play team=away column=2 dice=11'], { total: 2 }],
  ['APBA-52 and so does another column', [...ALL_TOTALS, 'rare-play team=home column=3 dice=11'], { total: 2 }],
  ['APBA-52 a die has no 7', 'rare-play team=home column=2 dice=7,1', refused('APBA-52')],
  ['APBA-53 APBA-55 a listed roll is a sack', [...TABLE, 'blitz index=C dice=34'], { sack: true }],
  ['APBA-54 but only the first', [...TABLE, 'blitz index=C dice=34 laterRoll'], { sack: false }],
  [
    'APBA-56 a screen is tested a grade better',
    [...TABLE, 'blitz index=C dice=34 screen'],
    { index: 'B', sack: false },
  ],
  ['APBA-56 up to A', [...TABLE, 'blitz index=A dice=45 screen'], { index: 'A', sack: true }],
  [
    'APBA-57 APBA-58 a fifth back counts only afterwards',
    [...TABLE, 'blitz index=B dice=34 fifthBack'],
    { index: 'B', ...says('with any fifth-back change') },
  ],
  [
    'APBA-59 APBA-60 the loss is read at the tested index',
    [...TABLE, 'blitz index=C dice=44 screen fifthBack'],
    says('line 28 of the passing boards at index B, alignment D'),
  ],
  ['APBA-61 the ways must add up', 'sack-table index=B totals=5,9', refused('APBA-61')],
  ['APBA-62 with no table there is no sack', 'blitz index=A dice=45', { sack: null, ...asks('missing') }],
  ['APBA-63 a total cannot be counted twice', 'sack-table index=A totals=5,5', refused('APBA-63')],
  ['APBA-63 or be impossible', 'sack-table index=A totals=5,9,13', refused('APBA-63')],
  ['APBA-40 announced once the defense has aligned', `${flea} beforeAlignment`, refused('APBA-40')],
  ['APBA-41 the 31 is far enough', 'flea-flicker team=home line=31 back=Ada', { play: 'Long Pass' }],
  [
    'APBA-44 overtime has a last two minutes too',
    ['situation period=overtime-late', 'delay team=home result=7TE'],
    { waived: true },
  ],
  ['APBA-46 not before the last two minutes', ['situation period=q4', 'audible team=home'], refused('APBA-46')],
  [
    'APBA-47 and in overtime',
    ['situation period=overtime-late', 'audible team=home'],
    says('Roll for the receiver again'),
  ],
  ['APBA-56 B becomes A', [...TABLE, 'blitz index=B dice=45 screen'], { index: 'A', sack: true }],
]);
