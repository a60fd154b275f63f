// The regular season's standings.
import { type Standing, tally } from '../game/record/standings.ts';
import type { Result } from './results.ts';
import type { SeasonTeam } from './season.ts';

export interface TeamStanding extends Standing {
  readonly division: string;
  /** What put it ahead of the next team, where the two have won the same share. */
  readonly aheadBy?: string;
  /** How many of its results are provisional. */
  readonly provisional: number;
}

const counting = (results: readonly Result[]): Result[] =>
  results.filter(({ game, isPlayoff }) => game.final && !isPlayoff);

const recordOf = ({ name }: SeasonTeam, games: readonly Result[]): Standing =>
  tally(
    name,
    games.flatMap(({ home, away, game: { score } }): [number, number][] =>
      home === name ? [[score.home, score.away]] : away === name ? [[score.away, score.home]] : [],
    ),
  );

const among = (teams: readonly SeasonTeam[], games: readonly Result[]): Result[] =>
  games.filter(({ home, away }) => [home, away].every((name) => teams.some((team) => team.name === name)));

/** A figure for each of some level teams, where higher is better, or `undefined` if it cannot be applied to them. */
type Measure = (
  level: readonly SeasonTeam[],
  games: readonly Result[],
  all: readonly SeasonTeam[],
) => number[] | undefined;

const overall =
  (figure: (record: Standing) => number): Measure =>
  (level, games) =>
    level.map((team) => figure(recordOf(team, games)));

const ORDER: Record<string, Measure> = {
  share: overall(({ share }) => share),
  'head to head'(level, games) {
    const between = among(level, games);
    const haveMet = level.every((a) => level.every((b) => a === b || among([a, b], between).length > 0));
    return haveMet ? level.map((team) => recordOf(team, between).share) : undefined;
  },
  'division record'(level, games, all) {
    const rivals = all.filter(({ division }) => division === level[0]!.division);
    return level.every((team) => rivals.includes(team))
      ? level.map((team) => recordOf(team, among(rivals, games)).share)
      : undefined;
  },
  'points margin': overall(({ pointsFor, pointsAgainst }) => pointsFor - pointsAgainst),
  'points scored': overall(({ pointsFor }) => pointsFor),
};

export const TIE_BREAKS = `Teams rank by the share of games won, with a tie as half a win. Level teams go by head to head if all of them have met, then by division record if they share a division, then by points margin, points scored and name. When a tie-break separates some teams, those still level start again from the first tie-break.`;

type Ranked = { team: SeasonTeam; aheadBy?: string };

function ranked(level: readonly SeasonTeam[], games: readonly Result[], all: readonly SeasonTeam[]): Ranked[] {
  if (level.length < 2) return level.map((team) => ({ team }));
  for (const [name, measure] of Object.entries(ORDER)) {
    const figures = measure(level, games, all) ?? [];
    const steps = [...new Set(figures)].sort((a, b) => b - a);
    if (steps.length < 2) continue;
    return steps.flatMap((step) => {
      const group = ranked(
        level.filter((_, place) => figures[place] === step),
        games,
        all,
      );
      const isParted = name !== 'share' && step !== steps.at(-1);
      return isParted ? group.with(-1, { ...group.at(-1)!, aheadBy: name }) : group;
    });
  }
  const byName = level.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  const hasPlayed = level.some((team) => games.some(({ home, away }) => [home, away].includes(team.name)));
  return byName.map((team) => ({ team, aheadBy: hasPlayed && team !== byName.at(-1) ? 'name' : undefined }));
}

/** Ranks `teams`, which are some or all of the season's. */
export function standingsOf(
  teams: readonly SeasonTeam[],
  results: readonly Result[],
  all: readonly SeasonTeam[] = teams,
): TeamStanding[] {
  const games = counting(results);
  return ranked(teams, games, all).map(({ team, aheadBy }) => ({
    ...recordOf(team, games),
    division: team.division,
    aheadBy,
    provisional: games.filter(({ home, away, game }) => game.flags.length > 0 && [home, away].includes(team.name))
      .length,
  }));
}
