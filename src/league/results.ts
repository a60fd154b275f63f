// A season's games, with their teams under their present names.
import type { BoxScore } from '../game/record/box-score.ts';
import { withoutCopies } from '../game/record/standings.ts';
import type { Digest, Summary } from '../game/summary.ts';
import { TEAMS } from '../rules/index.ts';
import { findByName, type Season } from './season.ts';

export interface Result {
  readonly home: string;
  readonly away: string;
  readonly isPlayoff: boolean;
  readonly game: Summary;
}

export interface Results {
  /** Oldest first, finished or not. */
  readonly results: Result[];
  readonly boxes: ReadonlyMap<string, BoxScore>;
  /** Why each of the season's other games does not count. */
  readonly uncounted: string[];
}

export function resultsOf(seasonId: string, season: Season, digests: readonly Digest[]): Results {
  const own = digests.filter(({ summary }) => summary.seasonId === seasonId && summary.mode !== 'demo');
  const games = withoutCopies(own.map(({ summary }) => summary)).sort(
    (a, b) => a.date.localeCompare(b.date) || a.started.localeCompare(b.started),
  );
  const [results, uncounted] = [[] as Result[], [] as string[]];
  for (const game of games) {
    const [home, away] = TEAMS.map((side) => findByName(season.teams, game.teams[side].name)?.name);
    const stranger = game.teams[home ? 'away' : 'home'].name;
    if (home && away && home !== away) results.push({ home, away, isPlayoff: game.season === 'post', game });
    else
      uncounted.push(
        `${game.id} does not count: ${home && away ? 'its teams have been merged' : `the season has no team called ${stranger}`}.`,
      );
  }
  return { results, uncounted, boxes: new Map(own.map(({ summary, box }) => [summary.id, box])) };
}

export function winnerOf({ home, away, game: { final, score } }: Result): string | undefined {
  return !final || score.home === score.away ? undefined : score.home > score.away ? home : away;
}
