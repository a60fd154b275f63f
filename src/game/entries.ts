// Makes the entries that are stored, from a person's events or the referee's reports.
import type { Report } from '../officiating/report.ts';
import { Refusal } from '../refusal.ts';
import { cite, eventSchema, type GameEvent, type GameState } from '../rules/index.ts';
import { givenBy } from './count/fit.ts';
import { ruleOn } from './count/seam.ts';
import { MAX_NOTE_LENGTH, type StoredEntry } from './log-format.ts';
import type { Play, Seam } from './play.ts';

/** The entry for a report that holds a call, events or a question. */
export function cameraEntry(report: Report): StoredEntry | undefined {
  const base = { kind: 'entry', by: 'camera', moment: { frame: report.frame, time: report.time } } as const;
  if (report.kind === 'call') return { ...base, events: [...report.call.events], call: report.call };
  if (report.kind === 'events' && report.events.length > 0) return { ...base, events: [...report.events] };
  if (report.kind !== 'question') return undefined;
  const { call, ...question } = report.question;
  return { ...base, events: question.assumed ? [...(question.answers[0]?.events ?? [])] : [], call, question };
}

export function personEntry(events: readonly GameEvent[], note?: string): StoredEntry {
  for (const event of events) {
    const issue = eventSchema.safeParse(event).error?.issues[0];
    if (issue) throw new Refusal(`That is not a game event. Check ${issue.path.join('.') || 'it'}: ${issue.message}.`);
  }
  if (note && note.length > MAX_NOTE_LENGTH)
    throw new Refusal(`A note can have ${MAX_NOTE_LENGTH} characters at most.`);
  return { kind: 'entry', by: 'person', events: [...events], note: note || undefined };
}

/** The game as it stood before an entry of `play`, or after the last of them. */
export function stateWithin(play: Play, before?: number): GameState {
  let state = play.before;
  for (const entry of play.entries) {
    if (entry.id === before) break;
    const outcome = entry.setAside ? undefined : ruleOn(state, entry.events, play.seam);
    if (outcome?.ok) state = outcome.state;
  }
  return state;
}

/**
 * Ties an entry to the state it is made in. A person is refused what the rules refuse (BASE-33). The camera's word is
 * kept even so, set aside, since nobody is there to say it again.
 */
export function madeIn(state: GameState, entry: StoredEntry, seam?: Seam): StoredEntry {
  const outcome = ruleOn(state, entry.events, seam);
  if (!outcome.ok && entry.by === 'person') throw new Refusal(cite(outcome.reason, outcome.rules));
  return { ...entry, given: givenBy(state) };
}

/** The same, for an entry that goes before another of `play`'s, or takes its place, or comes last. */
export function madeWithin(play: Play, entry: StoredEntry, before?: number): StoredEntry {
  const place = play.entries.findIndex(({ id }) => id === before);
  const previous = play.entries.slice(0, place < 0 ? undefined : place).findLast(({ events }) => events.length > 0);
  return { ...madeIn(stateWithin(play, before), entry, play.seam), resumes: previous?.setAside ? true : undefined };
}

/** Ties each entry to the state that those before it lead to. */
export function inTurn(start: GameState, entries: readonly StoredEntry[], seam?: Seam): StoredEntry[] {
  let state = start;
  return entries.map((entry) => {
    const made = madeIn(state, entry, seam);
    const outcome = ruleOn(state, entry.events, seam);
    if (outcome.ok) state = outcome.state;
    return made;
  });
}
