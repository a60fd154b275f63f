import type { Chapter } from './chapter.ts';

export const BASE: Chapter = {
  title: 'Ordinary football',
  reading: {
    'BASE-1':
      'Goal lines are 100 yards apart, each with 10 yards of end zone behind it. Outside the paint lie a margin and the wall.',
    'BASE-3':
      'The offense has four downs to move the ball 10 yards from the first snap. Each down is snapped where the last one ended.',
    'BASE-4': 'Ending a down with the ball at the line to gain, or beyond, is a first down.',
    'BASE-5':
      "From the opponents' 10 and closer, a new series is goal to go and cannot earn another first down by distance.",
    'BASE-6': 'Short on fourth down, the offense gives up the ball where the play ended.',
    'BASE-7': 'Whichever team scores a touchdown gets 6 points and a try.',
    'BASE-8': 'A good field goal scores 3.',
    'BASE-9':
      'A carrier downed in the end zone he defends gives the other team 2 points. An interceptor may be excused (PASS-17).',
    'BASE-10': 'The scoring team kicks off after its try or field goal. After a safety, the team scored on kicks.',
    'BASE-11':
      'A game is two halves of two quarters, each half begun by a kickoff, and is won by the team with more points.',
    'BASE-13': 'Whoever wins the opening toss elects to kick or receive, and the other team picks an end.',
    'BASE-14': 'The teams swap kicking and receiving for the kickoff of the second half.',
    'BASE-15': "No penalty moves the ball more than halfway to the offender's goal line, nor inside the 1.",
    'BASE-19': 'The clock stops at 0:00, but the play goes on to its end, further attempts and a return included.',
    'BASE-20': 'The second and fourth quarters pick up exactly where the quarter before left off.',
    'BASE-21':
      'Half-time cancels the series or kickoff in hand, and the end of the fourth quarter ends a game that is not level. An owed try, untimed down or last chance comes first.',
    'BASE-22':
      'A team roughed on the play that ends a half gets an untimed down, if the ball is still its own after the penalty. Roughing on that down earns another.',
    'BASE-26': 'A ball spotted inside either 1-yard line is brought out to it.',
    'BASE-30': 'A change of possession starts a fresh series where the ball lies.',
    'BASE-31':
      'Doubt about a kick, run, tackle or fumble is for the players to settle, and their answer is what the game records. They may also move the ball, call off a play or set the state of the game.',
    'BASE-33': 'Anything out of turn or against these rules is refused with a reason, and leaves the game unchanged.',
  },
  setting: {
    'BASE-2': 'How many figures a team fields, and how many of the offense are linemen.',
    'BASE-12': 'When the teams swap ends. The spot, down and distance stay the same.',
    'BASE-16': 'Whether a quarter is measured in seconds or in plays.',
    'BASE-17':
      'Whether the clock counts only board-on time, or runs on between downs too. Scores, turnovers, penalties, timeouts, incompletions and the wall all stop a running clock.',
    'BASE-18':
      'How many plays make a counted quarter. Erased downs, untimed plays and conventional kickoffs with no return are free, and running out is the same as 0:00.',
    'BASE-23':
      'How many timeouts a team has in each half. They are taken between plays, stop a running clock, and do not carry over. Overtime has none.',
    'BASE-24': "Which contact between an opponent's base and the carrier's is a tackle.",
    'BASE-25':
      "Which point of the carrier's base marks the spot when he is down, and whether it is rounded. A loose ball is spotted by its centre.",
    'BASE-27':
      'What happens when a carrier retreats a base length from his best progress. It does not apply to a passer or kicker behind the line.',
    'BASE-28': 'What happens when a carrier falls by himself, or the players agree that he is stuck.',
    'BASE-29': 'Where a team starts after a touchback from a fumble or an interception.',
    'BASE-32': 'Who may be turned by hand after a catch or before a return.',
  },
};

export const GL: Chapter = {
  title: 'The goal line',
  refn: {
    'GL-1': 'There is no touchdown or safety until the player is completely across the goal line.',
    'GL-2': 'Tackled or out of bounds while straddling the goal line, he does not score, and the ball goes to the 1.',
    'GL-3': 'A legal kickoff that comes to rest straddling the goal line is returned.',
    'GL-4': 'A punt that straddles the goal line on the end-zone side is a major touchback.',
    'GL-6': 'A punt that straddles the goal line on the field side is downed at the 1.',
  },
  reading: {
    'GL-5': 'Straddling his own goal line saves a carrier from a safety: the down counts and the ball goes to his 1.',
    'GL-7':
      'Only the base matters. It straddles while any of it touches the painted stripe, and is across once all of it is beyond.',
    'GL-8':
      'A carrier scores the moment his base is across. In his own end zone he may run on, and concedes a safety only if downed there.',
    'GL-9': 'Being placed at the 1 earns nothing extra: a fourth and goal is lost there, and a try has failed.',
  },
};

export const BND: Chapter = {
  title: 'Boundaries',
  refn: {
    'BND-1': 'For players the boundary is the wall of the board, not the painted sideline.',
    'BND-2': 'A resting ball that overlaps a boundary line at all is out.',
  },
  reading: {
    'BND-3': 'A carrier keeps the yards he makes outside the sideline, up to the moment he meets the wall.',
    'BND-4': 'For players the goal lines run from wall to wall, so touchdowns and safeties can happen in the margin.',
    'BND-5':
      'A loose ball gets no margin: it is out where it reaches a boundary line, if it goes on to cross it, hit the wall or leave the board.',
  },
};

export const OT: Chapter = {
  title: 'Overtime',
  refn: {
    'OT-1': 'A level score after regulation is settled by one try for each team.',
    'OT-2': 'The order of the tries comes from a coin toss.',
    'OT-4': 'The second team has to attempt more points than the first team attempted, made or missed.',
    'OT-5': 'That bars the first team from trying for 3, and if it tries for 2 the second team must try for 3.',
    'OT-7': 'In the regular season, a round with no score ends the game as a tie. Any score produces a winner.',
    'OT-8': 'In the postseason, rounds go on until there is a winner.',
  },
  reading: {
    'OT-3': 'The team that wins the toss picks its place in the order.',
    'OT-6':
      'Against a try for 1, either 2 or 3 will do. It is the points that must be higher, wherever penalties put the ball.',
    'OT-10':
      'All of overtime is the fifth period, untimed and without kickoffs. Its tries are ordinary tries that add to the score, and both teams always get theirs.',
  },
  setting: {
    'OT-9': 'Who goes first in each further postseason round. The bidding starts over every round.',
  },
};
