import { BLOOD_BOWL } from '../../src/house-rules/blood-bowl/aide.ts';
import { answers, asks, refused, says } from './table.ts';

const GATE = 'gate homeFans=3 awayFans=2 homeDice=654 awayDice=1,2';
const buy = (item, count = 1) => `buy team=home item=${item} count=${count}`;
const reroll = (source, roll, during = 'own-turn') => `reroll source=${source} roll=${roll} during=${during}`;
const foul = (dice) => `foul team=home armour=8 modifier=1 dice=${dice}`;
const again = (dice) => `foul-reroll source=coach dice=${dice}`;
const casualty = (die, more = '') => `casualty team=away player=Cy die=${die}${more}`;
const magic = 'card team=home deck=magic-item card=Helmet';

answers(BLOOD_BOWL, [
  ["BB-1 the league's tables are asked for", 'league-table table=weather', asks('missing')],
  ['BB-2 the gate gives no FAME', GATE, says('Neither team gets FAME')],
  ["BB-3 BB-5 both coaches' dice make one gate", GATE, { gate: 18000 }],
  ['BB-3 with a die for each point of fan factor', 'gate homeFans=3 awayFans=2 homeDice=65', refused('BB-3')],
  ['BB-3 none of which shows 7', 'gate homeFans=1 awayFans=1 homeDice=7', refused('BB-3')],
  ['BB-4 the stadium caps it', `${GATE} capacity=15000`, { gate: 15000 }],
  [
    "BB-6 BB-15 the favourite's cash adds nothing for the underdog",
    'budget homeValue=1000 awayValue=1200 homeCash=30 awayCash=150',
    { home: 230, away: 150 },
  ],
  ['BB-7 two babes cost 100k', buy('babe', 2), { spent: 100 }],
  ['BB-7 there is no third', buy('babe', 3), refused('BB-7')],
  ['BB-8 two apothecaries cost 200k', [buy('apothecary'), buy('apothecary')], { spent: 200 }],
  ['BB-8 there is no third', [buy('apothecary', 2), buy('apothecary')], refused('BB-8')],
  [
    'BB-9 a player is treated once',
    ['apothecary team=home player=Ada', 'apothecary team=home player=ada'],
    refused('BB-9'),
  ],
  ['BB-10 cards have no limit', [buy('dirty-trick', 7), buy('random-event', 6)], { spent: 1300 }],
  ['BB-11 a Magic Item costs 150k', buy('magic-item'), { spent: 150 }],
  ['BB-11 a second cannot be bought', buy('magic-item', 2), refused('BB-11')],
  ['BB-11 or come by otherwise', [magic, magic], refused('BB-11')],
  ['BB-11 but for the Chaos Gods', [magic, `${magic} chaosGods`], { banned: false }],
  ['BB-12 four rerolls cost 400k', buy('reroll', 4), { spent: 400 }],
  ['BB-12 there is no fifth', buy('reroll', 5), refused('BB-12')],
  ['BB-13 no bribes', buy('bribe'), refused('BB-13')],
  ['BB-14 no wizards', buy('wizard'), refused('BB-14')],
  [
    'BB-15 the basket stays within the budget',
    ['budget homeValue=1000 awayValue=1120', buy('reroll'), buy('babe')],
    refused('BB-15'),
  ],
  [
    'BB-15 putting something back frees its price',
    ['budget homeValue=1000 awayValue=1120', buy('reroll'), `${buy('reroll')} putBack`],
    { left: 120 },
  ],
  ['BB-16 there are only the Death Zone decks', 'card team=home deck=good-karma card=Luck', refused('BB-16')],
  ['BB-17 Peaked is redrawn', 'card team=home deck=random-event card=peaked', { banned: true }],
  ['BB-17 and Bankruptcy', 'card team=home deck=random-event card=Bankruptcy', { banned: true }],
  ['BB-17 and Referee!!', 'card team=home deck=dirty-trick card=referee', { banned: true }],
  [
    'BB-19 the order of a kick-off is given',
    'league-table table=kick-off result=Riot',
    says('before the ball bounces'),
  ],
  ['BB-20 a move with no roll can be taken back', 'take-back', { allowed: true }],
  ['BB-20 one with a roll cannot', 'take-back diceRolled', { allowed: false }],
  ['BB-21 nor one that a card interrupted', 'take-back cardPlayed', { allowed: false }],
  ['BB-22 a granted turn allows a reroll', reroll('team', 'other', 'granted-turn'), { allowed: true }],
  ['BB-22 a lone action does not', reroll('coach', 'other', 'lone-action'), { allowed: false }],
  ["BB-23 no team reroll on a block's armour", reroll('team', 'block-armour'), { allowed: false }],
  ['BB-24 nothing rerolls an injury', reroll('other', 'injury'), { allowed: false }],
  ["BB-24 a foul's included", [foul(63), 'foul-injury dice=12', again(45)], refused('BB-24')],
  ['BB-29 the interception comes first', 'intercept thrower=3,3 receiver=3,9', says('before the pass')],
  ['BB-30 a natural 1 is a fumble', 'pass needs=1 modifier=3 die=1', { result: 'fumble' }],
  ['BB-30 range cannot cause one', 'pass needs=4 modifier=-2 die=2', { result: 'inaccurate' }],
  [
    'BB-31 tackle zones can, below 1 and despite a bonus',
    'pass needs=4 tackleZones=3 modifier=1 die=2',
    { result: 'fumble' },
  ],
  ['BB-31 but not on an accurate pass', 'pass needs=3 tackleZones=1 modifier=2 die=2', { result: 'accurate' }],
  ['BB-32 a pass that ends up held is no turnover', 'pass-ends team=home ball=ours', { turnover: false }],
  ['BB-32 one on the ground is', 'pass-ends team=home ball=ground', { turnover: true }],
  [
    'BB-33 an opponent who holds it has intercepted',
    'pass-ends team=home ball=theirs player=Cy',
    says('Cy earns 2 SPP'),
  ],
  ['BB-34 so has one who catches a throw-in', 'spp team=away player=Cy for=throw-in', says('Cy earns 2 SPP')],
  ['BB-35 a reroll can break armour', [foul(12), again(53)], { broken: true, sentOff: false }],
  ['BB-35 once', [foul(12), again(13), again(63)], refused('BB-37')],
  ['BB-36 it never cancels a sending-off', [foul(22), again(63)], { broken: true, sentOff: true }],
  ['BB-36 and can cause one', [foul(12), again(33)], { sentOff: true }],
  ['BB-37 the reroll stands', [foul(63), again(43)], { broken: false }],
  ['BB-37 a double on the injury roll sends him off', [foul(63), 'foul-injury dice=44'], { sentOff: true }],
  [
    'BB-37 unless the table says not',
    ['settings injuryDoubleSendsOff=no', foul(63), 'foul-injury dice=44'],
    { sentOff: false },
  ],
  ...['badly hurt', 'badly hurt', 'badly hurt', 'seriously injured', 'seriously injured', 'dead'].map((injury, at) => [
    `BB-38 a ${at + 1} is ${injury}`,
    casualty(at + 1),
    { injury },
  ]),
  ['BB-38 there is no 7', casualty(7), refused('BB-38')],
  ['BB-39 a serious injury is asked for', casualty(4), asks('missing')],
  ['BB-39 and recorded', [casualty(4), 'serious-injury result=Broken_jaw'], says('Cy: Broken jaw')],
  ['BB-40 the crowd earns the pusher SPP', casualty(2, ' by=Ada cause=crowd'), says('Ada earns 2 SPP')],
  ['BB-49 an empty side plays on', 'end because=no-players', refused('BB-49')],
  ['BB-50 nobody concedes', 'end because=concession', refused('BB-50')],
  ['BB-50 weather can end it', 'end because=weather', { over: true }],
  ['BB-51 a draw stands', 'end home=1 away=1', { over: true }],
  ['BB-51 except in the postseason', 'end home=1 away=1 postseason', { over: false, ...says('sudden death') }],
  ['BB-52 post-match steps are asked for', 'league-table table=post-match', asks('missing')],
  ['BB-53 without spiralling expenses', 'end', says('Skip spiralling expenses')],
]);
