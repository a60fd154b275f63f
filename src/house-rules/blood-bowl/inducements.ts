// Money is in thousands of gold pieces.
import { sum } from '../../maths/statistics.ts';
import { ask, type HouseRuleId, refusal, sameName, say } from '../answer.ts';
import { type Field, flag, oneOf, optional, orElse, team, whole, words } from '../fields.ts';
import { TEAMS, type Team, withTeam } from '../teams.ts';
import { type BloodBowl, type Inducement, topic } from './state.ts';

const PRICES: Record<Inducement, { label: string; price: number; most: number; rule: HouseRuleId }> = {
  babe: { label: 'Bloodweiser babe', price: 50, most: 2, rule: 'BB-7' },
  apothecary: { label: 'Extra apothecary', price: 100, most: 2, rule: 'BB-8' },
  'dirty-trick': { label: 'Dirty Trick card', price: 100, most: Number.POSITIVE_INFINITY, rule: 'BB-10' },
  'random-event': { label: 'Random Event card', price: 100, most: Number.POSITIVE_INFINITY, rule: 'BB-10' },
  'magic-item': { label: 'Magic Item card', price: 150, most: 1, rule: 'BB-11' },
  reroll: { label: 'Extra reroll', price: 100, most: 4, rule: 'BB-12' },
};
const ITEMS = Object.keys(PRICES) as Inducement[];

export const spent = (state: BloodBowl, team: Team): number =>
  sum(ITEMS.map((item) => PRICES[item].price * (state.basket[team][item] ?? 0)));

export const basketText = ({ basket }: BloodBowl, team: Team): string =>
  ITEMS.flatMap((item) => (basket[team][item] ? `${basket[team][item]} × ${PRICES[item].label}` : [])).join(', ') ||
  'none';

function withinBudget(state: BloodBowl): BloodBowl {
  for (const team of TEAMS)
    if (state.budget && spent(state, team) > state.budget[team])
      throw refusal(
        `That puts ${state.names[team]} at ${spent(state, team)}k of inducements, with ${state.budget[team]}k to spend.`,
        'BB-15',
      );
  return state;
}

function thousands(label: string): Field<number> {
  const field = whole(`${label}, in thousands`, 0, 9999, 'BB-15');
  // The aide itself writes 150k.
  return { ...field, read: (text, names) => field.read(text.replace(/(?<=\d) ?k$/i, ''), names) };
}

export const budget = topic({
  name: 'budget',
  title: 'Inducement budget',
  group: 'Before the match',
  fields: {
    homeValue: thousands('Home team value'),
    awayValue: thousands('Away team value'),
    homeCash: orElse(thousands('Home petty cash'), 0),
    awayCash: orElse(thousands('Away petty cash'), 0),
    homeBudget: optional(thousands('Home budget'), 'Only if your league works it out another way.'),
    awayBudget: optional(thousands('Away budget')),
  },
  answer(state, { homeValue, awayValue, homeCash, awayCash, homeBudget, awayBudget }) {
    // BB-6: petty cash stays out of the gap, so the favourite's spending gives the underdog nothing.
    const home = homeBudget ?? Math.max(0, awayValue - homeValue) + homeCash;
    const away = awayBudget ?? Math.max(0, homeValue - awayValue) + awayCash;
    const assumed = say(
      'The house rules give no formula. Unless you enter a budget, it is petty cash, plus the gap in value for the underdog.',
      'BB-15',
    );
    return {
      state: withinBudget({ ...state, budget: { home, away } }),
      lines: [
        say(`${state.names.home} may spend ${home}k and ${state.names.away} ${away}k.`, 'BB-15', 'BB-6'),
        assumed,
      ],
      facts: { home, away },
    };
  },
});

const item: Field<Inducement> = {
  kind: 'option',
  label: 'Inducement',
  rule: 'BB-14',
  options: ITEMS.map((value) => ({ value, label: `${PRICES[value].label} ${PRICES[value].price}k` })),
  read(text) {
    const found = ITEMS.find((item) => [item, `${item}s`, PRICES[item].label].some((name) => sameName(name, text)));
    if (found) return found;
    if (/journeym|mercenar|bribe|igor/i.test(text))
      throw refusal('The league has no journeymen, mercenaries, bribes or Igors.', 'BB-13');
    throw refusal(`The league's only inducements are ${ITEMS.join(', ')}; not ${text}.`, 'BB-14');
  },
};

export const buy = topic({
  name: 'buy',
  title: 'Buy inducements',
  group: 'Before the match',
  fields: {
    team: team(),
    item,
    count: orElse(whole('How many', 1, 99, 'BB-14'), 1),
    putBack: flag('Put them back instead'),
  },
  known: () => ({ count: 1 }),
  answer(before, { team, item, count, putBack }) {
    const { label, most, rule } = PRICES[item];
    const name = before.names[team];
    const had = before.basket[team][item] ?? 0;
    const has = had + (putBack ? -count : count);
    if (has > most)
      throw refusal(`${label}: a team may have ${most} at most, and that would give ${name} ${has}.`, rule);
    if (has < 0) throw refusal(`${label}: ${name} has ${had} to put back.`, rule);
    const state = withinBudget({
      ...before,
      basket: withTeam(before.basket, team, { ...before.basket[team], [item]: has }),
    });
    const total = spent(state, team);
    const left = state.budget && state.budget[team] - total;
    return {
      state,
      lines: [
        say(`${name} has ${basketText(state, team)}: ${total}k.`, rule),
        left === null
          ? ask('Enter the team values to check this against a budget.', 'BB-15')
          : say(`${left}k is left.`, 'BB-15'),
      ],
      facts: { basket: state.basket[team], spent: total, left },
    };
  },
});

const DECKS = { 'dirty-trick': 'Dirty Trick', 'random-event': 'Random Event', 'magic-item': 'Magic Item' };
const BANNED = { 'dirty-trick': ['Referee!!'], 'random-event': ['Peaked', 'Bankruptcy'], 'magic-item': [] };

export const card = topic({
  name: 'card',
  title: 'Check a drawn card',
  group: 'Before the match',
  fields: {
    team: team(),
    deck: oneOf('Death Zone deck', DECKS, 'BB-16'),
    card: words("The card's name", 'BB-17'),
    chaosGods: flag('The Chaos Gods granted it'),
  },
  answer(state, { team, deck, card, chaosGods }) {
    const banned = BANNED[deck].find((name) => sameName(name, card));
    if (banned)
      return { lines: [ask(`${banned} is banned. Throw it away and draw again.`, 'BB-17')], facts: { banned: true } };
    // A hand of cards is secret, so the name is not repeated, and only a Magic Item is logged at all.
    const allowed = {
      lines: [say(`That ${DECKS[deck]} card is allowed.`, 'BB-16', 'BB-17')],
      facts: { banned: false },
    };
    if (deck !== 'magic-item') return allowed;
    if (state.magicItems[team] > 0 && !chaosGods)
      throw refusal(`${state.names[team]} has a Magic Item, and only the Chaos Gods can give it another.`, 'BB-11');
    return {
      ...allowed,
      state: { ...state, magicItems: withTeam(state.magicItems, team, state.magicItems[team] + 1) },
    };
  },
});
