// Putting games into a season: by their result alone, or after they have been played.
import type { Result } from '../game/correct/result.ts';
import type { Game } from '../game/game.ts';
import type { Settings, Team } from '../rules/index.ts';
import type { League } from './league.ts';

interface Given {
  readonly names: Record<Team, string>;
  readonly result: Result;
  readonly date?: string;
  readonly part?: Settings['season'];
}

/** Saves a game of which only the final score or a forfeit is known, and returns its id. */
export function enterResult(league: League, seasonId: string, { names, result, date, part }: Given): string {
  using game = league.games.create({ ...league.setupFor(seasonId, names, part), date }, (made) => made.enter([result]));
  return game.id;
}

/** Without a season it becomes a friendly. Either way it keeps the rules that it was played under. */
export function moveGame(league: League, game: Game, seasonId: string | undefined): void {
  if (seasonId !== undefined) league.checkTeams(seasonId, game.state.names);
  game.update({ seasonId });
}
