// The format of a game's journal. A version 1 log is brought up to date by replaying it: that version counted everything
// again after a correction, even where plays were lost by it, and did not say whose jerseys a play was credited to.
import { type Edits, type Entry, edited, History, type Item, numbered } from '../journal/history.ts';
import type { Format } from '../journal/lines.ts';
import { castBasis } from './cast.ts';
import { DraftLog, resultChanges } from './correct/consequences.ts';
import { losesPlays, seamChanges } from './correct/later-plays.ts';
import { type Count, recount } from './count/recount.ts';
import { type Stored, storedSchema } from './log-format.ts';

type Line = Edits<Stored>;
type Items = readonly Item<Stored>[];

/** Ties each cast to the play as it stood when the cast was given. */
function castAmends(entries: readonly Entry<Stored>[]): Line[] {
  const history = new History<Stored>();
  const amends: Line[] = [];
  let [count, isCurrent] = [recount([]), true];
  for (const entry of entries) {
    const [edit] = 'edits' in entry ? entry.edits : [];
    if (edit && 'add' in edit && edit.value.kind === 'cast') {
      const { value } = edit;
      if (!isCurrent) [count, isCurrent] = [recount(history.items, count), true];
      const play = count.plays.find(({ id }) => id === value.play);
      if (play)
        amends.push({ at: entry.at, edits: [{ replace: edit.add, value: { ...value, given: castBasis(play) } }] });
    } else isCurrent = false;
    history.take(entry);
  }
  return amends;
}

/** The entries that a line adds or replaces. Time on a running clock is entered by itself, and is not play. */
const entriesWritten = ({ edits }: Line): number[] =>
  edits.flatMap((edit) => {
    if ('remove' in edit || edit.value.kind !== 'entry') return [];
    const { events } = edit.value;
    return events.length > 0 && events.every(({ type }) => type === 'wait')
      ? []
      : ['add' in edit ? edit.add : edit.replace];
  });

/** The log when play was last entered, and the lines that stand since. */
function sinceLastPlay({ entries, done }: History<Stored>): { played: Items; lines: Line[] } {
  const standing = new Set(done);
  let items: Items = [];
  let since = { played: items, lines: [] as Line[] };
  for (const line of entries) {
    if (!('edits' in line) || (line.step !== undefined && !standing.has(line.step))) continue;
    items = edited(items, line);
    const last = items.findLast(({ value }) => value.kind === 'entry')?.id ?? 0;
    if (line.edits.every((edit) => 'add' in edit) && entriesWritten(line).includes(last))
      since = { played: items, lines: [] };
    else since.lines.push(line);
  }
  return since;
}

/** Whether a line writes in the part of the game that counting again had lost, as someone putting it right would. */
function buildsOnLoss(line: Line, released: Count, kept: Count): boolean {
  const counted = new Set(
    kept.plays.flatMap(({ entries }) => entries.flatMap(({ id, setAside }) => (setAside ? [] : id))),
  );
  const lost = released.plays.find(({ entries }) => entries.some(({ id, setAside }) => setAside && counted.has(id)));
  const items = edited(released.items, line);
  const from = items.findIndex(({ id }) => id === lost?.id);
  const written = entriesWritten(line);
  return from >= 0 && items.slice(from).some(({ id }) => written.includes(id));
}

/** Makes later plays stand for each correction that nobody played on from. Any other keeps the result that it had. */
function correctionAmends(history: History<Stored>): Line[] {
  const { played, lines } = sinceLastPlay(history);
  if (lines.every(({ step }) => step === undefined)) return [];
  let kept = recount(played);
  if (!losesPlays(kept, history.items) && resultChanges(kept, recount(history.items)).length === 0) return [];
  let released = kept;
  let amends: Line[] = [];
  let nextId = history.lastId + 1;
  for (const line of lines) {
    const isRestart = buildsOnLoss(line, released, kept);
    released = recount(edited(released.items, line), released);
    if (isRestart) {
      [kept, amends] = [released, []];
      continue;
    }
    const log = new DraftLog(edited(kept.items, line), nextId);
    if (line.step !== undefined) {
      log.make(seamChanges(kept, log.items, log.nextId));
      log.make(resultChanges(kept, recount(log.items, kept)));
    }
    if (log.changes.length > 0) amends.push({ at: line.at, step: line.step, edits: numbered(log.changes, nextId) });
    [kept, nextId] = [recount(log.items, kept), log.nextId];
  }
  return amends;
}

export const GAME_LOG: Format<Stored> = {
  name: 'refn-game',
  version: 2,
  value: storedSchema,
  upgrade: (entries) => [...castAmends(entries), ...correctionAmends(new History(entries))],
};
