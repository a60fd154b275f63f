import { ask, refusal, say } from '../answer.ts';
import { dice, oneOf, optional, player, team, words } from '../fields.ts';
import { opponent } from '../teams.ts';
import { award, cannotInflict, cannotPlay, findPlayer, who, withPlayer } from './players.ts';
import { type Injury, topic } from './state.ts';

/** BB-38: Sigurd's Injury Table. */
const injuryOn = (die: number): Injury => (die <= 3 ? 'badly hurt' : die <= 5 ? 'seriously injured' : 'dead');

const CAUSES = {
  block: 'Block',
  foul: 'Foul',
  card: 'Special play card',
  weapon: 'Secret weapon',
  stab: 'Stab',
  crowd: 'Pushed into the crowd',
  accident: 'No opponent',
};

export const casualty = topic({
  name: 'casualty',
  title: 'Casualty',
  group: 'Fouls and casualties',
  fields: {
    team: team("Victim's team"),
    player: player('Victim', 'BB-38'),
    die: dice("Sigurd's Injury Table die", 1, 'BB-38'),
    by: optional(player('Inflicted by', 'BB-40'), 'The opponent who earns the SPP.'),
    cause: optional(oneOf('Through', CAUSES, 'BB-40')),
  },
  doubt: (state, { team, player, by }) =>
    cannotPlay(state, team, player) ?? (by === undefined ? undefined : cannotInflict(state, opponent(team), by)),
  answer(before, { team, player, die: typed, by, cause }, dice) {
    if (by && cause === 'accident')
      throw refusal('Nobody earns SPP for a casualty that no opponent inflicted.', 'BB-40');
    if (!by && cause && cause !== 'accident') throw refusal('That casualty earns SPP: name who inflicted it.', 'BB-40');
    const victim = findPlayer(before, team, player);
    const [die = 1] = typed ?? dice.roll(1);
    const injury = injuryOn(die);
    const serious = injury === 'seriously injured';
    const hurt = {
      ...withPlayer(before, { ...victim, out: injury }),
      // BB-37: a double on the injury roll can still send the fouler off.
      foul: before.foul?.broken ? { ...before.foul, casualtySince: true } : null,
      fouler: null,
      seriousInjuries: [...before.seriousInjuries, ...(serious ? [victim] : [])],
    };
    const { state, lines } = by ? award(hurt, opponent(team), by, 'casualty', 'BB-40') : { state: hurt, lines: [] };
    const missing = ask(
      'The serious injury table is missing from the house rules. Roll on yours, and enter the result.',
      'BB-39',
    );
    return {
      state,
      lines: [
        say(`The die shows ${die}: ${who(state, victim)} is ${injury}.`, 'BB-38'),
        ...(serious ? [missing] : []),
        ...lines,
      ],
      facts: { die, injury },
    };
  },
});

export const seriousInjury = topic({
  name: 'serious-injury',
  title: 'Serious injury',
  fields: { result: words('Result on your serious injury table', 'BB-39') },
  due: (state) => state.seriousInjuries[0] && who(state, state.seriousInjuries[0]),
  answer(state, { result }) {
    const [victim, ...seriousInjuries] = state.seriousInjuries;
    if (!victim) throw refusal('Nobody is waiting for a serious injury result.', 'BB-39');
    return { state: { ...state, seriousInjuries }, lines: [say(`${who(state, victim)}: ${result}.`, 'BB-39')] };
  },
});

const AFTER_TREATMENT = {
  fit: 'Fit',
  'badly-hurt': 'Badly hurt',
  'seriously-injured': 'Seriously injured',
  dead: 'Dead',
};

export const apothecary = topic({
  name: 'apothecary',
  title: 'Apothecary',
  group: 'Fouls and casualties',
  fields: {
    team: team(),
    player: player('Player treated', 'BB-9'),
    nowIs: optional(oneOf('He is now', AFTER_TREATMENT, 'BB-9'), 'By your rulebook. Left empty, he may play on.'),
  },
  answer(state, { team, player, nowIs }) {
    const patient = findPlayer(state, team, player);
    if (patient.treated) throw refusal(`${who(state, patient)} has already been treated by an apothecary.`, 'BB-9');
    const injury = nowIs === 'fit' ? undefined : (nowIs?.replace('-', ' ') as Injury | undefined);
    const out = patient.out === 'sent off' ? patient.out : injury;
    return {
      state: withPlayer(state, { ...patient, treated: true, out }),
      lines: [say(`${who(state, patient)} is treated, and cannot be again.`, 'BB-9')],
    };
  },
});
