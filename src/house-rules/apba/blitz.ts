import { sum } from '../../maths/statistics.ts';
import { ask, listed, refusal, say } from '../answer.ts';
import { rollText } from '../dice.ts';
import { dice, flag, numbers, oneOf } from '../fields.ts';
import { type Index, topic } from './state.ts';

const INDEXES = { A: 'A', B: 'B', C: 'C' };

/** APBA-61: of the 36 ways that two dice fall. */
const SACK_WAYS: Record<Index, number> = { A: 8, B: 10, C: 12 };
const ONE_BETTER: Record<Index, Index> = { A: 'A', B: 'A', C: 'B' };

const waysToRoll = (total: number): number => 6 - Math.abs(total - 7);

export const sackTable = topic({
  name: 'sack-table',
  title: 'Enter the sack table',
  group: 'Blitz',
  carriesOver: true,
  fields: {
    index: oneOf('Offensive Pass Index', INDEXES, 'APBA-62'),
    totals: numbers('Dice totals that are sacks', 'APBA-62', 'From your own table, with spaces or commas.'),
  },
  answer(state, { index, totals }) {
    const impossible = totals.find((total) => total < 2 || total > 12);
    if (impossible !== undefined) throw refusal(`Two dice make 2 to 12, not ${impossible}.`, 'APBA-63');
    if (new Set(totals).size < totals.length) throw refusal('Give each total once.', 'APBA-63');
    const ways = sum(totals.map(waysToRoll));
    if (ways !== SACK_WAYS[index])
      throw refusal(
        `Those totals come up ${ways} ways in 36, and index ${index} needs ${SACK_WAYS[index]}.`,
        'APBA-61',
        'APBA-63',
      );
    const sorted = totals.toSorted((a, b) => a - b);
    const text = `Index ${index} is sacked on ${listed(sorted, 'or')}: ${ways} ways in 36. Other lists add up too, so this does not prove it is the original.`;
    return {
      state: { ...state, sackTable: { ...state.sackTable, [index]: sorted } },
      lines: [say(text, 'APBA-62', 'APBA-63')],
      facts: { ways },
    };
  },
});

export const blitz = topic({
  name: 'blitz',
  title: 'Pass against a blitz',
  group: 'Blitz',
  fields: {
    index: {
      ...oneOf('Offensive Pass Index', INDEXES, 'APBA-55'),
      hint: 'Before any change for a fifth defensive back.',
    },
    dice: dice('Receiver roll', 2, 'APBA-53'),
    screen: flag('It is a screen pass'),
    fifthBack: flag('A fifth defensive back is in'),
    laterRoll: flag("This is not the play's first receiver roll"),
  },
  answer(state, { index: entered, dice: typed, screen, fifthBack, laterRoll }, dice) {
    if (laterRoll)
      return {
        lines: [say('Only the first receiver roll can be a sack. Roll on as usual.', 'APBA-54')],
        facts: { sack: false },
      };
    const index = screen ? ONE_BETTER[entered] : entered;
    const lines = [
      screen
        ? say(`A screen pass is tested at index ${index}.`, 'APBA-56')
        : say(`The test is at index ${index}.`, 'APBA-55'),
      ...(fifthBack ? [say('The fifth back does not change it.', 'APBA-57')] : []),
    ];
    const sacks = state.sackTable[index];
    if (!sacks) {
      const missing = `The sack table is missing from the house rules. Enter your totals for index ${index}, which must come up ${SACK_WAYS[index]} ways in 36. Until then no sack is ruled.`;
      return { lines: [...lines, ask(missing, 'APBA-62', 'APBA-61')], facts: { index, sack: null } };
    }
    const faces = typed ?? dice.roll(2);
    const sack = sacks.includes(sum(faces));
    const result = sack
      ? [
          say(`${rollText(faces)}: an automatic sack, which ends the play.`, 'APBA-53'),
          say(`For the loss, read line 28 of the passing boards at index ${index}, alignment D.`, 'APBA-59', 'APBA-60'),
        ]
      : [
          say(
            `${rollText(faces)}: no sack. Go on by the standard rules, with any fifth-back change and no second test.`,
            'APBA-58',
            'APBA-54',
          ),
        ];
    return { lines: [...lines, ...result], facts: { index, dice: faces, sack } };
  },
});
