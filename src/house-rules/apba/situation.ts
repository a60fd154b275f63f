// The state of the game, and the rules that turn on its last two minutes.
import { ask, type HouseRuleId, refusal, say } from '../answer.ts';
import { flag, oneOf, optional, team, whole, words, yesOrNo } from '../fields.ts';
import { TEAMS, withTeam } from '../teams.ts';
import { halfOf, inFourthQuarter, inLastTwoMinutes, inOvertime, isTrailing, PERIODS, topic } from './state.ts';

export const situation = topic({
  name: 'situation',
  title: 'Score and period',
  group: 'The game',
  fields: {
    period: oneOf('Period', PERIODS),
    home: whole('Home score', 0, 999),
    away: whole('Away score', 0, 999),
    homeNeedsMargin: flag('Home needs a larger winning margin for its playoff place'),
    awayNeedsMargin: flag('Away needs a larger winning margin for its playoff place'),
  },
  known: ({ period, score, needsMargin }) => ({
    period,
    ...score,
    homeNeedsMargin: yesOrNo(needsMargin.home),
    awayNeedsMargin: yesOrNo(needsMargin.away),
  }),
  answer(before, { period, home, away, homeNeedsMargin, awayNeedsMargin }) {
    const state = {
      ...before,
      period,
      score: { home, away },
      needsMargin: { home: homeNeedsMargin, away: awayNeedsMargin },
    };
    const trailing = TEAMS.filter((side) => isTrailing(state, side));
    const lines = trailing.map((side) =>
      say(`${state.names[side]} counts as trailing, and is in the hurry-up when it has the ball.`, 'APBA-1', 'APBA-2'),
    );
    return { state, lines, facts: { trailing } };
  },
});

export const delay = topic({
  name: 'delay',
  title: 'Delay of game',
  group: 'Clock',
  fields: {
    team: team('Offense'),
    result: words('Board result', 'APBA-44', 'Such as 7TE, or RP if it came from a rare play.'),
  },
  answer(state, { team, result }) {
    const stands = (why: string, ...rules: HouseRuleId[]) => ({
      lines: [{ text: `The penalty stands: ${why}.`, rules }],
      facts: { waived: false },
    });
    if (/(?<![a-z])RP(?![a-z])/i.test(result)) return stands('a rare play is never waived', 'APBA-45');
    if (!inLastTwoMinutes(state))
      return stands('these are not the last two minutes of a half or of overtime', 'APBA-44');
    if (!isTrailing(state, team)) return stands(`${state.names[team]} is not in the hurry-up`, 'APBA-44', 'APBA-2');
    const written = /^(-?\d+)\s*TE$/i.exec(result)?.[1];
    const yards = written === undefined ? undefined : Number(written);
    const rest =
      yards === undefined
        ? 'keep the rest of the result'
        : `it is a ${yards < 0 ? 'loss' : 'gain'} of ${Math.abs(yards)}`;
    return {
      lines: [say(`The hurry-up ignores the delay of game: ${rest}.`, 'APBA-44', 'APBA-2')],
      facts: { waived: true, yards },
    };
  },
});

export const audible = topic({
  name: 'audible',
  title: 'Audible for a new receiver',
  group: 'Clock',
  fields: {
    team: team('Offense'),
    hasAudible: optional(
      oneOf('Still has its audible', { yes: 'Yes', no: 'No' }),
      'Left empty, it has unless it was spent here.',
    ),
  },
  answer(state, { team, hasAudible }) {
    if (state.kick?.team === team && state.kick.awaits !== 'helped-kick')
      throw refusal('There is no audible on a kicking play.', 'APBA-14');
    if (!inLastTwoMinutes(state) || !(inFourthQuarter(state) || inOvertime(state)))
      throw refusal(
        'An audible can redo the receiver roll only in the last two minutes of the fourth quarter or overtime.',
        'APBA-46',
        'APBA-47',
      );
    if (hasAudible ? hasAudible === 'no' : state.audibleSpent[team])
      throw refusal(
        `${state.names[team]} has spent its audible. If the base game has given it another, say that it still has one.`,
        'APBA-46',
      );
    return {
      state: { ...state, audibleSpent: withTeam(state.audibleSpent, team, true) },
      lines: [
        say(
          `${state.names[team]} spends its audible. Roll for the receiver again, on the same play.`,
          'APBA-46',
          'APBA-47',
        ),
      ],
    };
  },
});

const MOMENTS = {
  'out-of-bounds': 'Out of bounds',
  incompletion: 'Incompletion',
  score: 'Score',
  kickoff: 'Kickoff',
  injury: 'Injury',
  'change-of-possession': 'Change of possession',
  'full-play': 'Any other play',
  'illegal-play': 'To stop an illegal play',
  'mid-play': 'During a play',
};

export const timeout = topic({
  name: 'timeout',
  title: 'Timeout',
  group: 'Clock',
  fields: { team: team(), after: oneOf('Taken after', MOMENTS, 'APBA-49') },
  answer(before, { team, after }) {
    if (after === 'mid-play')
      throw refusal('A timeout must wait for the play to end, unless it prevents an illegal play.', 'APBA-48');
    const state = { ...before, timeouts: [...before.timeouts, { team, half: halfOf(before) }] };
    const called = `Timeout, ${state.names[team]}`;
    if (after === 'illegal-play') return { state, lines: [say(`${called}, to prevent an illegal play.`, 'APBA-48')] };
    if (after === 'full-play')
      return {
        state,
        lines: [
          ask(`${called}. The house rules do not say what it saves after a full play: see the base game.`, 'APBA-49'),
        ],
      };
    return {
      state,
      lines: [say(`${called}. That play counts as no time instead of half a play.`, 'APBA-49')],
      facts: { plays: 0 },
    };
  },
});

export const settings = topic({
  name: 'settings',
  title: 'Settings',
  group: 'The game',
  carriesOver: true,
  fields: {
    fakeIsTrick: flag("A fake kick uses up the period's trick play"),
    fleaFlickerIsTrick: flag("A flea-flicker uses up the period's trick play"),
  },
  known: ({ countsAsTrick }) => ({
    fakeIsTrick: yesOrNo(countsAsTrick.fakeKick),
    fleaFlickerIsTrick: yesOrNo(countsAsTrick.fleaFlicker),
  }),
  answer(state, { fakeIsTrick: fakeKick, fleaFlickerIsTrick: fleaFlicker }) {
    const counts = (value: boolean) => (value ? 'counts' : 'does not count');
    return {
      state: { ...state, countsAsTrick: { fakeKick, fleaFlicker } },
      lines: [
        say(
          `As the period's trick play, a fake kick ${counts(fakeKick)} and a flea-flicker ${counts(fleaFlicker)}.`,
          'APBA-38',
        ),
      ],
    };
  },
});
