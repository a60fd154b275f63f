import { sum } from '../../maths/statistics.ts';
import { type Answer, ask, type HouseRuleId, type Line, refusal, say } from '../answer.ts';
import { isDouble, rollText } from '../dice.ts';
import { dice, oneOf, optional, player, team, whole } from '../fields.ts';
import { withTeam } from '../teams.ts';
import { cannotPlay, findPlayer, who, withPlayer } from './players.ts';
import { type BloodBowl, type Foul, topic } from './state.ts';

/** BB-36: any double sends him off, and nothing later brings him back. */
function judge(
  state: BloodBowl,
  foul: Foul,
  caught: boolean,
  rolled: Line,
  rule: HouseRuleId,
): Answer<BloodBowl> & { state: BloodBowl } {
  const sentOff = foul.sentOff || caught;
  const newly = sentOff && !foul.sentOff;
  // A list entered since the foul may have left him out.
  const player = state.players.find(({ team, name }) => team === foul.team && name === foul.fouler);
  const fouler = foul.fouler ? who(state, { team: foul.team, name: foul.fouler }) : 'The fouler';
  return {
    state: {
      ...(player && newly ? withPlayer(state, { ...player, out: 'sent off' }) : state),
      foul: { ...foul, sentOff },
      sentOff: withTeam(state.sentOff, foul.team, state.sentOff[foul.team] + Number(newly)),
    },
    lines: [
      rolled,
      say(
        `${fouler} ${newly ? 'is sent off for the double' : sentOff ? 'is still sent off' : 'stays on the pitch'}.`,
        rule,
      ),
    ],
    facts: { broken: foul.broken, sentOff },
  };
}

function armourRoll(state: BloodBowl, foul: Foul, faces: readonly number[]): Answer<BloodBowl> {
  const broken = sum(faces) >= foul.needs;
  const onlyEquals = sum(faces) === foul.needs - 1;
  const assumed = onlyEquals
    ? ' The roll only equals its value. The house rules do not say, so it is assumed that it must beat it.'
    : '';
  const rolled = say(
    `${rollText(faces)}: the armour ${broken ? 'breaks' : 'holds'}.${assumed}`,
    foul.rerolled ? 'BB-35' : 'BB-37',
  );
  return judge(state, { ...foul, broken }, isDouble(faces), rolled, 'BB-36');
}

/** For an entry that would leave a foul's injury roll unmade, while that could still send the fouler off. */
export const injuryRollOwed = ({ foul, settings }: BloodBowl): Line | undefined =>
  foul?.broken && !foul.sentOff && settings.injuryDoubleSendsOff
    ? ask("The last foul's injury roll is still due, and a double sends the fouler off. Go on without it?", 'BB-37')
    : undefined;

export const foul = topic({
  name: 'foul',
  title: 'Foul',
  group: 'Fouls and casualties',
  fields: {
    team: team('Fouling team'),
    player: optional(player('Fouler', 'BB-36')),
    armour: { ...whole("Victim's armour value", 1, 12, 'BB-37'), hint: 'It is assumed to break on a higher roll.' },
    modifier: optional(whole('Assists and other modifiers', -12, 12, 'BB-37')),
    dice: dice('Armour roll', 2, 'BB-36'),
  },
  doubt: (state, { team, player }) => cannotPlay(state, team, player) ?? injuryRollOwed(state),
  answer(before, { team, player, armour, modifier = 0, dice: typed }, dice) {
    const fouler = player ? findPlayer(before, team, player) : null;
    const state = { ...(fouler ? withPlayer(before, fouler) : before), fouler };
    const needs = armour + 1 - modifier;
    const foul = { team, fouler: fouler?.name, needs, broken: false, rerolled: false, sentOff: false };
    return armourRoll(state, foul, typed ?? dice.roll(2));
  },
});

export const foulReroll = topic({
  name: 'foul-reroll',
  title: 'Reroll the foul',
  group: 'Fouls and casualties',
  fields: {
    source: oneOf('With', { team: 'Team reroll', coach: 'Fouling coach' }, 'BB-35'),
    dice: dice('New armour roll', 2, 'BB-36'),
  },
  answer(state, { dice: typed }, dice) {
    if (!state.foul || state.foul.casualtySince)
      throw refusal(
        "There is no foul's armour roll to reroll, and an injury roll is never rerolled.",
        'BB-35',
        'BB-24',
      );
    if (state.foul.rerolled) throw refusal('This foul has had its reroll.', 'BB-36', 'BB-37');
    return armourRoll(state, { ...state.foul, rerolled: true }, typed ?? dice.roll(2));
  },
});

export const foulInjury = topic({
  name: 'foul-injury',
  title: "The foul's injury roll",
  fields: { dice: dice('Injury roll', 2, 'BB-37') },
  due: (state) => state.foul?.broken === true,
  answer(state, { dice: typed }, dice) {
    if (!state.foul?.broken)
      throw refusal(
        'No foul has broken armour and is waiting for its injury roll, which is never rerolled.',
        'BB-37',
        'BB-24',
      );
    const faces = typed ?? dice.roll(2);
    const rolled = say(`${rollText(faces)}: read it on your injury table. It cannot be rerolled.`, 'BB-24');
    const answer = judge(state, state.foul, isDouble(faces) && state.settings.injuryDoubleSendsOff, rolled, 'BB-37');
    const bySetting = say('The house rules do not say whether this double counts, so a setting decides.', 'BB-37');
    const lines = isDouble(faces) && !state.foul.sentOff ? [...answer.lines, bySetting] : answer.lines;
    return { ...answer, lines, state: { ...answer.state, foul: null } };
  },
});
