import { ask, type Line, listed, refusal, sameName, say } from '../answer.ts';
import type { Dice } from '../dice.ts';
import { flag, oneOf, optional, player, team, whole } from '../fields.ts';
import { type PerTeam, type Team, withTeam } from '../teams.ts';
import { injuryRollOwed } from './fouls.ts';
import { award, earned, playersOf, who } from './players.ts';
import { type BloodBowl, type Player, topic } from './state.ts';

export const touchdowns = (state: BloodBowl, team: Team): number =>
  playersOf(state, team).flatMap(({ feats }) => feats.filter(({ feat }) => feat === 'touchdown')).length;

const scoreText = ({ names }: BloodBowl, { home, away }: PerTeam<number>): string =>
  `${names.home} ${home}, ${names.away} ${away}`;

export const end = topic({
  name: 'end',
  title: 'End the match',
  group: 'After the match',
  fields: {
    because: oneOf(
      'Because',
      {
        time: 'Time is up',
        weather: 'Extreme weather',
        concession: 'A team concedes',
        'no-players': 'A team has nobody left',
      },
      'BB-50',
    ),
    home: whole('Home touchdowns', 0, 99),
    away: whole('Away touchdowns', 0, 99),
    postseason: flag('It is a postseason match'),
  },
  known: (state) => ({ because: 'time', home: touchdowns(state, 'home'), away: touchdowns(state, 'away') }),
  doubt(state, { home, away }) {
    const logged = { home: touchdowns(state, 'home'), away: touchdowns(state, 'away') };
    // Coaches who keep their SPP on paper log none.
    if (logged.home + logged.away === 0 || (logged.home === home && logged.away === away)) return injuryRollOwed(state);
    return ask(
      `The touchdowns logged make it ${scoreText(state, logged)}. Enter or undo those that differ, so that the SPP are right.`,
      'BB-41',
    );
  },
  answer(state, { because, home, away, postseason }) {
    if (state.result) throw refusal('The match has ended already. Undo that to change it.', 'BB-50');
    if (because === 'concession') throw refusal('No team may concede.', 'BB-50');
    if (because === 'no-players')
      throw refusal('Play goes on with nobody left: the other team may score or use up the time.', 'BB-49');
    const score = scoreText(state, { home, away });
    if (postseason && home === away) {
      const line =
        because === 'time'
          ? say(`Level at ${score}: play sudden death.`, 'BB-51')
          : ask(
              'The house rules do not say how to settle a level postseason match that weather has stopped. Ask the league.',
              'BB-50',
              'BB-51',
            );
      return { lines: [line], facts: { over: false } };
    }
    return {
      state: { ...state, result: { home, away }, foul: null },
      lines: [
        because === 'weather'
          ? say(`The weather ends it: ${score}.`, 'BB-50')
          : say(`Final: ${score}.${home === away ? ' There is no overtime.' : ''}`, 'BB-51'),
        ...(home + away > 0 && touchdowns(state, 'home') + touchdowns(state, 'away') === 0
          ? [say('No touchdown was logged, so nobody has SPP for one here.', 'BB-41')]
          : []),
        ask('Draw two MVPs for each team.', 'BB-44'),
        say('The other post-match steps are kept elsewhere by the league. Skip spiralling expenses.', 'BB-52', 'BB-53'),
      ],
      facts: { over: true },
    };
  },
});

/** One of the candidates: the one that the coaches drew themselves, or else the aide's own draw. */
function draw(candidates: readonly Player[], drawn: string | undefined, dice: Dice, rule: 'BB-45' | 'BB-46'): Player {
  if (!drawn) return dice.draw(candidates);
  const found = candidates.find(({ name }) => sameName(name, drawn));
  if (!found)
    throw refusal(`${drawn} is not in that draw, which holds ${listed(candidates.map(({ name }) => name))}.`, rule);
  return found;
}

export const mvp = topic({
  name: 'mvp',
  title: 'Draw the MVPs',
  group: 'After the match',
  fields: {
    team: team(),
    random: optional(player('Random MVP', 'BB-45'), 'Leave both empty and refn draws.'),
    focused: optional(player('Focused MVP', 'BB-46')),
  },
  answer(before, { team, random, focused }, dice) {
    const name = before.names[team];
    if (!before.result) throw refusal('MVPs are drawn after the match. End it first.', 'BB-44');
    if (before.mvps[team]) throw refusal(`${name} has had its MVPs.`, 'BB-44');
    if (!before.listed[team])
      throw refusal(`Enter the active players of ${name} first, since the draw is among them.`, 'BB-45');
    const { randomMvpBarred, emptyFocusedDraw } = before.settings;
    const active = playersOf(before, team);
    const first = draw(active, random, dice, 'BB-45');
    const afterFirst = award(before, team, first.name, 'mvp');
    const lines: Line[] = [
      say(`The random MVP, out of ${active.length}, is ${who(before, first)}.`, 'BB-44', 'BB-45'),
      ...afterFirst.lines,
    ];

    // BB-47: `active` is from before the first award, so its points put nobody in this draw.
    const eligible = active.filter((player) => !(randomMvpBarred && player === first));
    const earners = eligible.filter((player) => earned(player) > 0);
    const candidates = earners.length > 0 || emptyFocusedDraw === 'no-award' ? earners : eligible;
    const second = candidates.length > 0 ? draw(candidates, focused, dice, 'BB-46') : undefined;
    const afterSecond = second
      ? award(afterFirst.state, team, second.name, 'mvp')
      : { state: afterFirst.state, lines: [] };
    if (!second) lines.push(say('Nobody is in the focused draw, so there is no second award.', 'BB-48'));
    else if (earners.length === 0)
      lines.push(
        say(`Nobody qualified by SPP, so the focused MVP is drawn from all: ${who(before, second)}.`, 'BB-48'),
      );
    else
      lines.push(
        say(`The focused MVP, out of ${earners.length} who earned SPP, is ${who(before, second)}.`, 'BB-46', 'BB-47'),
      );
    return {
      state: {
        ...afterSecond.state,
        mvps: withTeam(before.mvps, team, second ? [first.name, second.name] : [first.name]),
      },
      lines: [...lines, ...afterSecond.lines],
      facts: { random: first.name, focused: second?.name ?? null },
    };
  },
});
