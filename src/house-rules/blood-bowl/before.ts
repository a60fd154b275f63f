// Before the kickoff: the crowd, the league's own tables, and the table's settings.
import { sum } from '../../maths/statistics.ts';
import { ask, listed, refusal, say } from '../answer.ts';
import { rollText } from '../dice.ts';
import { dice, flag, numbers, oneOf, optional, whole, words, yesOrNo } from '../fields.ts';
import { FEATS, topic } from './state.ts';

const FANS_PER_PIP = 1000;
const fans = (count: number): string => count.toLocaleString('en');

export const gate = topic({
  name: 'gate',
  title: 'The gate',
  group: 'Before the match',
  fields: {
    homeFans: whole('Home fan factor', 0, 99, 'BB-3'),
    awayFans: whole('Away fan factor', 0, 99, 'BB-3'),
    homeDice: dice("Home coach's dice", 'any', 'BB-3'),
    awayDice: dice("Away coach's dice", 'any', 'BB-3'),
    capacity: optional(
      whole('Seats in the home stadium', 1, 1_000_000, 'BB-5'),
      'Such as 40000. Leave empty for no limit.',
    ),
  },
  answer(state, { homeFans, awayFans, homeDice, awayDice, capacity }, dice) {
    const roll = (name: string, fanFactor: number, typed?: number[]) => {
      if (typed && typed.length !== fanFactor)
        throw refusal(`${name} rolls one die for each point of fan factor: ${fanFactor}, not ${typed.length}.`, 'BB-3');
      return typed ?? dice.roll(fanFactor);
    };
    const [home, away] = [roll(state.names.home, homeFans, homeDice), roll(state.names.away, awayFans, awayDice)];
    const crowd = sum([...home, ...away]) * FANS_PER_PIP;
    const gate = Math.min(crowd, capacity ?? crowd);
    return {
      state: { ...state, gate },
      lines: [
        say(
          `${state.names.home} rolls ${rollText(home) || 'no dice'}, and ${state.names.away} ${rollText(away) || 'no dice'}.`,
          'BB-3',
        ),
        gate < crowd
          ? say(`${fans(crowd)} come, and the stadium holds ${fans(gate)}: that is the gate.`, 'BB-4', 'BB-5')
          : say(`The gate is ${fans(gate)}.`, 'BB-3', 'BB-5'),
        say('Neither team gets FAME.', 'BB-2'),
      ],
      facts: { gate, homeDice: home, awayDice: away },
    };
  },
});

const TABLES = {
  weather: 'Weather',
  'kick-off': 'Kick-off',
  roster: 'Roster creation',
  'post-match': 'Post-match step',
};

export const leagueTable = topic({
  name: 'league-table',
  title: "The league's own tables",
  group: 'Before the match',
  fields: {
    table: oneOf('Table', TABLES, 'BB-1'),
    result: optional(words('Its result', 'BB-1'), 'From your league papers. It is kept in the log.'),
  },
  answer(state, { table, result }) {
    const rule = table === 'post-match' ? 'BB-52' : 'BB-1';
    const notes = [
      ...(table === 'kick-off'
        ? [say('Roll on the table, scatter the ball, and settle the result before the ball bounces.', 'BB-19')]
        : []),
      ...(table === 'post-match' ? [say('Skip spiralling expenses.', 'BB-53')] : []),
    ];
    if (!result)
      return {
        lines: [
          ask(
            'That is missing from the house rules: the league keeps it elsewhere. Look it up, and enter the result.',
            rule,
          ),
          ...notes,
        ],
      };
    return { state, lines: [say(`${TABLES[table]}: ${result}.`, rule), ...notes] };
  },
});

const spp = (feat: string) => whole(`SPP for ${feat}`, 0, 99, 'BB-43');

export const settings = topic({
  name: 'settings',
  title: 'Settings',
  group: 'Before the match',
  carriesOver: true,
  fields: {
    completion: spp('a completion'),
    casualty: spp('a casualty'),
    interception: spp('an interception'),
    touchdown: spp('a touchdown'),
    mvp: spp('an MVP award'),
    thresholds: numbers(
      'Thresholds for a skill',
      'BB-43',
      "The house rules give no values: these start as the rulebook's.",
    ),
    injuryDoubleSendsOff: flag("A double on a foul's injury roll sends the fouler off"),
    randomMvpBarred: flag('The random MVP cannot also be the focused MVP'),
    emptyFocusedDraw: oneOf(
      'If nobody earned SPP, the focused MVP is',
      { 'all-active': 'Drawn from all', 'no-award': 'Not given' },
      'BB-48',
    ),
  },
  known: ({ settings }) => ({
    ...settings.points,
    thresholds: settings.thresholds.join(' '),
    injuryDoubleSendsOff: yesOrNo(settings.injuryDoubleSendsOff),
    randomMvpBarred: yesOrNo(settings.randomMvpBarred),
    emptyFocusedDraw: settings.emptyFocusedDraw,
  }),
  answer(state, { thresholds, injuryDoubleSendsOff, randomMvpBarred, emptyFocusedDraw, ...points }) {
    if (thresholds.some((threshold, at) => threshold <= (thresholds[at - 1] ?? 0)))
      throw refusal('Give the thresholds in rising order, above 0.', 'BB-43');
    return {
      state: { ...state, settings: { points, thresholds, injuryDoubleSendsOff, randomMvpBarred, emptyFocusedDraw } },
      lines: [
        say(
          `SPP: ${FEATS.map((feat) => `${feat} ${points[feat]}`).join(', ')}. Skills come at ${listed(thresholds)}.`,
          'BB-43',
        ),
        say(
          `A double on a foul's injury roll ${injuryDoubleSendsOff ? 'sends' : 'does not send'} the fouler off.`,
          'BB-37',
        ),
        say(`The random MVP ${randomMvpBarred ? 'cannot' : 'can'} also be the focused one.`, 'BB-47'),
        say(
          `If nobody earned SPP, the focused MVP is ${emptyFocusedDraw === 'no-award' ? 'not given' : 'drawn from all active players'}.`,
          'BB-48',
        ),
      ],
    };
  },
});
