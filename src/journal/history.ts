// What a journal's entries add up to: an ordered list of items, and what undo and redo would act on.
import { z } from 'zod';

const id = z.int().positive();

/** One change to the list. A replaced item keeps its id. */
export type Edit<T> =
  | { readonly add: number; readonly value: T; readonly before?: number }
  | { readonly replace: number; readonly value: T }
  | { readonly remove: number };

/** Edits that share a `step` are undone together; those without one are never undone. */
export interface Edits<T> {
  readonly at: string;
  readonly edits: readonly Edit<T>[];
  readonly step?: number;
}

/**
 * One line of a journal. `lost` stands where a damaged line was. `upgrade` says that the lines from here on are of that
 * version, and `amends` are the edits that it would have made along with the earlier steps.
 */
export type Entry<T> =
  | Edits<T>
  | ({ readonly at: string } & (
      | { readonly undo: number }
      | { readonly redo: number }
      | { readonly lost: true }
      | { readonly upgrade: number; readonly amends: readonly Edits<T>[] }
    ));

export function entrySchema<T>(value: z.ZodType<T>): z.ZodType<Entry<T>> {
  const at = z.iso.datetime();
  const edit = z.union([
    z.object({ add: id, value, before: id.optional() }),
    z.object({ replace: id, value }),
    z.object({ remove: id }),
  ]);
  const edits = z.object({ at, edits: z.array(edit), step: id.optional() });
  return z.union([
    edits,
    z.object({ at, undo: id }),
    z.object({ at, redo: id }),
    z.object({ at, lost: z.literal(true) }),
    z.object({ at, upgrade: id, amends: z.array(edits) }),
  ]);
}

/** Whether an entry makes a step, or undoes or redoes one. */
export const isStep = (entry: Entry<unknown>): boolean =>
  'undo' in entry || 'redo' in entry || ('edits' in entry && entry.step !== undefined);

export const editsIn = <T>(entry: Entry<T>): readonly Edits<T>[] =>
  'edits' in entry ? [entry] : 'amends' in entry ? entry.amends : [];

/** An `Edit` whose new item has no id yet. Without `before` it goes at the end. */
export type Change<T> = { readonly add: T; readonly before?: number } | Exclude<Edit<T>, { add: number }>;

/** Gives each new item its id, counting up from `nextId`. */
export function numbered<T>(changes: readonly Change<T>[], nextId: number): Edit<T>[] {
  let id = nextId;
  return changes.map((change) => ('add' in change ? { add: id++, value: change.add, before: change.before } : change));
}

export interface Item<T> {
  readonly id: number;
  readonly value: T;
  /** When this value was written, as an ISO time. */
  readonly at: string;
  /** The step that wrote it, unless it is beyond undo. */
  readonly step: number | undefined;
  /** The values that corrections replaced, oldest first. */
  readonly earlier: readonly T[];
}

export class History<T> {
  readonly entries: Entry<T>[] = [];
  /** The steps that stand, oldest first. */
  readonly done: number[] = [];
  /** The steps that redo can bring back, the next one last. */
  readonly undone: number[] = [];
  lastId = 0;
  lastStep = 0;
  /** Rebuilt on demand after an undo or a redo, so that opening a journal folds it only once. */
  #items: Item<T>[] | undefined;

  constructor(entries: readonly Entry<T>[] = []) {
    for (const entry of entries) this.take(entry);
  }

  get items(): readonly Item<T>[] {
    if (!this.#items) {
      const standing = new Set(this.done);
      this.#items = [];
      for (const edits of this.entries.flatMap(editsIn)) {
        if (edits.step === undefined || standing.has(edits.step)) edit(this.#items, edits);
      }
    }
    return this.#items;
  }

  take(entry: Entry<T>): void {
    this.entries.push(entry);
    for (const { edits } of editsIn(entry)) {
      for (const change of edits) if ('add' in change) this.lastId = Math.max(this.lastId, change.add);
    }
    if ('undo' in entry) this.#move(entry.undo, this.done, this.undone);
    if ('redo' in entry) this.#move(entry.redo, this.undone, this.done);
    if ('amends' in entry) this.#items = undefined;
    if (!('edits' in entry)) return;
    if (entry.step !== undefined) {
      if (entry.step > this.lastStep || this.done.lastIndexOf(entry.step) < 0) this.done.push(entry.step);
      this.lastStep = Math.max(this.lastStep, entry.step);
      this.undone.length = 0;
    }
    if (this.#items) this.#items = edited(this.#items, entry);
  }

  #move(step: number, from: number[], to: number[]): void {
    if (!from.includes(step)) return;
    to.push(...from.splice(from.indexOf(step), 1));
    this.#items = undefined;
  }
}

/** A new list, which shares the items that the edits leave alone. */
export const edited = <T>(items: readonly Item<T>[], edits: Edits<T>): Item<T>[] => edit([...items], edits);

/** An edit of an item that is not there, because its line was lost, does nothing; an insertion goes to the end. */
function edit<T>(items: Item<T>[], { edits, at, step }: Edits<T>): Item<T>[] {
  const placeOf = (wanted?: number): number => (wanted ? items.findLastIndex((item) => item.id === wanted) : -1);
  for (const change of edits) {
    if ('add' in change) {
      const place = placeOf(change.before);
      items.splice(place < 0 ? items.length : place, 0, { id: change.add, value: change.value, at, step, earlier: [] });
      continue;
    }
    const place = placeOf('remove' in change ? change.remove : change.replace);
    const old = items[place];
    if (!old) continue;
    if ('remove' in change) items.splice(place, 1);
    else items[place] = { id: old.id, value: change.value, at, step, earlier: [...old.earlier, old.value] };
  }
  return items;
}
