// The camera may take back its own word on a play, but never a person's.
import type { Change } from '../journal/journal.ts';
import type { Report } from '../officiating/report.ts';
import { cameraEntry, inTurn, stateWithin } from './entries.ts';
import type { Stored } from './log-format.ts';
import type { Entry, Play } from './play.ts';

/** The time that passes between plays is the clock's doing, and no part of the camera's account. */
const isRuling = ({ moment, events }: Entry): boolean =>
  moment !== undefined && !(events.length > 0 && events.every(({ type }) => type === 'wait'));

/** The play that a revision is of, and the changes to it. There are none if a person has had a say in those entries. */
export function revisionOf(
  plays: readonly Play[],
  { withdrawn, entries, frame, time }: Extract<Report, { kind: 'revision' }>,
  headingAfter: (playId: number) => number | undefined,
): { play: Play; changes: Change<Stored>[] } | undefined {
  const play = plays.findLast((each) => each.entries.some(isRuling));
  const rulings = plays.flatMap((each) => each.entries.filter(isRuling));
  const gone = rulings.slice(Math.max(0, rulings.length - withdrawn));
  if (!play || gone.some(({ by, accepted }) => by === 'person' || accepted)) return undefined;
  const first = gone.find((entry) => play.entries.includes(entry));
  const stored = entries.flatMap((entry) => cameraEntry({ ...entry, frame, time }) ?? []);
  const before = first?.id ?? headingAfter(play.id);
  const added = inTurn(stateWithin(play, first?.id), stored, play.seam).map((add) => ({ add, before }));
  return { play, changes: [...added, ...gone.map(({ id }) => ({ remove: id }))] };
}
