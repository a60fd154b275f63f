// A real kick after the defense wrongly called "fake" (APBA-19). Each answer goes as far as the typed results allow
// and asks for the next one.
import { type Answer, ask, type HouseRuleId, type Line, refusal, say } from '../answer.ts';
import { flag, oneOf, optional, whole, words } from '../fields.ts';
import { LINE } from './kick-or-fake.ts';
import { type Apba, type Kick, topic } from './state.ts';

const BONUS_YARDS = 10;
/** APBA-21, APBA-31: where both garbled ranges end. The house rules name no higher number, and set no limit. */
const RANGE_END = 36;

const cardNumber = (rule: HouseRuleId) => whole('Card number', 1, 999, rule);
const endsOnly = (from: number) => flag(`Our table reads the garbled rule as just ${from} and ${RANGE_END}`);

const awaiting = ({ kick }: Apba, shows: Kick['shows']): Kick | undefined =>
  kick?.awaits === 'helped-kick' && kick.shows === shows ? kick : undefined;

/** A finished kick is logged if the match was waiting for it. Otherwise it was only looked up. */
const finished = (state: Apba, shows: Kick['shows'], answer: Answer<Apba>): Answer<Apba> =>
  awaiting(state, shows) ? { ...answer, state: { ...state, kick: null } } : answer;

/** Whether a card number is in a garbled range, with a question wherever the answer rests on a guess. */
function inRange(
  card: number,
  from: number,
  justEnds: boolean,
  rule: HouseRuleId,
): { inside: boolean; doubts: Line[] } {
  if (card > RANGE_END) {
    const unlisted = `The house rules name no card number above ${RANGE_END}, so ${card} is taken as one of the others. Is it typed right?`;
    return { inside: false, doubts: [ask(unlisted, rule)] };
  }
  if (card <= from || card === RANGE_END || justEnds)
    return { inside: card === from || card === RANGE_END, doubts: [] };
  const garbled = `The house rules are garbled here, and are read as ${from} through ${RANGE_END}. If your table takes only those two, say so and ask again.`;
  return { inside: true, doubts: [ask(garbled, rule)] };
}

const FIRST_PLAIN_PUNT = 30;

/** APBA-21 to APBA-24. */
function puntCard(card: number, justEnds: boolean): { readAs: number; bonus: number; lines: Line[] } {
  if (card === 13 || card === 27)
    return {
      readAs: 20,
      bonus: 0,
      lines: [say(`Read card number ${card} as 20, with no extra yards.`, 'APBA-22', 'APBA-24')],
    };
  const { inside, doubts } = inRange(card, FIRST_PLAIN_PUNT, justEnds, 'APBA-21');
  if (![6, 12, 15, 19, 22].includes(card) && !inside)
    return {
      readAs: card,
      bonus: BONUS_YARDS,
      lines: [say(`Card number ${card} adds ${BONUS_YARDS} yards to the punt.`, 'APBA-23'), ...doubts],
    };
  return { readAs: card, bonus: 0, lines: [say(`Card number ${card} is used unchanged.`, 'APBA-21'), ...doubts] };
}

const yardLine = (toGoal: number): string =>
  toGoal === 50 ? 'the 50' : toGoal < 50 ? `the receivers' ${toGoal}` : `the kickers' ${100 - toGoal}`;

export const punt = topic({
  name: 'punt',
  title: 'Punt after a wrong call',
  group: 'Kicks',
  fields: {
    line: LINE,
    card: cardNumber('APBA-21'),
    yards: optional(whole('Yards on the board', 0, 110, 'APBA-23'), 'Leave empty to learn which number to read.'),
    fielded: flag('The board shows it fielded'),
    returner: optional(words("Returner's board result", 'APBA-26'), 'For a fielded punt, such as F3.'),
    withoutTouchback: flag('Our table does not give this punt a touchback'),
    justEnds: endsOnly(FIRST_PLAIN_PUNT),
  },
  due: (state) => awaiting(state, 'punt') !== undefined,
  known: (state) => ({ line: awaiting(state, 'punt')?.line }),
  answer(state, { line, card, yards, fielded, returner, withoutTouchback, justEnds }) {
    const { readAs, bonus, lines } = puntCard(card, justEnds);
    const then = (facts: object, ...more: Line[]) => ({
      lines: [...lines, ...more],
      facts: { readAs, bonus, ...facts },
    });
    const done = (facts: object, ...more: Line[]) => finished(state, 'punt', then(facts, ...more));
    if (yards === undefined) return then({}, ask(`Read the punt board at ${readAs}, and enter its yards.`, 'APBA-19'));
    if (line - yards <= 0)
      return withoutTouchback
        ? done({ touchback: false }, say('It reaches the end zone unaided: play it as the board says.', 'APBA-28'))
        : done({ touchback: true }, say('It reaches the end zone unaided: touchback.', 'APBA-28', 'APBA-29'));

    const overshoots = line - yards - bonus <= 0;
    const spot = overshoots ? 1 : line - yards - bonus;
    const where = `${yardLine(spot)}${overshoots ? ', since only the extra yards reach the end zone' : ''}`;
    if (!fielded)
      return done({ spot }, say(`The punt comes down at ${where}. Otherwise it does as the board says.`, 'APBA-27'));
    const caught = overshoots
      ? say(`Fair catch at ${where}.`, 'APBA-25', 'APBA-29')
      : say(`Fair catch at ${where}.`, 'APBA-25');
    if (!returner)
      return then(
        { spot, fairCatch: true },
        caught,
        ask("Still roll for the returner, and enter the board's result.", 'APBA-26'),
      );
    const muff = /^F[ -]?3$/i.test(returner);
    const text = muff ? 'He muffs it. The player named in the F3 column recovers it there.' : 'The catch is clean.';
    return done({ spot, fairCatch: true, muff }, caught, say(text, 'APBA-26'));
  },
});

const RESULTS = { good: 'Good', missed: 'Missed', other: 'Something else' };
const CHIP_SHOT = 10;
const FIRST_UNCHANGED = 28;

export const placeKick = topic({
  name: 'place-kick',
  title: 'Place kick after a wrong call',
  group: 'Kicks',
  fields: {
    line: LINE,
    card: cardNumber('APBA-31'),
    columnStart: optional(
      whole("Lowest yard line in this kick's column", 1, 99, 'APBA-33'),
      'From the board. Leave the rest empty until asked.',
    ),
    nearer: optional(oneOf('Result 10 yards nearer', RESULTS, 'APBA-33')),
    atColumnStart: optional(oneOf("Result at the column's lowest line", RESULTS, 'APBA-33')),
    take: optional(
      oneOf(
        'The offense takes',
        { nearer: '10 nearer', 'column-start': "Column's lowest", automatic: 'Automatic good', board: 'Board result' },
        'APBA-34',
      ),
    ),
    justEnds: endsOnly(FIRST_UNCHANGED),
  },
  due: (state) => awaiting(state, 'field-goal') !== undefined,
  known: (state) => ({ line: awaiting(state, 'field-goal')?.line }),
  answer(state, { line, card, columnStart, nearer, atColumnStart, take, justEnds }) {
    const done = (facts: Answer<Apba>['facts'], ...lines: Line[]) => finished(state, 'field-goal', { lines, facts });
    if (line <= CHIP_SHOT) {
      if (take === 'automatic')
        return done({ result: 'good' }, say('The offense takes the automatic good kick.', 'APBA-30'));
      if (take === 'board') return done({ result: 'board' }, say("The offense takes the board's result.", 'APBA-30'));
      return {
        lines: [
          ask("Finish all the rolls. The offense then takes an automatic good kick or the board's result.", 'APBA-30'),
        ],
      };
    }
    if (take === 'automatic' || take === 'board')
      throw refusal(`That choice is only for a kick from the ${CHIP_SHOT} or nearer.`, 'APBA-30');
    const { inside, doubts } = inRange(card, FIRST_UNCHANGED, justEnds, 'APBA-31');
    if (inside)
      return done(
        { lookUpAt: [line] },
        say(`Card number ${card} is used unchanged, at the ${line}.`, 'APBA-31'),
        ...doubts,
      );
    if (columnStart === undefined)
      return {
        lines: [
          ask(
            `The columns are on your board, not in the house rules. Enter the lowest yard line of the one that holds the ${line}.`,
            'APBA-33',
          ),
          ...doubts,
        ],
      };
    if (columnStart > line)
      throw refusal(`A column that holds the ${line} cannot start at the ${columnStart}.`, 'APBA-32');
    const lookUpAt = [line - BONUS_YARDS, columnStart];
    const twice = `Look up card number ${card} at the ${lookUpAt[0]} and at the ${columnStart}`;
    if (!nearer || !atColumnStart)
      return { lines: [ask(`${twice}, and enter both results.`, 'APBA-32'), ...doubts], facts: { lookUpAt } };
    if (nearer === 'good' || atColumnStart === 'good')
      return done({ lookUpAt, result: 'good' }, say('The kick is good.', 'APBA-32', 'APBA-34'));
    if (!take)
      return {
        lines: [ask('Neither is good, so the offense says which result is better.', 'APBA-34')],
        facts: { lookUpAt },
      };
    const [at, result] = take === 'nearer' ? [lookUpAt[0], nearer] : [columnStart, atColumnStart];
    return done({ lookUpAt, result }, say(`The result at the ${at} stands.`, 'APBA-34'));
  },
});
