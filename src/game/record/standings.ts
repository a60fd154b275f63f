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

/** A game that both players have sent in is still one game: the copy that was changed last. */
export function withoutCopies(games: readonly Summary[]): Summary[] {
  const inOrder = games.toSorted((a, b) => a.changed.localeCompare(b.changed));
  const keyOf = ({ started, teams }: Summary): string => `${started} ${teams.home.name} ${teams.away.name}`;
  const latest = new Map(inOrder.map((game) => [keyOf(game), game]));
  return games.filter((game) => latest.get(keyOf(game)) === game);
}

/** The finished games, apart from the demo. */
export const counted = (games: readonly Summary[], season?: Summary['season']): Summary[] =>
  withoutCopies(games).filter((game) => game.final && game.mode !== 'demo' && game.season === (season ?? game.season));

/** A line for each flag on a game, to go under a table that counts it. */
export const flagLines = (games: readonly Summary[]): string[] =>
  games.flatMap(({ teams: { home, away }, score, flags }) =>
    flags.map((flag) => `${home.name} ${score.home}, ${away.name} ${score.away}: ${flag}`),
  );

/** The table from the games that count. Teams are matched by name, whatever its case. */
export function standings(games: readonly Summary[], season?: Summary['season']): Standing[] {
  const table = new Map<string, Standing>();
  for (const game of counted(games, season)) {
    for (const side of TEAMS) {
      const team = game.teams[side].name;
      const [scored, conceded] = [game.score[side], game.score[opponent(side)]];
      const old = table.get(team.toLowerCase()) ?? { team, won: 0, lost: 0, tied: 0, pointsFor: 0, pointsAgainst: 0 };
      const won = old.won + Number(scored > conceded);
      const lost = old.lost + Number(scored < conceded);
      const tied = old.tied + Number(scored === conceded);
      table.set(team.toLowerCase(), {
        team: old.team,
        won,
        lost,
        tied,
        share: (won + tied / 2) / (won + lost + tied),
        pointsFor: old.pointsFor + scored,
        pointsAgainst: old.pointsAgainst + conceded,
      });
    }
  }
  const margin = ({ pointsFor, pointsAgainst }: Standing): number => pointsFor - pointsAgainst;
  return [...table.values()].sort(
    (a, b) => b.share - a.share || b.won - a.won || margin(b) - margin(a) || a.team.localeCompare(b.team),
  );
}
