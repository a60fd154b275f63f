// Every change that a commissioner can make to a season, as plain data.
import { z } from 'zod';
import { isSameName } from '../game/teams.ts';
import { Refusal } from '../refusal.ts';
import { drawSeeds } from './bracket.ts';
import type { Result } from './results.ts';
import { leagueRulesSchema } from './rule-file.ts';
import { roundRobin } from './schedule.ts';
import {
  divisionName,
  findByName,
  MAX_TEAMS,
  matchSchema,
  playerName,
  type Season,
  type SeasonTeam,
  seasonSchema,
  teamCalled,
  teamName,
} from './season.ts';

const change = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), ...shape });

export const changeSchema = z.discriminatedUnion('kind', [
  change('name', { name: seasonSchema.shape.name }),
  /** For the games to come. Those played keep their own. */
  change('rules', { rules: leagueRulesSchema }),
  /** Adds a team, or moves it to a division. */
  change('team', { team: teamName, division: divisionName.default('') }),
  change('drop-team', { team: teamName }),
  change('rename-team', { team: teamName, to: teamName }),
  change('merge-team', { team: teamName, into: teamName }),
  /** A name that another of the team's players has merges the two. */
  change('rename-player', { team: teamName, player: playerName, to: playerName }),
  /** A new schedule, in which each team meets every other that many times. */
  change('schedule', {
    meetings: z.int().min(1).max(20, 'Teams can meet 20 times at most.'),
    isByDivision: z.boolean().optional(),
  }),
  change('add-match', matchSchema.shape),
  change('drop-match', matchSchema.shape),
  /** Seeds that many teams from the standings. 0 takes the bracket away. */
  change('playoffs', { teams: z.int().min(0).max(MAX_TEAMS) }),
]);

export type Change = z.output<typeof changeSchema>;

const withTeam = (season: Season, team: SeasonTeam, changes: Partial<SeasonTeam>): Season => ({
  ...season,
  teams: season.teams.map((each) => (each === team ? { ...team, ...changes } : each)),
});

/** Puts each team's present name in the schedule and the seeds, and drops the matches that can no longer be played. */
function settled(season: Season): Season {
  const now = (name: string): string | undefined => findByName(season.teams, name)?.name;
  const schedule = season.schedule.flatMap(({ week, ...match }) => {
    const [home, away] = [now(match.home), now(match.away)];
    return home && away && home !== away ? [{ week, home, away }] : [];
  });
  const seeds = season.seeds.map(now);
  if (seeds.includes(undefined) || new Set(seeds).size < seeds.length)
    throw new Refusal('That would take a team out of the playoffs. Take the bracket away first.');
  return { ...season, schedule: schedule.sort((a, b) => a.week - b.week), seeds: seeds as string[] };
}

const others = (names: readonly string[], name: string): string[] => names.filter((had) => !isSameName(had, name));

function renameTeam(season: Season, team: SeasonTeam, name: string): Season {
  const holder = findByName(season.teams, name);
  if (holder && holder !== team) {
    const how = isSameName(holder.name, name) ? 'another team' : `a former name of ${holder.name}`;
    throw new Refusal(`${name} is ${how}. If they are one team, merge them.`);
  }
  return withTeam(season, team, { name, formerly: others([...team.formerly, team.name], name) });
}

function mergeTeam(season: Season, team: SeasonTeam, into: SeasonTeam): Season {
  if (team === into) throw new Refusal('Name two different teams to merge.');
  const rest = { ...season, teams: season.teams.filter((each) => each !== team) };
  return withTeam(rest, into, {
    formerly: [...into.formerly, team.name, ...team.formerly],
    players: [...into.players, ...team.players],
  });
}

function renamePlayer(season: Season, team: SeasonTeam, from: string, name: string): Season {
  const known = [from, name].map((each) => findByName(team.players, each));
  const had = [from, ...known.flatMap((player) => (player ? [player.name, ...player.formerly] : []))];
  const player = { name, formerly: others([...new Set(had)], name) };
  return withTeam(season, team, { players: [...team.players.filter((each) => !known.includes(each)), player] });
}

function make(season: Season, change: Change, results: readonly Result[]): Season {
  const named = (name: string): SeasonTeam => teamCalled(season, name);
  switch (change.kind) {
    case 'name':
      return { ...season, name: change.name };
    case 'rules':
      return { ...season, rules: change.rules };
    case 'team': {
      const known = findByName(season.teams, change.team);
      const division =
        season.teams.find((each) => isSameName(each.division, change.division))?.division ?? change.division;
      if (known) return withTeam(season, known, { division });
      return { ...season, teams: [...season.teams, { name: change.team, division, formerly: [], players: [] }] };
    }
    case 'drop-team': {
      const dropped = named(change.team);
      if (results.some(({ home, away }) => [home, away].includes(dropped.name)))
        throw new Refusal(
          `${dropped.name} has played in this season. Merge it with another team, or make its games friendlies.`,
        );
      return { ...season, teams: season.teams.filter((each) => each !== dropped) };
    }
    case 'rename-team':
      return renameTeam(season, named(change.team), change.to);
    case 'merge-team':
      return mergeTeam(season, named(change.team), named(change.into));
    case 'rename-player':
      return renamePlayer(season, named(change.team), change.player, change.to);
    case 'schedule':
      return { ...season, schedule: roundRobin(season.teams, change.meetings, change.isByDivision) };
    case 'add-match':
      if (named(change.home) === named(change.away)) throw new Refusal('A team cannot play itself.');
      return { ...season, schedule: [...season.schedule, matchSchema.parse(change)] };
    case 'drop-match': {
      const place = season.schedule.findIndex(
        ({ week, home, away }) =>
          week === change.week && home === named(change.home).name && away === named(change.away).name,
      );
      if (place < 0) throw new Refusal('That match is not in the schedule.');
      return { ...season, schedule: season.schedule.toSpliced(place, 1) };
    }
    case 'playoffs':
      return { ...season, seeds: drawSeeds(season, results, change.teams) };
  }
}

/** `results` are the season's games so far. */
export const changed = (season: Season, change: Change, results: readonly Result[]): Season =>
  settled(make(season, change, results));
