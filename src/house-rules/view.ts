// A match as plain data for a page. It holds answers but never what was typed, so a hidden card stays hidden.
import type { Status } from './aide.ts';
import type { FieldLook, Fields, Typed } from './fields.ts';
import { knownTo, type Match, type Reply } from './match.ts';
import { type PerTeam, TEAMS } from './teams.ts';

export interface FieldView extends FieldLook {
  readonly name: string;
  /** What the match already knows of it. */
  readonly known?: string;
  /** What it starts with, by the team chosen in the same form. */
  readonly suggested?: Partial<PerTeam<string>>;
}

export interface TopicView {
  readonly name: string;
  readonly title: string;
  readonly group?: string;
  readonly due: boolean;
  readonly fields: readonly FieldView[];
}

export interface MatchView {
  readonly id: string;
  /** It grows with every change, an undo included. */
  readonly revision: number;
  readonly names: PerTeam<string>;
  readonly seed: number;
  readonly status: Status;
  readonly topics: readonly TopicView[];
  readonly players: readonly string[];
  readonly log: readonly Reply[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export const fieldViews = (fields: Fields, known: Typed = {}, teams?: FieldLook['options']): FieldView[] =>
  Object.entries(fields).map(([name, { kind, label, hint, optional, options }]) => ({
    name,
    kind,
    label,
    hint,
    optional,
    options: kind === 'team' ? teams : options,
    known: known[name],
  }));

export function viewOf(match: Match): MatchView {
  const { aide, id, journal } = match;
  const { state, seed, replies } = match.replay();
  const teams = TEAMS.map((value) => ({ value, label: state.names[value] }));
  const topics = aide.topics.map((topic): TopicView => {
    const [home, away] = TEAMS.map((team) => topic.suggested?.(state, team));
    const fields = fieldViews(topic.fields, knownTo(topic, state), teams).map((field) =>
      home && away ? { ...field, suggested: { home: home[field.name], away: away[field.name] } } : field,
    );
    const due = topic.due?.(state);
    const title = typeof due === 'string' ? `${topic.title}: ${due}` : topic.title;
    return { name: topic.name, title, group: topic.group, due: Boolean(due), fields };
  });
  const { canUndo, canRedo } = journal;
  return {
    id,
    revision: journal.entries.length,
    names: state.names,
    seed,
    status: aide.status(state),
    topics,
    players: aide.players?.(state) ?? [],
    log: replies,
    canUndo,
    canRedo,
  };
}
