// Who plays whom, and which game each match turned out to be.
import { Refusal } from '../refusal.ts';
import type { Result } from './results.ts';
import type { Match, SeasonTeam } from './season.ts';

/** The circle method: one team stays put and the rest move round. With an odd number, the empty place is a bye. */
function weeksOf(names: readonly string[]): [home: string, away: string][][] {
  const [pivot, ...circle] = names.length % 2 === 0 ? names : [undefined, ...names];
  return circle.map((_, week) => {
    const at = (steps: number): string => circle[(week + steps + circle.length) % circle.length]!;
    const pairs = Array.from({ length: (circle.length - 1) / 2 }, (_, pair): [string, string] =>
      pair % 2 === 0 ? [at(pair + 1), at(-pair - 1)] : [at(-pair - 1), at(pair + 1)],
    );
    return pivot === undefined ? pairs : [week % 2 === 0 ? [pivot, at(0)] : [at(0), pivot], ...pairs];
  });
}

export const divisionsOf = (teams: readonly SeasonTeam[]): string[] => [
  ...new Set(teams.map(({ division }) => division)),
];

/** Each team meets every other, or every other in its division, with home and away swapped each time round. */
export function roundRobin(teams: readonly SeasonTeam[], meetings: number, isByDivision = false): Match[] {
  const groups = isByDivision
    ? divisionsOf(teams).map((name) => teams.filter(({ division }) => division === name))
    : [teams];
  const matches = groups.flatMap((group) => {
    const weeks = weeksOf(group.map(({ name }) => name));
    return Array.from({ length: meetings }, (_, round) =>
      weeks.flatMap((pairs, week) =>
        pairs.map((pair) => ({
          week: round * weeks.length + week + 1,
          home: pair[round % 2]!,
          away: pair[1 - (round % 2)]!,
        })),
      ),
    ).flat();
  });
  if (matches.length === 0) throw new Refusal('A schedule needs at least two teams that can meet.');
  return matches;
}

export interface ListedMatch extends Omit<Match, 'week'> {
  /** A game that was not in the schedule has none. */
  readonly week?: number;
  readonly result?: Result;
}

/** Gives each game, oldest first, to the first match left between its teams: at the same home if there is one. */
export function withResults(schedule: readonly Match[], results: readonly Result[]): ListedMatch[] {
  const played = new Map<Match, Result>();
  const place = (result: Result, home: string, away: string): boolean => {
    const match = schedule.find((each) => each.home === home && each.away === away && !played.has(each));
    if (match) played.set(match, result);
    return match !== undefined;
  };
  const extra = results
    .filter((result) => !result.isPlayoff && !place(result, result.home, result.away))
    .filter((result) => !place(result, result.away, result.home));
  const matchOf = (result: Result): ListedMatch => ({ home: result.home, away: result.away, result });
  return [
    ...schedule.map((match) => (played.has(match) ? { ...matchOf(played.get(match)!), week: match.week } : match)),
    ...extra.map(matchOf),
  ];
}
