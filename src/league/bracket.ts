// The playoffs: single elimination, with byes for the best seeds and the better seed at home.
import { Refusal } from '../refusal.ts';
import { type Result, winnerOf } from './results.ts';
import { divisionsOf } from './schedule.ts';
import { type Season, teamCalled } from './season.ts';
import { standingsOf } from './standings.ts';

/** The divisions' winners in order, and then the best of the rest. */
export function drawSeeds(season: Season, results: readonly Result[], count: number): string[] {
  const { teams } = season;
  if (count === 1 || count > teams.length)
    throw new Refusal(teams.length < 2 ? 'Add the teams first.' : `Playoffs need from 2 to ${teams.length} teams.`);
  const winners = divisionsOf(teams).map((name) =>
    teamCalled(
      season,
      standingsOf(
        teams.filter(({ division }) => division === name),
        results,
        teams,
      )[0]!.team,
    ),
  );
  const rest = teams.filter((team) => !winners.includes(team));
  return [winners, rest].flatMap((group) => standingsOf(group, results, teams).map(({ team }) => team)).slice(0, count);
}

export interface PlayoffMatch {
  /** A side is left out until the game that decides it is over. */
  readonly home?: string;
  readonly away?: string;
  readonly result?: Result;
}

export interface Bracket {
  readonly rounds: readonly { readonly name: string; readonly matches: readonly PlayoffMatch[] }[];
  readonly champion?: string;
}

/** Seeds, from 0, down the bracket, so that the best two can meet only in the final. */
function linesFor(places: number): number[] {
  return places === 1 ? [0] : linesFor(places / 2).flatMap((seed) => [seed, places - 1 - seed]);
}

const BYE = null;
const ROUND_NAMES: Record<number, string> = { 2: 'Final', 4: 'Semi-finals', 8: 'Quarter-finals' };

export function bracketOf(seeds: readonly string[], results: readonly Result[]): Bracket {
  if (seeds.length === 0) return { rounds: [] };
  const rounds: Bracket['rounds'][number][] = [];
  let lines = linesFor(2 ** Math.ceil(Math.log2(seeds.length))).map(
    (seed): string | typeof BYE | undefined => seeds[seed] ?? BYE,
  );
  while (lines.length > 1) {
    const matches: PlayoffMatch[] = [];
    const name = ROUND_NAMES[lines.length] ?? `Round of ${lines.length}`;
    lines = Array.from({ length: lines.length / 2 }, (_, place) => {
      const [a, b] = lines.slice(2 * place);
      if (a === BYE || b === BYE) return a ?? b;
      const [home, away] = a && b && seeds.indexOf(b) < seeds.indexOf(a) ? [b, a] : [a, b];
      const meetings = results.filter(
        (each) => each.isPlayoff && [each.home, each.away].every((team) => team === a || team === b),
      );
      // One that the table ended level is played again.
      const result = meetings.findLast(winnerOf) ?? meetings.findLast(({ game }) => !game.final);
      matches.push({ home: result?.home ?? home, away: result?.away ?? away, result });
      return result && winnerOf(result);
    });
    rounds.push({ name, matches });
  }
  return { rounds, champion: lines[0] ?? undefined };
}
