// An aide is a list of topics. Each is a pure function from the match and what was typed to an answer; the command
// line, the page and the log know nothing else about either game.
import type { Answer, HouseRuleId, Line } from './answer.ts';
import type { Dice } from './dice.ts';
import type { Fields, Input, Typed } from './fields.ts';
import type { PerTeam, Team } from './teams.ts';

export interface Topic<State, Of extends Fields = Fields> {
  /** Its subcommand, and its name in the log: never change one. The same goes for the names of its fields. */
  readonly name: string;
  readonly title: string;
  /** Where the page lists it. A topic with no group is a step that shows only when it is due. */
  readonly group?: string;
  readonly fields: Of;
  /** The match is waiting for this. A name says on whose behalf. */
  due?(state: State): boolean | string | undefined;
  /** What the match already knows, for fields that are left out. */
  known?(state: State): { readonly [Name in keyof Of]?: string | number };
  /** What a form starts with once its team is chosen. */
  suggested?(state: State, team: Team): { readonly [Name in keyof Of]?: string };
  /** It is about the table rather than the match, so the next match starts with it. */
  readonly carriesOver?: boolean;
  answer(state: State, input: Input<Of>, dice: Dice): Answer<State>;

  // A match is worked out by answering its log again, so whatever `answer` once took it must always take. These three
  // see only new entries, and are the place for a stricter rule.

  /** It only asks, so it is not logged. */
  isQuestion?(input: Input<Of>): boolean;
  /** Why the entry looks mistaken. It is then logged only if the players insist. */
  doubt?(state: State, input: Input<Of>): Line | undefined;
  /** Text to log in place of what was typed, where that leaves something understood. */
  spelledOut?(state: State, input: Input<Of>): Typed;
}

/** Ties a topic's input to its fields, and then forgets them so that topics can share a list. */
export const topicsOf =
  <State>() =>
  <Of extends Fields>(topic: Topic<State, Of>): Topic<State> =>
    topic as Topic<State>;

/**
 * `house`: the house rules say so. `reading`: they are unclear, and this is the meaning applied. `setting`: the
 * players supply it. `reminder`: the aide can only show it.
 */
const STANDINGS = ['house', 'reading', 'setting', 'reminder'] as const;
export type Book = { readonly [Standing in (typeof STANDINGS)[number]]: Readonly<Record<HouseRuleId, string>> };

export interface HouseRule {
  readonly id: HouseRuleId;
  readonly standing: keyof Book;
  readonly text: string;
}

export function rulesIn(book: Book): HouseRule[] {
  const rules = STANDINGS.flatMap((standing) =>
    Object.entries(book[standing]).map(([id, text]) => ({ id: id as HouseRuleId, standing, text })),
  );
  return rules.sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
}

export interface MatchState {
  readonly names: PerTeam<string>;
}

export interface Aide<State extends MatchState = MatchState> {
  readonly name: string;
  readonly title: string;
  readonly book: Book;
  readonly topics: readonly Topic<State>[];
  start(names: PerTeam<string>): State;
  /** What the match has used up, and where it stands. It must not give away anything hidden. */
  status(state: State): Status;
  /** Names to suggest for a `player` field. */
  players?(state: State): string[];
}

export interface Status {
  readonly match: readonly string[];
  readonly teams: readonly ({ readonly label: string } & PerTeam<string>)[];
}

export const statusRow = (
  label: string,
  of: (team: keyof PerTeam<string>) => string | number,
): Status['teams'][number] => ({
  label,
  home: `${of('home')}`,
  away: `${of('away')}`,
});
