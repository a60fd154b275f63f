import { type Line, refusal, say } from '../answer.ts';
import { dice, type Field, numbers, oneOf, optional, orElse, player, team, whole } from '../fields.ts';
import { opponent } from '../teams.ts';
import { drawPass, interceptors, PITCH, type Square, sameSquare } from './pitch.ts';
import { award, cannotPlay } from './players.ts';
import { topic } from './state.ts';

function square(label: string): Field<Square> {
  const range = `1 to ${PITCH.width} across, then 1 to ${PITCH.length} along`;
  const hint = `As x,y: ${range}.`;
  const pair = numbers(label, 'BB-28', hint);
  return {
    kind: 'numbers',
    label,
    hint,
    rule: 'BB-28',
    read(text, names) {
      const [x = 0, y = 0, more] = pair.read(text, names);
      if (more === undefined && x >= 1 && x <= PITCH.width && y >= 1 && y <= PITCH.length) return { x, y };
      throw refusal(`${label}: a square is ${range}, not ${text}.`, 'BB-28');
    },
  };
}

export const intercept = topic({
  name: 'intercept',
  title: 'Who may intercept?',
  group: 'During a turn',
  fields: { thrower: square("Thrower's square"), receiver: square("Receiver's square") },
  answer(_, { thrower, receiver }) {
    if (sameSquare(thrower, receiver)) throw refusal('The thrower and the receiver need different squares.', 'BB-28');
    const squares = interceptors(thrower, receiver);
    return {
      lines: [
        say(
          `Besides those under the ruler, a player on one of the ${squares.length} marked squares may intercept.`,
          'BB-27',
          'BB-28',
        ),
        say('The diagram is missing from the house rules, so this is advice and the coaches decide.', 'BB-27'),
        say('Roll the interception before the pass.', 'BB-29'),
        say('On a throw-in, anyone under or next to its path may intercept.', 'BB-34'),
      ],
      facts: { squares, grid: drawPass(thrower, receiver) },
    };
  },
});

export const pass = topic({
  name: 'pass',
  title: 'Is the pass fumbled?',
  group: 'During a turn',
  fields: {
    needs: { ...whole('Roll needed before modifiers', 1, 6, 'BB-31'), hint: "From your rulebook's agility table." },
    tackleZones: orElse(whole('Tackle zones on the thrower', 0, 8, 'BB-30'), 0),
    modifier: optional(whole('Other modifiers, added up', -9, 9, 'BB-31'), 'Range, skills and weather, such as -1.'),
    die: dice('The die', 1, 'BB-30'),
  },
  answer(_, { needs, tackleZones, modifier = 0, die: typed }, dice) {
    const [die = 1] = typed ?? dice.roll(1);
    const is = (result: string, why: string, ...more: Line[]) => ({
      lines: [say(`The die shows ${die}: ${why}.`, 'BB-30', 'BB-31'), ...more],
      facts: { die, result },
    });
    if (die === 1) return is('fumble', 'a fumble, and a turnover');
    if (die + modifier - tackleZones >= needs) return is('accurate', 'an accurate pass');
    const fumbled = die - tackleZones <= 1;
    if (die === 6) {
      const assumed = `The house rules do not say that a 6 is always accurate: that is assumed. If your rulebook disagrees, the pass is ${fumbled ? 'fumbled' : 'inaccurate'}.`;
      return is('accurate', 'an accurate pass', say(assumed, 'BB-31'));
    }
    if (fumbled) return is('fumble', 'inaccurate, and the tackle zones make it a fumble and a turnover');
    return is('inaccurate', 'inaccurate but not fumbled, since only tackle zones can bring it down to 1');
  },
});

export const passEnds = topic({
  name: 'pass-ends',
  title: 'Is the pass a turnover?',
  group: 'During a turn',
  fields: {
    team: team('Passing team'),
    ball: oneOf(
      'The ball was',
      { ours: 'Held by our player', theirs: 'Held by theirs', ground: 'Left on the ground', fumbled: 'Fumbled' },
      'BB-32',
    ),
    player: optional(player('The opponent who holds it', 'BB-33')),
  },
  doubt: (state, { team, ball, player }) => (ball === 'theirs' ? cannotPlay(state, opponent(team), player) : undefined),
  answer(state, { team, ball, player }) {
    if (ball === 'ours')
      return { lines: [say('No turnover, however the ball got there.', 'BB-32')], facts: { turnover: false } };
    const facts = { turnover: true };
    const turnover = say(
      `Turnover: ${ball === 'fumbled' ? 'the thrower fumbled' : `${state.names[team]} does not hold the ball`}.`,
      'BB-32',
    );
    if (ball !== 'theirs') return { lines: [turnover], facts };
    if (!player) throw refusal('That counts as an interception: name the opponent who holds the ball.', 'BB-33');
    const awarded = award(state, opponent(team), player, 'interception', 'BB-33');
    return { state: awarded.state, lines: [turnover, ...awarded.lines], facts };
  },
});
