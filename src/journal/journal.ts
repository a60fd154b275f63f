import { existsSync } from 'node:fs';
import { Refusal } from '../refusal.ts';
import { writeWhole } from './disk.ts';
import { type Change, type Edit, type Entry, editsIn, History, type Item, numbered } from './history.ts';
import { JournalFile, readJournal } from './journal-file.ts';
import { type Format, makeHeader, makeLine } from './lines.ts';

export type { Change };

/** How undo treats a change: as a step of its own, as part of the last step, or not at all. */
export type Undoing = 'alone' | 'with-last' | 'never';

/** Where a journal's entries go. */
type Sink<T> = Pick<JournalFile<T>, 'append' | 'reread' | 'close'>;

const nowhere = { append() {}, reread: () => undefined, close() {} };

const closed = (why: string) => ({
  ...nowhere,
  append() {
    throw new Error(`The journal ${why}.`);
  },
});

/**
 * A list of values kept as an append-only log. Undo, redo and corrections are new entries, so nothing once written
 * is lost. A method that changes the list returns only when the change is on the disk.
 */
export class Journal<T> implements Disposable {
  readonly #format: Format<T>;
  readonly #listeners = new Set<() => void>();
  #history: History<T>;
  #sink: Sink<T>;
  /** True if the last line was incomplete, as after a crash, and was left out. */
  readonly torn: boolean;

  private constructor(format: Format<T>, entries: readonly Entry<T>[], sink: Sink<T>, torn = false) {
    this.#format = format;
    this.#history = new History(entries);
    this.#sink = sink;
    this.torn = torn;
  }

  /** Makes the file and its folder, and opens it. The `first` values are beyond undo. */
  static create<T>(path: string, format: Format<T>, first: readonly T[] = []): Journal<T> {
    if (existsSync(path)) throw new Refusal(`${path} already exists.`);
    const draft = Journal.inMemory(format, first);
    writeWhole(path, makeHeader(format) + draft.entries.map((entry, i) => makeLine(i + 2, entry)).join(''));
    return Journal.open(path, format);
  }

  /** Opens a journal to write it. Nobody else can until it is closed or this process ends. */
  static open<T>(path: string, format: Format<T>): Journal<T> {
    const file = new JournalFile(path, format);
    return new Journal(format, file.contents.entries, file, file.contents.torn);
  }

  /** The journal as it is now, even while another process writes it. It takes no changes. */
  static read<T>(path: string, format: Format<T>): Journal<T> {
    const { entries, torn } = readJournal(path, format);
    return new Journal(format, entries, closed('was opened only to be read'), torn);
  }

  static inMemory<T>(format: Format<T>, first: readonly T[] = []): Journal<T> {
    const journal = new Journal(format, [], nowhere);
    for (const value of first) journal.append(value, 'never');
    return journal;
  }

  /** The list as it stands. */
  get items(): readonly Item<T>[] {
    return this.#history.items;
  }

  /** Everything ever written, in order. */
  get entries(): readonly Entry<T>[] {
    return this.#history.entries;
  }

  /** The step that `undo` would take back. */
  get lastStep(): number | undefined {
    return this.#history.done.at(-1);
  }

  /** The id that the next item added will have. */
  get nextId(): number {
    return this.#history.lastId + 1;
  }

  get canUndo(): boolean {
    return this.#history.done.length > 0;
  }

  get canRedo(): boolean {
    return this.#history.undone.length > 0;
  }

  /** Adds a value at the end and returns its id. */
  append(value: T, undoing: Undoing = 'alone'): number {
    return this.change([{ add: value }], undoing)[0]!;
  }

  /** Adds, corrects and removes items in one entry: all of it happens or none. Returns the ids of those added. */
  change(changes: readonly Change<T>[], undoing: Undoing = 'alone'): number[] {
    const asStored = (change: Change<T>): Change<T> => {
      const named = 'add' in change ? change.before : 'remove' in change ? change.remove : change.replace;
      if (named !== undefined && !this.items.some((item) => item.id === named)) {
        throw new Refusal(`There is no entry ${named}; it may have been undone or removed.`);
      }
      if ('add' in change) return { ...change, add: this.#asStored(change.add) };
      return 'remove' in change ? change : { ...change, value: this.#asStored(change.value) };
    };
    const edits = numbered(changes.map(asStored), this.nextId);
    this.#edit(edits, undoing);
    return edits.flatMap((edit) => ('add' in edit ? [edit.add] : []));
  }

  /** A copy in memory, on which to try changes. */
  draft(): Journal<T> {
    return new Journal(this.#format, this.entries, nowhere);
  }

  /** Makes all the changes made to a draft, in one entry. This journal must not have changed since it was drafted. */
  adopt(draft: Journal<T>): void {
    const { length } = this.entries;
    if (draft.entries[length - 1] !== this.entries.at(-1)) throw new Error('The journal has changed since the draft.');
    const edits = draft.entries.slice(length).flatMap((entry) => editsIn(entry).flatMap(({ edits }) => edits));
    if (edits.length > 0) this.#edit(edits, 'alone');
  }

  undo(): void {
    if (!this.lastStep) throw new Refusal('There is nothing to undo.');
    this.#write({ at: now(), undo: this.lastStep });
  }

  redo(): void {
    const step = this.#history.undone.at(-1);
    if (!step) throw new Refusal('There is nothing to redo.');
    this.#write({ at: now(), redo: step });
  }

  /** Reads the file again if another program has changed it, and says whether it had. */
  refresh(): boolean {
    const entries = this.#sink.reread();
    if (!entries) return false;
    this.#history = new History(entries);
    for (const listener of this.#listeners) listener();
    return true;
  }

  /** Calls `listener` after each entry is written. Returns the function that stops. */
  onWrite(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#sink.close();
    this.#sink = closed('is closed');
  }

  [Symbol.dispose](): void {
    this.close();
  }

  /** A value as it will be read back, so that nothing is written that could not be opened again. */
  #asStored(value: T): T {
    return this.#format.value.parse(JSON.parse(JSON.stringify(value)));
  }

  #edit(edits: readonly Edit<T>[], undoing: Undoing): void {
    const step = (undoing === 'with-last' && this.lastStep) || this.#history.lastStep + 1;
    this.#write({ at: now(), step: undoing === 'never' ? undefined : step, edits });
  }

  #write(entry: Entry<T>): void {
    if (this.refresh()) {
      throw new Refusal('The log was changed by another program, and has been read again. Check it, then try again.');
    }
    this.#sink.append(this.entries.length + 2, entry);
    this.#history.take(entry);
    for (const listener of this.#listeners) listener();
  }
}

const now = (): string => new Date().toISOString();
