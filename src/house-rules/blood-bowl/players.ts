// The players, and the Star Player Points and skills that they earn.
import { sum } from '../../maths/statistics.ts';
import { ask, type HouseRuleId, type Line, listed, refusal, sameName, say } from '../answer.ts';
import { isDouble, rollText } from '../dice.ts';
import { dice, oneOf, optional, player, team, words } from '../fields.ts';
import type { Team } from '../teams.ts';
import { ASSUMED_POINTS, type BloodBowl, type Feat, type Player, type PlayerRef, topic } from './state.ts';

export const newPlayer = (team: Team, name: string, startedWith = 0): Player => ({
  team,
  name,
  startedWith,
  feats: [],
  skills: [],
  treated: false,
});

export const playersOf = (state: BloodBowl, team: Team): Player[] =>
  state.players.filter((player) => player.team === team);
export const earned = ({ feats }: Player): number => sum(feats.map(({ points }) => points));

const isNumber = (name: string): boolean => /^#?\d+$/.test(name);

/** A bare number would run into the points beside it. */
export const labelOf = ({ name }: PlayerRef): string => (isNumber(name) ? name.replace(/^#?/, '#') : name);

/** With his team, wherever the other team could have a player called the same. */
export function who(state: BloodBowl, player: PlayerRef): string {
  const hasTwin = state.players.some(({ team, name }) => team !== player.team && sameName(name, player.name));
  return isNumber(player.name) || hasTwin ? `${state.names[player.team]} ${labelOf(player)}` : player.name;
}

/** Until a team's list is entered, any name is taken for a player with no points yet. */
export function findPlayer(state: BloodBowl, team: Team, name: string): Player {
  const players = playersOf(state, team);
  const found = players.find((player) => sameName(player.name, name));
  if (!found && state.listed[team])
    throw refusal(
      `${name} is not among the active players of ${state.names[team]}: ${listed(players.map(({ name }) => name))}.`,
      'BB-45',
    );
  return found ?? newPlayer(team, name);
}

export function withPlayer(state: BloodBowl, changed: Player): BloodBowl {
  const at = state.players.findIndex(({ team, name }) => team === changed.team && name === changed.name);
  return { ...state, players: at < 0 ? [...state.players, changed] : state.players.with(at, changed) };
}

/** Why a team, or the player named, could not have done this just now. */
export function cannotPlay(state: BloodBowl, team: Team, name?: string): Line | undefined {
  if (state.result) return ask('The match has ended. Did this happen before the end?', 'BB-41');
  const player = name === undefined ? undefined : findPlayer(state, team, name);
  if (!player?.out) return undefined;
  const rule = player.out === 'sent off' ? 'BB-36' : 'BB-38';
  return ask(`${who(state, player)} is ${player.out}. Did this happen before that, or is he back?`, rule);
}

/** The same for a casualty that he inflicted, which can be from the foul that he was sent off for. */
export function cannotInflict(state: BloodBowl, team: Team, name: string): Line | undefined {
  const isFouler = state.fouler?.team === team && sameName(state.fouler.name, name);
  return cannotPlay(state, team, isFouler ? undefined : name);
}

/** BB-41, BB-42: points count at once, and each threshold they pass is a skill to roll for now. */
export function award(
  state: BloodBowl,
  team: Team,
  name: string,
  feat: Feat,
  ...rules: HouseRuleId[]
): { state: BloodBowl; lines: Line[] } {
  const player = findPlayer(state, team, name);
  const points = state.settings.points[feat];
  const before = player.startedWith + earned(player);
  const passed = state.settings.thresholds.filter((threshold) => before < threshold && threshold <= before + points);
  const skillsDue = [...state.skillsDue, ...passed.map(() => ({ team, name: player.name }))];
  const assumed = state.listed[team] ? '' : ' His team has no list of players, so he is taken to have started on 0.';
  const firstAward = state.players.every(({ feats }) => feats.length === 0);
  const missing =
    "The house rules give no SPP values or thresholds, so the rulebook's are assumed. Change them in the settings.";
  return {
    state: { ...withPlayer(state, { ...player, feats: [...player.feats, { feat, points }] }), skillsDue },
    lines: [
      say(
        `${who(state, player)} earns ${points} SPP for the ${feat === 'mvp' ? 'MVP award' : feat}, and has ${before + points}.${assumed}`,
        'BB-41',
        ...rules,
        'BB-43',
      ),
      ...(firstAward && state.settings.points === ASSUMED_POINTS ? [say(missing, 'BB-43')] : []),
      ...passed.map((threshold) =>
        ask(`${who(state, player)} has reached ${threshold}: roll for his skill now.`, 'BB-42'),
      ),
    ],
  };
}

export const points = topic({
  name: 'spp',
  title: 'Star Player Points',
  group: 'During a turn',
  fields: {
    team: team(),
    player: player('Player', 'BB-41'),
    for: oneOf(
      'For',
      {
        touchdown: 'Touchdown',
        completion: 'Completion',
        interception: 'Interception',
        'throw-in': 'Throw-in intercepted',
        casualty: 'Casualty',
      },
      'BB-43',
    ),
  },
  doubt: (state, { team, player, for: feat }) =>
    (feat === 'casualty' ? cannotInflict : cannotPlay)(state, team, player),
  answer: (state, { team, player, for: feat }) =>
    feat === 'throw-in' ? award(state, team, player, 'interception', 'BB-34') : award(state, team, player, feat),
});

export const skill = topic({
  name: 'skill',
  title: 'Skill roll',
  fields: {
    dice: dice('Skill roll, assumed to be two dice', 2, 'BB-42'),
    skill: optional(words('Skill taken', 'BB-42'), 'From your rulebook. Leave empty until you have seen the roll.'),
  },
  due: (state) => state.skillsDue[0] && who(state, state.skillsDue[0]),
  known: (state) => ({ dice: state.skillsDue[0]?.roll?.join(' ') }),
  answer(state, { dice: typed, skill }, dice) {
    const [due, ...later] = state.skillsDue;
    if (!due) throw refusal('Nobody has reached a new threshold.', 'BB-42');
    const roll = typed ?? dice.roll(2);
    const rolled = `${who(state, due)} rolls ${rollText(roll)}${isDouble(roll) ? ', a double' : ''}`;
    const facts = { player: due.name, dice: roll, skill };
    if (!skill)
      return {
        state: { ...state, skillsDue: [{ ...due, roll }, ...later] },
        lines: [ask(`${rolled}. Enter the skill he takes.`, 'BB-42')],
        facts,
      };
    const player = findPlayer(state, due.team, due.name);
    return {
      state: { ...withPlayer(state, { ...player, skills: [...player.skills, skill] }), skillsDue: later },
      lines: [
        say(`${rolled}, and has ${skill} from now on.`, 'BB-42'),
        ...later.slice(0, 1).map((next) => ask(`${who(state, next)} rolls next.`, 'BB-42')),
      ],
      facts,
    };
  },
});
