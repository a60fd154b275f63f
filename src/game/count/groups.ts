// Sorts a log's items by the play that they belong to.
import type { Item } from '../../journal/history.ts';
import type { Clip, Footage, Stored, StoredCast, StoredEntry, StoredSeam } from '../log-format.ts';

export type EntryItem = Item<Stored> & { readonly value: StoredEntry };

/** What the log holds of one play. */
export interface Group {
  readonly id: number;
  readonly items: EntryItem[];
  /** Oldest first. */
  readonly casts: StoredCast[];
  readonly jerseys: Record<number, string | null>;
  footage?: Footage;
  clip?: Clip;
  seam?: StoredSeam;
}

export function groupsOf(items: readonly Item<Stored>[]): Group[] {
  const groups = new Map<number, Group>();
  let last: Group | undefined;
  for (const item of items) {
    const { value } = item;
    // An entry with no heading is one whose heading was on a damaged line.
    if (value.kind === 'play' || (value.kind === 'entry' && !last)) {
      last = { id: item.id, items: [], casts: [], jerseys: {} };
      groups.set(item.id, last);
    }
    if (value.kind === 'entry') last?.items.push(item as EntryItem);
  }
  for (const { value } of items) {
    const group = 'play' in value ? groups.get(value.play) : undefined;
    if (group && value.kind === 'footage') group.footage = value.footage;
    if (group && value.kind === 'clip') group.clip = value.clip ?? undefined;
    if (group && value.kind === 'cast') group.casts.push(value);
    if (group && value.kind === 'jersey') group.jerseys[value.figure] = value.number;
    if (group && value.kind === 'seam') group.seam = value;
  }
  return [...groups.values()];
}
