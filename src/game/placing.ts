// Where a new entry goes: in which play, and in which step of undo.
import type { Item } from '../journal/history.ts';
import type { Undoing } from '../journal/journal.ts';
import type { GameEvent } from '../rules/index.ts';
import { isAction, isInterlude, looksBack } from './event-kinds.ts';
import type { Stored, StoredEntry } from './log-format.ts';
import type { Play } from './play.ts';

const only = (events: readonly GameEvent[], ...types: GameEvent['type'][]): boolean =>
  events.length > 0 && events.every(({ type }) => types.includes(type));

const isFinished = ({ after, entries }: Play): boolean =>
  !after.play && entries.some(({ events }) => events.some(isAction));

function continues(play: Play, entry: StoredEntry): boolean {
  const events = entry.events.length > 0 ? entry.events : (entry.question?.answers[0]?.events ?? []);
  if (events.length > 0 && events.every(looksBack)) return true;
  if (play.number === null) return isInterlude(events);
  // A period can end only between plays, so this closes one that was left open.
  if (only(events, 'end', 'forfeit', 'result')) return false;
  if (entry.by === 'camera' && play.footage) return Boolean(play.after.play) && isInterlude(events);
  return !isFinished(play);
}

/** The play that a new entry belongs to, or `undefined` if it begins one. */
export function playFor(plays: readonly Play[], entry: StoredEntry): Play | undefined {
  const place = plays.findLastIndex((play) => play.entries.length > 0);
  const last = plays[place];
  if (last && continues(last, entry)) return last;
  // A play that undo has emptied keeps its footage for the result that a person enters in its place.
  const emptied = plays.slice(place + 1);
  const usable = entry.by === 'person' && !isInterlude(entry.events) ? emptied[0] : emptied.at(-1);
  return usable?.footage && (entry.by === 'camera' || isInterlude(entry.events)) ? undefined : usable;
}

/** The play that the referee has just seen end, or `undefined` if nothing was recorded of it. */
export function playJustOver(plays: readonly Play[]): Play | undefined {
  const unfilmed = plays.slice(plays.findLastIndex((play) => play.footage) + 1);
  const seen = unfilmed.findLast(({ entries }) => entries.some((entry) => entry.moment && !only(entry.events, 'wait')));
  return (seen?.number ? seen : undefined) ?? unfilmed.findLast((play) => play.number !== null);
}

/** A call is undone with the seconds that led up to it, and with the bookkeeping that came after. */
export function undoingOf(entry: StoredEntry, items: readonly Item<Stored>[], lastStep: number | undefined): Undoing {
  if (only(entry.events, 'wait')) return 'with-last';
  if (entry.by === 'person') return 'alone';
  if (!entry.question && only(entry.events, 'wait', 'spot')) return 'with-last';
  const last = items.findLast(({ step }) => step !== undefined && step === lastStep)?.value;
  const leadsUp = last?.kind === 'entry' && last.by === 'camera' && last.events.at(-1)?.type === 'board';
  return leadsUp ? 'with-last' : 'alone';
}

/** An open question that a person settles by entering the result instead of picking an answer. */
export const questionSettledBy = (play: Play | undefined, events: readonly GameEvent[]): number | undefined =>
  play?.entries.findLast(
    ({ question }) =>
      question?.open &&
      !question.assumed &&
      question.answers.some((answer) => answer.events.at(-1)?.type === events.at(-1)?.type),
  )?.id;
