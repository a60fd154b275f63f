import type { Book } from '../aide.ts';

export const BOOK: Book = {
  house: {
    'BB-1': "Missing: the league's roster creation, kick-off table and weather table. The coaches enter their results.",
    'BB-2': 'FAME is not used.',
    'BB-3': 'Each point of fan factor rolls a d6, and each pip is a thousand spectators.',
    'BB-4': 'The crowd cannot outgrow the stadium.',
    'BB-6': "The favourite's petty-cash purchases do not raise its rating, so the underdog gains nothing by them.",
    'BB-7': 'Up to 2 Bloodweiser babes, at 50k each.',
    'BB-8': 'Up to 2 extra apothecaries, at 100k each.',
    'BB-9': 'One apothecary to a player.',
    'BB-10': 'As many Dirty Trick and Random Event cards as a team likes, at 100k each.',
    'BB-11': 'One Magic Item card, at 150k. Only the Chaos Gods can give a team a second.',
    'BB-12': 'Up to 4 extra rerolls, at 100k each.',
    'BB-13': 'Journeymen, mercenaries, bribes and Igors are not used.',
    'BB-16': 'Cards are drawn from the Death Zone decks.',
    'BB-17': 'Peaked and Bankruptcy (Random Events) and Referee!! (a Dirty Trick) are discarded and redrawn.',
    'BB-19': 'At a kick-off: roll the table, scatter, resolve the result, and only then bounce the ball.',
    'BB-20': 'A coach may take back anything after the last roll of the dice, and nothing that involved one.',
    'BB-21': 'An action is fixed once a special play card interrupts it.',
    'BB-22':
      "Team and coach rerolls need the team's own turn. A full extra turn counts, and a single extra action does not.",
    'BB-23': 'No team reroll on the armour roll after a block.',
    'BB-24': 'No reroll of any kind on an injury roll.',
    'BB-27':
      'A player next to the thrower or the receiver may also intercept, at up to 90 degrees from the pass. Missing: the diagram.',
    'BB-29': 'Interceptions are rolled first, then the pass.',
    'BB-30': 'A fumble is a natural 1, or an inaccurate pass that tackle zones alone reduce to 1.',
    'BB-32': 'A pass turns the ball over only on a fumble, or if the moving team ends up without it.',
    'BB-33': 'An opponent who ends up with it is credited with an interception.',
    'BB-34': "A player under or beside a throw-in's path may intercept it, for SPP.",
    'BB-35': "A team reroll or a fouling coach's reroll may be used on a foul.",
    'BB-36': 'The fouler is sent off for a double on the roll or on the reroll, and a reroll cannot save him.',
    'BB-38': "Sigurd's Injury Table is one d6: badly hurt on 1 to 3, seriously injured on 4 or 5, dead on 6.",
    'BB-40': 'Casualties from blocks and fouls earn SPP, including those by card, secret weapon, stab or the crowd.',
    'BB-41': 'SPP count as soon as they are earned.',
    'BB-42': 'A new skill is rolled and gained on the spot, during the match.',
    'BB-44': 'After the match each team gets a random MVP and a focused MVP.',
    'BB-45': 'Every active player has the same chance of the random one.',
    'BB-46':
      'Every player who earned SPP in the match has the same chance of the focused one, setting the random award aside.',
    'BB-50': 'Nobody concedes. Only extreme weather stops a match early.',
    'BB-51': 'A draw stands in the regular season, and goes to sudden death in the postseason.',
    'BB-52': "Missing: the league's post-match steps. The aide only records their results.",
    'BB-53': 'Spiralling expenses are not used.',
  },
  reading: {
    'BB-5': "The two coaches' dice make one gate, limited by the home stadium if its size is given.",
    'BB-14': 'Nothing else can be induced: no star players and no wizards.',
    'BB-28': 'That means beside either end of the pass or toward the other end, but not behind it. The grid is advice.',
    'BB-31':
      'A 1 always fumbles and an accurate pass never does. Otherwise it is a fumble if the die less tackle zones is 1 or lower.',
    'BB-47': 'A player with SPP from the match itself can win both draws. A setting limits him to one.',
  },
  setting: {
    'BB-15':
      "Missing: how to work out the budget. By default it is a team's petty cash, plus the gap in team value for the underdog.",
    'BB-37':
      'It is the armour roll that is rerolled. By default, injury dice that match get the fouler ejected too; a setting turns that off.',
    'BB-39': 'Missing: the serious injury table. The coaches enter its result.',
    'BB-43': "Missing: SPP values and thresholds. They start as the rulebook's.",
    'BB-48': 'If nobody earned SPP, the focused MVP is drawn from all active players or, by a setting, not given.',
  },
  reminder: {
    'BB-18': 'Nobody is penalised for illegal procedure. Move your turn marker, and remind your opponent of his.',
    'BB-25': 'There is no time limit on a turn, for as long as matches keep moving.',
    'BB-26': 'Other turnovers are as in the rulebook. Watch how special play cards affect them.',
    'BB-49': 'An empty side does not end the match. Its opponents may score or run down the turns.',
    'BB-54': 'Sudden death aside, the postseason is played the same way, with inducements and no special prize.',
  },
};
