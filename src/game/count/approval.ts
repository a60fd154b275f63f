// Approving a result, and what has been changed since. Both are read from the journal, so neither can be rewritten.
import { type Entry, History } from '../../journal/history.ts';
import { describeState } from '../../rules/index.ts';
import type { Stored } from '../log-format.ts';
import type { ResultNote } from '../play.ts';
import { type Count, recount } from './recount.ts';

type Line = Entry<Stored>;

const approvalIn = (line: Line) =>
  'edits' in line
    ? line.edits.flatMap((edit) => ('add' in edit && edit.value.kind === 'approval' ? edit.value : [])).at(0)
    : undefined;

/** What was ruled, apart from names and credits, which can be put right without a new approval. */
const substanceOf = ({ plays, state }: Count): string =>
  JSON.stringify([
    state.score,
    plays.flatMap(({ rulings }) => rulings.map(({ kind, team, yards }) => [kind, team, yards])),
  ]);

/** Each approval, and each change to the game since the first of them, oldest first. */
export function resultNotes(lines: readonly Line[]): ResultNote[] {
  const first = lines.findIndex(approvalIn);
  if (first < 0) return [];
  const history = new History(lines.slice(0, first));
  const notes: ResultNote[] = [];
  let count: Count | undefined;
  let [approved, last] = ['', ''];
  for (const line of lines.slice(first)) {
    history.take(line);
    count = recount(history.items, count);
    const [approval, substance] = [approvalIn(line), substanceOf(count)];
    if (approval) approved = substance;
    const change = 'undo' in line ? 'A step was undone' : 'redo' in line ? 'A step was redone' : 'The game was changed';
    const what = approval ? `Approved${approval.by ? ` by ${approval.by}` : ''}` : change;
    if (approval || substance !== last)
      notes.push({ at: line.at, text: `${what}. ${describeState(count.state)}.`, isApproved: substance === approved });
    last = substance;
  }
  return notes;
}
