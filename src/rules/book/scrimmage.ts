import type { Chapter } from './chapter.ts';

export const PASS: Chapter = {
  title: 'Passing',
  refn: {
    'PASS-1': 'The passer may throw up to three times on one play.',
    'PASS-2': 'An interception is a throw that hits a defender before any other figure and before any bounce.',
    'PASS-3': 'Clipping a goal post, a marker or another prop is not a bounce.',
    'PASS-4': 'There are no more throws after an interception.',
    'PASS-5':
      'A throw that hits an offensive lineman before any other figure or bounce is a foul, and there are no more throws.',
    'PASS-6': 'Everyone but the offensive linemen may catch a pass, wherever he stands.',
    'PASS-7': 'Touching the boundary does not prevent a catch: think of it as a toe tap.',
    'PASS-8': 'Nor does touching an opponent: think of it as a contested catch.',
    'PASS-9': 'A receiver on offense may catch a ball that has bounced or skidded.',
    'PASS-10': 'If there is any doubt about what a throw hit, or why it turned, it is incomplete.',
    'PASS-11': 'Such a throw costs only that one attempt.',
  },
  reading: {
    'PASS-12':
      'Only the first figure hit matters. If the ball has bounced and he is a defender or a lineman, the throw is simply a miss.',
    'PASS-13':
      'A throw that hits nobody, or hits the wall first, is a miss. One that comes off a prop is as live as any other.',
    'PASS-14':
      'The down is used only when all three attempts have missed or the offense waives the rest. The ball then returns to the line, and the next down has three new attempts.',
    'PASS-15':
      'A figure who catches the ball while at the wall or in a tackle is down on the spot, unless he is completely in the end zone he attacks, which scores. Doubt about that contact goes to the players and does not undo the catch.',
    'PASS-17':
      'An interceptor who starts in his end zone or on its stripe, never gets clear of it and is downed inside has a touchback, which he may also take standing inside. Downed on the stripe he gets the 1. If he comes out and goes back, it is a safety.',
    'PASS-19':
      'There is one pass on a down, and it is thrown from behind the line. A passer tackled before he throws is sacked.',
  },
  setting: {
    'PASS-16': 'Whether a figure who catches the ball in the clear may run with it.',
    'PASS-18':
      'Whether the board may run between attempts. If not, only the passer is moved, to aim at any eligible receiver.',
  },
};

export const PAT: Chapter = {
  title: 'Tries',
  refn: {
    'PAT-1': 'For 1 point, the try is snapped from the 2.',
    'PAT-2': 'For 2 points, it is snapped from the 5.',
    'PAT-3': 'For 3 points, it is snapped from the 10.',
    'PAT-4': 'Tries are timed.',
    'PAT-5': 'If the quarter has run out, the try is played without the clock.',
  },
  reading: {
    'PAT-6':
      'The quarter does not end until the try is played. At the end of the game, a team that already leads does not play it.',
    'PAT-7':
      'The scoring team picks the value and has one run or pass, with the usual three throws, to reach the end zone. It may not kick.',
    'PAT-8':
      'A defense that takes the ball to the other end zone gets the points being tried for. The team that scored the touchdown kicks off regardless.',
    'PAT-9': 'After a false start or offside the try is played again from the new spot, for the same points.',
    'PAT-10': 'Hitting a lineman loses the try, and the yards are not marked off anywhere.',
    'PAT-11':
      'A failed try on which the defense roughs the carrier is played again, with the yards marked off from the last snap.',
    'PAT-12':
      'A fumble ends the try unless it lies in an end zone. Then there is a toss, and the points go to the team attacking that end if it wins.',
    'PAT-13': 'What would be a safety or a touchback only ends the try.',
  },
};

export const FUM: Chapter = {
  title: 'Fumbles',
  refn: {
    'FUM-1': 'The teams toss a coin for a fumble.',
    'FUM-2': 'There is no toss on fourth down when the fumble is short of the line to gain: the defense gets the ball.',
    'FUM-3': 'A fumble lying in an end zone is tossed for even then.',
    'FUM-4': 'In its own end zone, the offense gives up a safety by winning the toss and a touchdown by losing it.',
    'FUM-5':
      'In the end zone it attacks, the offense scores by winning the toss. If it loses, the defense has a touchback.',
    'FUM-6': 'A fumble cannot be advanced: the ball is dead where it lies.',
    'FUM-7': 'When the offense gets it back, the down is counted as if the play had ended there.',
  },
  reading: {
    'FUM-8': 'A fumble is short if either the place it was lost or the place it lies is short.',
    'FUM-9':
      'Out of bounds along the field, a fumble stays with the team that lost it, at the worse of where it was lost and where it went out. The down counts, so on fourth down the defense may take over there.',
    'FUM-10':
      "Out of bounds from a team's own end zone, or lost there and then out, its fumble is a safety. Out of the other end zone, it is a touchback. There is no toss.",
    'FUM-11': 'A fumble touching the stripe is not in the end zone, and is spotted at the 1.',
    'FUM-12':
      "A returner's fumble is ruled as if his team were the offense, with no fourth-down exception. Either team starts a new series on recovering it.",
  },
  setting: {
    'FUM-13':
      "Whether fumbles come from the ball falling off, from the table's own dice or card check after a tackle, or not at all. A person always reports them. A toppled carrier has been roughed and has not fumbled.",
  },
};

export const PEN: Chapter = {
  title: 'Penalties',
  refn: {
    'PEN-1': 'A foul stops the play, with exceptions that the rule set does not list.',
    'PEN-3': 'Running a play without the ball is a false start: 5 yards against the offense.',
    'PEN-4': 'Lining up over the line is offside: 5 yards.',
    'PEN-5': 'A short or out-of-bounds kickoff is a foul that puts the ball at the PLUS-45.',
    'PEN-6': 'Touching an onside kick too soon is a foul that hands the ball over at the spot of the kick.',
    'PEN-7': 'Hitting a lineman with a throw that has not bounced costs 10 yards and the down.',
    'PEN-8': 'Knocking the carrier over is roughing: 15 yards.',
  },
  reading: {
    'PEN-2':
      'There are no fouls but these six, and they cannot be declined. Only roughing leaves the result of the play standing.',
    'PEN-9':
      'A false start or offside takes back everything about the play, the clock included, as long as it is noticed before the game moves on to another play or choice. The down is replayed after the yards, unless they make a first down. If both teams foul, it is replayed with no yards.',
    'PEN-10':
      'The 10 yards for hitting a lineman come off the line of scrimmage, cannot make a safety and leave the line to gain alone. On fourth down the defense gets the ball after they are marked off.',
    'PEN-11':
      'Roughing adds its yards to the end of the run, and the down counts. A returner in his end zone has them added to his touchback, or else to the 1. If the offense is roughed behind the line, they are added to the line and the down is replayed, or a first down is made.',
    'PEN-13':
      'Offside on a kickoff is measured from the lines the teams stand on. The kick is taken again, 5 yards nearer or farther.',
    'PEN-14':
      "Knocking over a player who has just scored moves the next kickoff 15 yards his team's way. If that kickoff never comes, nothing is owed.",
  },
  setting: {
    'PEN-12': 'Whether roughing brings a first down even when its yards fall short.',
  },
};
