// Who is playing, and the Star Player Points and skills that they earn.
import { sum } from '../../maths/statistics.ts';
import { ask, type HouseRuleId, type Line, listed, refusal, sameName, say } from '../answer.ts';
import { isDouble, rollText } from '../dice.ts';
import { dice, type Field, oneOf, optional, player, team, words } from '../fields.ts';
import { type Team, withTeam } from '../teams.ts';
import { ASSUMED_POINTS, type BloodBowl, type Feat, type Player, topic } from './state.ts';

const newPlayer = (team: Team, name: string, startedWith = 0): Player => ({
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
        `${player.name} earns ${points} SPP for the ${feat === 'mvp' ? 'MVP award' : feat}, and has ${before + points}.${assumed}`,
        'BB-41',
        ...rules,
        'BB-43',
      ),
      ...(firstAward && state.settings.points === ASSUMED_POINTS ? [say(missing, 'BB-43')] : []),
      ...passed.map((threshold) => ask(`${player.name} has reached ${threshold}: roll for his skill now.`, 'BB-42')),
    ],
  };
}

const roll: Field<{ name: string; points: number }[]> = {
  kind: 'lines',
  label: 'Active players',
  hint: 'Names or numbers, with commas or on separate lines. Add any SPP after a colon: Blitzer: 5, Catcher.',
  rule: 'BB-45',
  read: (text, names) =>
    text
      .split(/[,\n]/)
      .filter((entry) => entry.trim())
      .map((entry) => {
        const [, name, points = '0'] = /^([^:]*[^:\s])\s*(?::\s*(\d{1,4}))?$/.exec(entry.trim()) ?? [];
        if (!name)
          throw refusal(`Write a player as a name, or as a name, a colon and his SPP, not ${entry.trim()}.`, 'BB-41');
        return { name: words('Player').read(name, names), points: Number(points) };
      }),
};

export const players = topic({
  name: 'players',
  title: 'Active players',
  group: 'Before the match',
  fields: { team: team(), players: roll },
  answer(state, { team, players }) {
    const mentioned = playersOf(state, team);
    const twice = players.find(({ name }, at) => players.findIndex((other) => sameName(other.name, name)) < at);
    const dropped = mentioned.find(
      (old) => (old.feats.length > 0 || old.treated) && !players.some(({ name }) => sameName(name, old.name)),
    );
    if (players.length === 0) throw refusal('Name at least one player.', 'BB-45');
    if (twice) throw refusal(`${twice.name} is listed twice, which would double his odds of an MVP.`, 'BB-45');
    if (dropped)
      throw refusal(`${dropped.name} has already played a part in this match, so keep him on the list.`, 'BB-41');
    const active = players.map(({ name, points }) => ({
      ...(mentioned.find((old) => sameName(old.name, name)) ?? newPlayer(team, name)),
      startedWith: points,
    }));
    // A corrected starting total can show that points already earned have passed a threshold.
    const owed = active.flatMap((player) => {
      const passed = state.settings.thresholds.filter(
        (at) => player.startedWith < at && at <= player.startedWith + earned(player),
      );
      return passed.slice(player.skills.length).map(() => ({ team, name: player.name }));
    });
    return {
      state: {
        ...state,
        players: [...state.players.filter((other) => other.team !== team), ...active],
        listed: withTeam(state.listed, team, true),
        skillsDue: [...state.skillsDue.filter((due) => due.team !== team), ...owed],
      },
      lines: [
        say(`${state.names[team]} names ${listed(active.map(({ name }) => name))} as active.`, 'BB-45'),
        ...owed.map(({ name }) => ask(`${name} is owed a skill roll.`, 'BB-42')),
      ],
    };
  },
});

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
  due: (state) => state.skillsDue[0]?.name,
  known: (state) => ({ dice: state.skillsDue[0]?.roll?.join(' ') }),
  answer(state, { dice: typed, skill }, dice) {
    const [due, ...later] = state.skillsDue;
    if (!due) throw refusal('Nobody has reached a new threshold.', 'BB-42');
    const roll = typed ?? dice.roll(2);
    const rolled = `${due.name} rolls ${rollText(roll)}${isDouble(roll) ? ', a double' : ''}`;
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
        ...later.slice(0, 1).map(({ name }) => ask(`${name} rolls next.`, 'BB-42')),
      ],
      facts,
    };
  },
});
