import { sum } from '../../maths/statistics.ts';
import { opponent, TEAMS } from '../../rules/index.ts';
import type { Summary } from '../summary.ts';

export interface Standing {
  readonly team: string;
  readonly won: number;
  readonly lost: number;
  readonly tied: number;
  /** The share of its games won, with a tie as half a win. */
  readonly share: number;
  readonly pointsFor: number;
  readonly pointsAgainst: number;
}

/** A game that both players have sent in is still one game: the copy that was changed last, or else was here first. */
export function withoutCopies(games: readonly Summary[]): Summary[] {
  const inOrder = games.toSorted(
    (a, b) => a.changed.localeCompare(b.changed) || b.id.localeCompare(a.id, 'en', { numeric: true }),
  );
  const latest = new Map(inOrder.map((game) => [game.origin, game]));
  return games.filter((game) => latest.get(game.origin) === game);
}

/** The finished games, apart from the demo. */
export const counted = (games: readonly Summary[], season?: Summary['season']): Summary[] =>
  withoutCopies(games).filter((game) => game.final && game.mode !== 'demo' && game.season === (season ?? game.season));

/** A line for each flag on a game, to go under a table that counts it. */
export const flagLines = (games: readonly Summary[]): string[] =>
  games.flatMap(({ teams: { home, away }, score, flags }) =>
    flags.map((flag) => `${home.name} ${score.home}, ${away.name} ${score.away}: ${flag}`),
  );

/** A team's record, from what it scored and conceded in each game. */
export function tally(team: string, games: readonly (readonly [scored: number, conceded: number])[]): Standing {
  const [won, lost, tied] = [1, -1, 0].map((sign) => games.filter(([a, b]) => Math.sign(a - b) === sign).length) as [
    number,
    number,
    number,
  ];
  const [pointsFor, pointsAgainst] = [sum(games.map(([scored]) => scored)), sum(games.map(([, conceded]) => conceded))];
  return { team, won, lost, tied, share: (won + tied / 2) / Math.max(1, games.length), pointsFor, pointsAgainst };
}

/** The table from the games that count, whatever their season. Teams are matched by name, whatever its case. */
export function standings(games: readonly Summary[], season?: Summary['season']): Standing[] {
  const table = new Map<string, { team: string; scores: [number, number][] }>();
  for (const { teams, score } of counted(games, season)) {
    for (const side of TEAMS) {
      const { name } = teams[side];
      const line = table.get(name.toLowerCase()) ?? { team: name, scores: [] };
      line.scores.push([score[side], score[opponent(side)]]);
      table.set(name.toLowerCase(), line);
    }
  }
  const margin = ({ pointsFor, pointsAgainst }: Standing): number => pointsFor - pointsAgainst;
  return [...table.values()]
    .map(({ team, scores }) => tally(team, scores))
    .sort((a, b) => b.share - a.share || b.won - a.won || margin(b) - margin(a) || a.team.localeCompare(b.team));
}
