import { DEFAULT_COLOURS } from '../../game/colours.ts';
import type { Team } from '../../rules/index.ts';

export type TeamLooks = Record<Team, { readonly name: string; readonly colour?: string }>;

/** Sets `--team` to a team's colour, and `--on-team` to black or white, whichever can be read on it. */
export function teamStyle(teams: TeamLooks, team: Team): Record<string, string> {
  const colour = teams[team].colour ?? DEFAULT_COLOURS[team];
  const [red, green, blue] = [1, 3, 5].map((at) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  const isLight = 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! > 0.25;
  return { '--team': colour, '--on-team': isLight ? 'var(--night)' : '#fff' };
}
