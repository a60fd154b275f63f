// A season as it is stored. Games name their teams as they were called that day, and are never rewritten: a team or a
// player that is renamed or merged answers to every name that it has had.
import { z } from 'zod';
import { isSameName, teamSchema, textLine } from '../game/teams.ts';
import { Refusal } from '../refusal.ts';
import { leagueRulesSchema } from './rule-file.ts';

export const MAX_TEAMS = 64;

export const teamName = teamSchema.shape.name;
export const playerName = textLine(80, 'A player’s name').min(1, 'A player needs a name.');
export const divisionName = textLine(60, 'A division’s name');

const seasonTeamSchema = z.object({
  name: teamName,
  /** Empty in a league with no divisions. */
  division: divisionName.default(''),
  formerly: z.array(teamName).default([]),
  /** A player with no name on the roster is called by his number, as in #7. */
  players: z.array(z.object({ name: playerName, formerly: z.array(playerName) })).default([]),
});

export const matchSchema = z.object({ week: z.int().min(1).max(999), home: teamName, away: teamName });

export const seasonSchema = z.object({
  name: textLine(60, 'A season’s name').min(1, 'A season needs a name.'),
  rules: leagueRulesSchema,
  teams: z.array(seasonTeamSchema).max(MAX_TEAMS, `A season can have ${MAX_TEAMS} teams at most.`).default([]),
  schedule: z.array(matchSchema).default([]),
  /** The teams in the playoffs, best first. Empty until they are drawn. */
  seeds: z.array(teamName).default([]),
});

export type Season = z.output<typeof seasonSchema>;
export type SeasonTeam = z.output<typeof seasonTeamSchema>;
export type Match = z.output<typeof matchSchema>;

interface Named {
  readonly name: string;
  readonly formerly: readonly string[];
}

/** Whoever has, or once had, a name. */
export const findByName = <Who extends Named>(all: readonly Who[], name: string): Who | undefined =>
  all.find((each) => [each.name, ...each.formerly].some((had) => isSameName(had, name)));

export function teamCalled(season: Season, name: string): SeasonTeam {
  const found = findByName(season.teams, name.trim());
  if (!found)
    throw new Refusal(
      `${season.name} has no team called ${name}. Its teams are ${season.teams.map((team) => team.name).join(', ')}.`,
    );
  return found;
}
