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

/** The table from finished games, apart from the demo. Teams are matched by name, whatever its case. */
export function standings(games: readonly Summary[], season?: Summary['season']): Standing[] {
  const table = new Map<string, Standing>();
  const finished = games.filter(
    (game) => game.final && game.mode !== 'demo' && game.season === (season ?? game.season),
  );
  // A game that both players have sent in is still one game.
  const once = new Map(
    finished.map((game) => [`${game.started} ${game.teams.home.name} ${game.teams.away.name}`, game]),
  );
  for (const game of once.values()) {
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
