import { type HouseRuleId, say } from '../answer.ts';
import { flag, oneOf } from '../fields.ts';
import { topic } from './state.ts';

const verdict = (allowed: boolean, why: string, rule: HouseRuleId) => ({
  lines: [say(`${allowed ? 'Yes' : 'No'}: ${why}.`, rule)],
  facts: { allowed },
});

export const reroll = topic({
  name: 'reroll',
  title: 'May I reroll?',
  group: 'During a turn',
  fields: {
    source: oneOf('With', { team: 'Team reroll', coach: 'Coach reroll', other: 'A skill or card' }, 'BB-22'),
    roll: oneOf(
      'The roll',
      {
        'block-armour': 'Armour, from a block',
        'foul-armour': 'Armour, from a foul',
        injury: 'Injury',
        other: 'Any other',
      },
      'BB-23',
    ),
    during: oneOf(
      'During',
      {
        'own-turn': 'Our turn',
        'granted-turn': 'A whole extra turn',
        'lone-action': 'One action out of turn',
        'other-turn': 'Their turn',
      },
      'BB-22',
    ),
  },
  answer(_, { source, roll, during }) {
    if (roll === 'injury') return verdict(false, 'an injury roll is never rerolled', 'BB-24');
    if (source === 'other') return verdict(true, 'no house rule forbids it, so follow the skill or card', 'BB-22');
    if (during === 'lone-action' || during === 'other-turn')
      return verdict(false, `a ${source} reroll needs a whole turn of the team's own`, 'BB-22');
    if (source === 'team' && roll === 'block-armour')
      return verdict(false, 'a team reroll cannot be used on armour after a block', 'BB-23');
    if (roll === 'foul-armour')
      return verdict(
        true,
        source === 'team' ? 'a foul may be rerolled' : 'a foul may be rerolled, if he is a fouling coach',
        'BB-35',
      );
    return verdict(true, "it is the team's own turn", 'BB-22');
  },
});

export const takeBack = topic({
  name: 'take-back',
  title: 'May I take it back?',
  group: 'During a turn',
  fields: {
    diceRolled: flag('Dice were rolled in it, or have been since'),
    cardPlayed: flag('A special play card interrupted it'),
  },
  answer(_, { diceRolled, cardPlayed }) {
    if (cardPlayed) return verdict(false, 'an action that a card has interrupted stays as it is', 'BB-21');
    return diceRolled
      ? verdict(false, 'a roll makes everything up to it final', 'BB-20')
      : verdict(true, 'anything since the last roll may be undone', 'BB-20');
  },
});
