import { type Aide, type Status, statusRow } from '../aide.ts';
import type { Team } from '../teams.ts';
import { gate, leagueTable, settings } from './before.ts';
import { BOOK } from './book.ts';
import { apothecary, casualty, seriousInjury } from './casualties.ts';
import { end, mvp, touchdowns } from './ending.ts';
import { foul, foulInjury, foulReroll } from './fouls.ts';
import { basketText, budget, buy, card, spent } from './inducements.ts';
import { intercept, pass, passEnds } from './passing.ts';
import { earned, labelOf, playersOf, points, skill } from './players.ts';
import { type BloodBowl, type Player, start } from './state.ts';
import { players } from './team-list.ts';
import { reroll, takeBack } from './turns.ts';

function status(state: BloodBowl): Status {
  const each = (text: (player: Player) => string | false | undefined) => (team: Team) =>
    playersOf(state, team).map(text).filter(Boolean).join('; ') || 'none';
  return {
    match: [...(state.result ? ['Final'] : []), `Gate: ${state.gate?.toLocaleString('en') ?? 'not rolled'}`],
    teams: [
      statusRow('Touchdowns', (team) => state.result?.[team] ?? touchdowns(state, team)),
      statusRow('Inducements', (team) => basketText(state, team)),
      statusRow('Spent', (team) => `${spent(state, team)}k${state.budget ? ` of ${state.budget[team]}k` : ''}`),
      statusRow(
        'SPP',
        each(
          (player) =>
            earned(player) > 0 && `${labelOf(player)}: ${player.startedWith + earned(player)} (+${earned(player)})`,
        ),
      ),
      statusRow(
        'New skills',
        each((player) => player.skills.length > 0 && `${labelOf(player)}: ${player.skills.join(' and ')}`),
      ),
      statusRow(
        'Treated',
        each((player) => player.treated && labelOf(player)),
      ),
      statusRow(
        'Off the pitch',
        each((player) => player.out && `${labelOf(player)}: ${player.out}`),
      ),
      statusRow('Sent off', (team) => state.sentOff[team]),
      statusRow('MVPs', (team) => state.mvps[team]?.map((name) => labelOf({ team, name })).join(', ') ?? 'not drawn'),
    ],
  };
}

export const BLOOD_BOWL: Aide<BloodBowl> = {
  name: 'blood-bowl',
  title: 'Blood Bowl',
  book: BOOK,
  start,
  status,
  players: (state) => [...new Set(state.players.map(({ name }) => name))],
  topics: [
    players,
    gate,
    budget,
    buy,
    card,
    leagueTable,
    settings,
    reroll,
    takeBack,
    intercept,
    pass,
    passEnds,
    points,
    skill,
    foul,
    foulReroll,
    foulInjury,
    casualty,
    seriousInjury,
    apothecary,
    end,
    mvp,
  ],
};
