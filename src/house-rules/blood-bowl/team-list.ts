import { ask, listed, refusal, sameName, say } from '../answer.ts';
import { type Field, team, words } from '../fields.ts';
import { withTeam } from '../teams.ts';
import { earned, labelOf, newPlayer, playersOf, who } from './players.ts';
import { topic } from './state.ts';

const entryText = (name: string, points = 0): string => (points > 0 ? `${name}: ${points}` : name);

const roll: Field<{ name: string; points: number | undefined }[]> = {
  kind: 'lines',
  label: 'Active players',
  hint: 'Names or numbers, with commas or on separate lines. Add any SPP after a colon: Blitzer: 5, Catcher.',
  rule: 'BB-45',
  read(text, names) {
    const players = text
      .split(/[,\n]/)
      .filter((entry) => entry.trim())
      .map((entry) => {
        const [, name, points] = /^([^:]*[^:\s])\s*(?::\s*(\d{1,4}))?$/.exec(entry.trim()) ?? [];
        if (!name)
          throw refusal(`Write a player as a name, or as a name, a colon and his SPP, not ${entry.trim()}.`, 'BB-41');
        return { name: words('Player').read(name, names), points: points ? Number(points) : undefined };
      });
    if (players.length === 0) throw refusal('Name at least one player.', 'BB-45');
    return players;
  },
};

export const players = topic({
  name: 'players',
  title: 'Active players',
  group: 'Before the match',
  fields: { team: team(), players: roll },
  suggested: (state, team) => ({
    players: playersOf(state, team)
      .map(({ name, startedWith }) => entryText(name, startedWith))
      .join('\n'),
  }),
  // A name typed again with no points keeps those that he had.
  spelledOut(state, { team, players }) {
    const had = (name: string) => playersOf(state, team).find((old) => sameName(old.name, name))?.startedWith;
    return { players: players.map(({ name, points = had(name) }) => entryText(name, points)).join(', ') };
  },
  answer(state, { team, players }) {
    const mentioned = playersOf(state, team);
    const twice = players.find(({ name }, at) => players.findIndex((other) => sameName(other.name, name)) < at);
    const dropped = mentioned.find(
      (old) => (old.feats.length > 0 || old.treated) && !players.some(({ name }) => sameName(name, old.name)),
    );
    if (twice) throw refusal(`${twice.name} is listed twice, which would double his odds of an MVP.`, 'BB-45');
    if (dropped)
      throw refusal(`${dropped.name} has already played a part in this match, so keep him on the list.`, 'BB-41');
    const active = players.map(({ name, points }) => ({
      ...(mentioned.find((old) => sameName(old.name, name)) ?? newPlayer(team, name)),
      startedWith: points ?? 0,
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
        say(`${state.names[team]} names ${listed(active.map(labelOf))} as active.`, 'BB-45'),
        ...owed.map((player) => ask(`${who(state, player)} is owed a skill roll.`, 'BB-42')),
      ],
    };
  },
});
