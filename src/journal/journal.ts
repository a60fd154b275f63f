import { existsSync, readFileSync } from 'node:fs';
import { Refusal } from '../refusal.ts';
import { onDisk, writeWhole } from './disk.ts';
import { type Edit, type Entry, History, type Item } from './history.ts';
import { type Format, makeHeader, makeLine, parseLines, soundEntries } from './lines.ts';
import { lock } from './lock.ts';
import { Writer } from './writer.ts';

/** An `Edit` whose new item has no id yet. Without `before` it goes at the end. */
export type Change<T> = { readonly add: T; readonly before?: number } | Exclude<Edit<T>, { add: number }>;

/** How undo treats a change: as a step of its own, as part of the last step, or not at all. */
export type Undoing = 'alone' | 'with-last' | 'never';

type Sink = Pick<Writer, 'append' | 'close'>;

const closed = (why: string): Sink => ({
  append() {
    throw new Error(`The journal ${why}.`);
  },
  close() {},
});

/**
 * A list of values kept as an append-only log. Undo, redo and corrections are new entries, so nothing once written
 * is lost. A method that changes the list returns only when the change is on the disk.
 */
export class Journal<T> implements Disposable {
  readonly #format: Format<T>;
  readonly #history = new History<T>();
  readonly #listeners = new Set<() => void>();
  #sink: Sink;
  /** True if the last line was incomplete, as after a crash, and was left out. */
  readonly torn: boolean;

  private constructor(format: Format<T>, entries: readonly Entry<T>[], sink: Sink, torn = false) {
    this.#format = format;
    this.#sink = sink;
    this.torn = torn;
    for (const entry of entries) this.#history.take(entry);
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
    return onDisk(`open ${path}`, () => {
      const unlock = lock(path);
      try {
        const bytes = readFileSync(path);
        const parsed = parseLines(bytes, format, path);
        const entries = soundEntries(parsed, path);
        const writer = new Writer(path, parsed.soundBytes);
        if (bytes.at(parsed.soundBytes - 1) !== '\n'.charCodeAt(0)) writer.append('\n');
        const close = (): void => {
          writer.close();
          unlock();
        };
        const torn = parsed.soundBytes < bytes.length;
        return new Journal(format, entries, { append: (text) => writer.append(text), close }, torn);
      } catch (error) {
        unlock();
        throw error;
      }
    });
  }

  /** The journal as it is now, even while another process writes it. It takes no changes. */
  static read<T>(path: string, format: Format<T>): Journal<T> {
    const bytes = onDisk(`read ${path}`, () => readFileSync(path));
    const parsed = parseLines(bytes, format, path);
    const torn = parsed.soundBytes < bytes.length;
    return new Journal(format, soundEntries(parsed, path), closed('was opened only to be read'), torn);
  }

  static inMemory<T>(format: Format<T>, first: readonly T[] = []): Journal<T> {
    const journal = new Journal(format, [], { append() {}, close() {} });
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
    let id = this.#history.lastId;
    const edits = changes.map((change): Edit<T> => {
      const named = 'add' in change ? change.before : 'remove' in change ? change.remove : change.replace;
      if (named !== undefined && !this.items.some((item) => item.id === named)) {
        throw new Refusal(`There is no entry ${named}; it may have been undone or removed.`);
      }
      if ('add' in change) return { add: ++id, value: this.#asStored(change.add), before: change.before };
      return 'remove' in change ? change : { replace: change.replace, value: this.#asStored(change.value) };
    });
    const step = (undoing === 'with-last' && this.lastStep) || this.#history.lastStep + 1;
    this.#write({ at: now(), step: undoing === 'never' ? undefined : step, edits });
    return edits.flatMap((edit) => ('add' in edit ? [edit.add] : []));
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

  #write(entry: Entry<T>): void {
    this.#sink.append(makeLine(this.entries.length + 2, entry));
    this.#history.take(entry);
    for (const listener of this.#listeners) listener();
  }
}

const now = (): string => new Date().toISOString();
