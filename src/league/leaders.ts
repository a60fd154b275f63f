// What each player and each team did over a season's finished games, playoffs included.
import type { TeamBox } from '../game/record/box-score.ts';
import { type Figures, NO_FIGURES } from '../game/record/players.ts';
import { sum } from '../maths/statistics.ts';
import { opponent, TEAMS } from '../rules/index.ts';
import type { Results } from './results.ts';
import { findByName, type Season, teamCalled } from './season.ts';

export type PlayerTotals = Figures & { readonly name: string; readonly team: string; games: number };

const FIGURES = Object.keys(NO_FIGURES) as (keyof Figures)[];

export function playerTotals(season: Season, { results, boxes }: Results): PlayerTotals[] {
  const totals = new Map<string, PlayerTotals>();
  for (const result of results.filter(({ game }) => game.final)) {
    const seen = new Set<PlayerTotals>();
    for (const side of TEAMS) {
      const { name: team, players } = teamCalled(season, result[side]);
      for (const line of boxes.get(result.game.id)![side].players) {
        const written = line.name || `#${line.number}`;
        const name = findByName(players, written)?.name ?? written;
        const key = JSON.stringify([team, name.toLowerCase()]);
        const total = totals.get(key) ?? { name, team, games: 0, ...NO_FIGURES };
        for (const figure of FIGURES) total[figure] += line[figure];
        totals.set(key, total);
        seen.add(total);
      }
    }
    for (const total of seen) total.games++;
  }
  return [...totals.values()].sort((a, b) => a.team.localeCompare(b.team, 'en') || a.name.localeCompare(b.name, 'en'));
}

/** For a game. Forfeits are left out, and a game with only a final score counts for the points alone. */
export interface TeamAverages {
  readonly team: string;
  readonly games: number;
  readonly points: number;
  readonly pointsAllowed: number;
  readonly rushingYards: number;
  readonly passingYards: number;
  readonly yardsAllowed: number;
  readonly takeaways: number;
}

export function teamAverages({ teams }: Season, { results, boxes }: Results): TeamAverages[] {
  const played = results.filter(({ game }) => game.final && !game.forfeitedBy);
  const averages = teams.map(({ name: team }) => {
    const games = played.flatMap((result) =>
      TEAMS.filter((side) => result[side] === team).map((side) => {
        const box = boxes.get(result.game.id)!;
        return { own: box[side], other: box[opponent(side)], hasPlays: result.game.plays > 0 };
      }),
    );
    const detailed = games.filter(({ hasPlays }) => hasPlays);
    const mean = (over: typeof games, of: (own: TeamBox, other: TeamBox) => number): number =>
      sum(over.map(({ own, other }) => of(own, other))) / Math.max(1, over.length);
    return {
      team,
      games: games.length,
      points: mean(games, (own) => own.points),
      pointsAllowed: mean(games, (_, other) => other.points),
      rushingYards: mean(detailed, (own) => own.rushingYards),
      passingYards: mean(detailed, (own) => own.passingYards),
      yardsAllowed: mean(detailed, (_, other) => other.rushingYards + other.passingYards + other.sackYards),
      takeaways: mean(detailed, (_, other) => other.interceptionsThrown + other.fumblesLost),
    };
  });
  return averages.filter(({ games }) => games > 0).sort((a, b) => b.points - a.points);
}
