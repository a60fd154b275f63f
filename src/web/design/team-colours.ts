import { DEFAULT_COLOURS } from '../../game/colours.ts';
import { opponent, type Team } from '../../rules/index.ts';

export type TeamLooks = Record<Team, { readonly name: string; readonly colour?: string }>;

/** Sets `--team` to a team's colour, and `--on-team` to black or white, whichever can be read on it. */
export function teamStyle(teams: TeamLooks, team: Team): Record<string, string> {
  const colour = teams[team].colour ?? DEFAULT_COLOURS[team];
  const [red, green, blue] = [1, 3, 5].map((at) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  const isLight = 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! > 0.25;
  return { '--team': colour, '--on-team': isLight ? 'var(--night)' : '#fff' };
}

/** About what the score has room for on a phone. */
const SHORT_LENGTH = 12;

/** Each team's name, or if that is long, as little of it as tells the two apart: usually its last word. */
export function shortNames(teams: TeamLooks): Record<Team, string> {
  const letters = (text: string): string[] => [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
  const short = (team: Team): string => {
    const [name, other] = [teams[team].name, teams[opponent(team)].name];
    if (letters(name).length <= SHORT_LENGTH) return name;
    const [words, shared] = [name.split(' '), other.split(' ')];
    const word = words.findLast((each) => !shared.includes(each)) ?? name;
    const [own, rival] = [letters(word), letters(shared[words.indexOf(word)] ?? '')];
    if (own.length <= SHORT_LENGTH) return word;
    const differsAt = own.findIndex((letter, at) => letter !== rival[at]);
    if (differsAt >= 0 && differsAt < SHORT_LENGTH - 1) return `${own.slice(0, SHORT_LENGTH - 1).join('')}…`;
    const end = differsAt < 0 ? own.length : differsAt + 1;
    return `…${own.slice(end - SHORT_LENGTH + 1, end).join('')}`;
  };
  return { home: short('home'), away: short('away') };
}
