import type { Chapter } from './chapter.ts';

export const KO: Chapter = {
  title: 'Kickoffs',
  refn: {
    'KO-1': 'Teams line up for a conventional kickoff as in the XFL.',
    'KO-3': 'The kick that follows a safety is from the 20.',
    'KO-4': 'The two lines of players stay where they are when a safety or a penalty moves the kick.',
    'KO-5': "The kick has to carry beyond the receivers' 20 in the air.",
    'KO-6': 'The kick has to stay in bounds.',
    'KO-7':
      'A short or out-of-bounds kickoff gives the receivers the ball at the PLUS-45, no matter where it was kicked from.',
    'KO-10': 'A legal kick that comes to rest on the field is returned.',
    'KO-11': 'The returner is set down, with the ball, at its resting place.',
    'KO-12': 'Only the return is timed, so an unreturned kickoff leaves the clock alone.',
    'KO-13': 'A kick that crosses the goal line in the air is a major touchback, taken at the 35.',
    'KO-14':
      'A kick that comes down inside the 20 and then crosses the goal line is a minor touchback, taken at the 15.',
    'KO-15': 'A legal kick resting on the goal line, in bounds, is returned from there.',
  },
  reading: {
    'KO-2':
      "The kicker is on his own 30 and his teammates on the receivers' 35. The receivers block from their 30 and keep one returner back. These are the XFL's positions of 2020.",
    'KO-8': "The PLUS-45 is in the kickers' half: the receivers have 45 yards to go.",
    'KO-9':
      'The first thing the ball touches must lie beyond the 20. On the 20 is short, and rolling on does not help.',
    'KO-16': 'Once all of the ball has crossed the stripe in bounds it is a touchback, wherever it goes next.',
    'KO-17': 'A kick that carries far enough and spins back across the 20 is still legal, and is returned.',
    'KO-18':
      'A kick is out for good once it has crossed a sideline short of the goal line, and is out if it rests on one.',
    'KO-19': 'There is no second kick.',
    'KO-20': 'Nobody can catch or recover a conventional kickoff. Hitting a figure is the same as landing there.',
    'KO-21':
      'A return is a run like any other: downed on his own stripe the returner gets the 1, and downed behind it he gives up a safety.',
  },
};

export const ON: Chapter = {
  title: 'Onside kicks and fourth-and-15',
  refn: {
    'ON-1': 'An onside kick must be declared before it is taken.',
    'ON-2': 'There are no surprise or accidental onside kicks: undeclared, a short kick is an illegal kickoff.',
    'ON-3': 'An onside kick is timed from the kick.',
    'ON-4': 'The ball must travel at least 10 yards before the kickers touch it.',
    'ON-5': 'If they touch it sooner, the receivers take over at the spot of the kick.',
    'ON-6': 'There is one onside attempt, and a penalty wipes it out and is marked off as usual.',
    'ON-11':
      'In the fourth quarter, a trailing team that would kick off after a score may run a fourth-and-15 from its 25 instead.',
    'ON-12': 'After giving up a safety, it runs that play from its 20.',
    'ON-13': 'Fourth-and-15 is timed from the snap.',
    'ON-15': 'A team within one possession may take fourth-and-15 even after time has run out.',
    'ON-17': 'That untimed play has to be a touchdown.',
    'ON-18': 'If the team then needs its try and misses, it gets no further chance.',
  },
  reading: {
    'ON-7':
      "Each kickoff has its own attempt. The kickers' offside uses it up and leaves them only a conventional kick. The receivers' offside leaves every choice open.",
    'ON-8':
      'Any kickoff may be onside, whatever the score. It is taken from the usual spot, the receivers stand 10 yards off or more, and it need not pass the 20.',
    'ON-10':
      'Untouched and out of bounds, the ball goes to the receivers at the better of that spot and the PLUS-45. Untouched over their goal line, it is a major or minor touchback like any kickoff.',
    'ON-14':
      'The score that counts is the one after the try, and a level team is not trailing. With time left this is a normal fourth down, available after every score. Yards owed on the kickoff move the snap and the line to gain together.',
    'ON-16': 'Within one possession means down by 9 at most: a touchdown and a 3-point try.',
    'ON-19':
      'With no time left a team takes the play or ends the game, and may not kick. It gets the chance once: after the play, or after its try, the game is over or, if level, goes to overtime.',
    'ON-20':
      'The untimed play is run again after a false start, an offside or roughing by the defense, with the yards marked off. It still has to be a touchdown.',
  },
  setting: {
    'ON-9':
      'An onside kick belongs to the first figure it touches, and is dead there. The setting is for a ball that stops untouched: either the board is run until someone reaches it, or it goes to the receivers if short of 10 yards and to a toss if not. The kickers may touch a ball that has gone 10 yards and come back.',
  },
};

export const PUNT: Chapter = {
  title: 'Punts',
  refn: {
    'PUNT-1': 'The punter lines up as deep as 15 yards, space permitting.',
    'PUNT-2': 'The ball starts on his tee, before the board runs.',
    'PUNT-3': 'Two seconds of board represent the snap, and then he kicks.',
    'PUNT-4': 'There is a return only when the punt hits one of the receiving team.',
    'PUNT-5': 'Otherwise the receivers take over where the ball comes to rest.',
    'PUNT-6': "A blocked punt that stays on the field is the receivers' where it lies, like a fumble on fourth down.",
    'PUNT-7':
      "A blocked punt lying in the kickers' end zone goes to a toss: a safety if they win it, a touchdown if the receivers do.",
    'PUNT-8': 'Out of bounds inside the 35, a punt is a major touchback and comes out to the 35.',
    'PUNT-9': 'So is a punt that goes over the goal line, in the air or on the ground.',
    'PUNT-10':
      'A punt resting on the goal line is a major touchback if it reaches the end zone, and is downed at the 1 if not.',
  },
  reading: {
    'PUNT-11':
      'Reaching the end zone means that some of the ball lies beyond the painted stripe. The receivers have no choice in it.',
    'PUNT-12':
      "The 35 meant is the receivers'. Out of bounds short of it, the ball is theirs at that spot; out of the kickers' end zone, it is a safety. This holds for blocked punts too.",
    'PUNT-13':
      'A block is a hit, before any bounce, on a figure who is not past the line or on a defender at most 5 yards past it. It can happen on any down, and the ball may still roll for a touchback.',
    'PUNT-14':
      'A bouncing punt may hit a returner too, as long as it has not gone out or over the goal line. Nothing after that hit matters, and neither does a hit on a kicker downfield.',
    'PUNT-16': 'A team may punt on any down, with one kick.',
    'PUNT-17': 'The kicker is the carrier while the board runs, and can be tackled.',
    'PUNT-18':
      "Coming back out of the end zone does not undo a touchback. A punt that ends in the kickers' own end zone without a block is tossed for all the same.",
  },
  setting: {
    'PUNT-15':
      'Whether the figure hit returns the punt from where he is, with the option of just taking the ball there, or the returner is moved to the ball. If the ball ends out of bounds or in an end zone, he stays where he was hit.',
  },
};

export const FG: Chapter = {
  title: 'Field goals',
  refn: {
    'FG-1': 'The kicker lines up 13 yards deep.',
    'FG-2': 'The ball starts on the tee.',
    'FG-3': 'He may kick up to three times.',
    'FG-4': 'There are no more kicks after a block.',
    'FG-5': 'Nor are there after a kick that bounces away off the crossbar or an upright: the field goal is missed.',
    'FG-6': 'Hitting the post below the crossbar costs only that kick.',
    'FG-7':
      "A blocked kick is treated like a blocked punt: the defense takes it where it lies, and in the kickers' end zone there is a toss. Out of bounds behind the line, PUNT-12 applies.",
    'FG-8': 'If a blocked kick ends up beyond the line, it counts as an ordinary miss.',
    'FG-9': 'A miss gives the defense the ball at the line of scrimmage.',
  },
  reading: {
    'FG-10': 'The ball must go over the bar and inside the uprights before it lands. It may clip them on the way.',
    'FG-11':
      'Each wide or short kick costs one of the three. A miss is never returned, and turns the ball over on any down, however close to the goal.',
    'FG-12':
      'A block is defined as for a punt. A blocked kick cannot be good, and is beyond the line if it stops or goes out there.',
    'FG-14':
      "Any down and any distance will do, provided the kicker fits inside his end line: from the team's own 3 onward.",
  },
  setting: {
    'FG-13': 'How long the board runs for the snap. It runs only before the first kick.',
  },
};
