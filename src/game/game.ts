import { basename, resolve } from 'node:path';
import { type Change, Journal } from '../journal/journal.ts';
import type { Report } from '../officiating/report.ts';
import { Refusal } from '../refusal.ts';
import { type GameEvent, type GameState, newGame } from '../rules/index.ts';
import { betweenPlays } from '../rules/sequence.ts';
import { cameraEntry, madeIn, madeWithin, personEntry } from './entries.ts';
import { Filming } from './filming.ts';
import type { Cast, Clip, Setup, SetupInput, Stored, StoredEntry } from './log-format.ts';
import { GAME_LOG, setupSchema } from './log-format.ts';
import { playFor, playJustOver, questionSettledBy, undoingOf } from './placing.ts';
import type { Entry, GameRecord, Play } from './play.ts';
import { type Count, isBlank, recount } from './recount.ts';

export function parseSetup(input: SetupInput): Extract<Stored, { kind: 'setup' }> {
  const { data, error } = setupSchema.safeParse(input);
  if (data) return { kind: 'setup', ...data };
  throw new Refusal(`Check ${error.issues[0]!.path.join(' ')}: ${error.issues[0]!.message}.`);
}

interface Opening {
  readonly stored: Stored | undefined;
  readonly setup: Setup;
  readonly start: GameState;
}

/** A game and its log. A method that changes it returns only once the change is on the disk. */
export class Game implements GameRecord, Disposable {
  readonly id: string;
  readonly folder: string;
  readonly #journal: Journal<Stored>;
  #opened?: Opening;
  #count?: Count;
  readonly #filming = new Filming();

  /** `GameStore` makes and opens saved games. */
  constructor(folder: string, journal: Journal<Stored>) {
    this.id = basename(folder);
    this.folder = folder;
    this.#journal = journal;
  }

  /** A game that is not saved. */
  static inMemory(setup: SetupInput = {}): Game {
    return new Game('unsaved', Journal.inMemory(GAME_LOG, [parseSetup(setup)]));
  }

  get #opening(): Opening {
    const stored = this.#journal.items.findLast(({ value }) => value.kind === 'setup')?.value;
    if (!this.#opened || this.#opened.stored !== stored) {
      const setup = setupSchema.parse(stored ?? {});
      const start = newGame(setup.settings, { home: setup.teams.home.name, away: setup.teams.away.name });
      this.#opened = { stored, setup, start };
    }
    return this.#opened;
  }

  get #all(): readonly Play[] {
    const { items } = this.#journal;
    if (this.#count?.items !== items) this.#count = recount(this.#opening.start, items, this.#count);
    return this.#count.plays;
  }

  get setup(): Setup {
    return this.#opening.setup;
  }

  get started(): string {
    return this.#journal.entries[0]?.at ?? new Date(0).toISOString();
  }

  get state(): GameState {
    return this.#all.at(-1)?.after ?? this.#opening.start;
  }

  get plays(): Play[] {
    return this.#all.filter((play) => !isBlank(play));
  }

  /** The plays that a correction has left wholly or partly uncounted, or unfinished. */
  get misfits(): Play[] {
    return this.plays.filter((play) => play.misfit);
  }

  /** The entries whose questions are unanswered, oldest first. */
  get questions(): Entry[] {
    return this.plays.flatMap((play) => play.entries.filter((entry) => entry.question?.open));
  }

  /** Rises with every change, an undo too. */
  get revision(): number {
    return this.#journal.entries.length;
  }

  get canUndo(): boolean {
    return this.#journal.canUndo;
  }

  get canRedo(): boolean {
    return this.#journal.canRedo;
  }

  /** True if the log's last line was incomplete, as after a crash, and was left out. */
  get torn(): boolean {
    return this.#journal.torn;
  }

  play(id: number): Play {
    const play = this.#all.find((other) => other.id === id);
    if (!play) throw new Refusal('That play is no longer in the game; it may have been undone or removed.');
    return play;
  }

  playOf(entryId: number): Play {
    const play = this.#all.findLast(({ entries }) => entries.some(({ id }) => id === entryId));
    if (!play) throw new Refusal('That call is no longer in the game; it may have been undone or removed.');
    return play;
  }

  entry(id: number): Entry {
    return this.playOf(id).entries.find((entry) => entry.id === id)!;
  }

  /** Where a file that the game names is: a clip, a calibration or its recording. */
  pathOf(file: string): string {
    return resolve(this.folder, file);
  }

  /** Takes any of the referee's reports. Returns what it saved: an entry and its play, or the play that is over. */
  record(report: Report): { play: Play; entry?: Entry } | undefined {
    const filmed = this.#filming.see(report);
    if (filmed) {
      const play = playJustOver(this.#all)?.id ?? this.#journal.append({ kind: 'play' }, 'never');
      const footage = { ...filmed, calibration: this.setup.calibration };
      this.#journal.append({ kind: 'footage', play, footage }, 'never');
      return { play: this.play(play) };
    }
    const made = cameraEntry(report);
    const entry = made && this.#add(made);
    return entry && { play: this.playOf(entry.id), entry };
  }

  /** Takes a person's events, all or none, as one step. */
  enter(events: readonly GameEvent[], note?: string): Entry {
    if (events.length === 0) throw new Refusal('There is nothing to enter.');
    const question = questionSettledBy(
      this.#all.findLast((play) => !isBlank(play)),
      events,
    );
    return question ? this.answer(question, events, note) : this.#add(personEntry(events, note));
  }

  /** Settles a question, with the index of one of its answers or with other events. None dismisses it. */
  answer(entryId: number, answer: number | readonly GameEvent[], note?: string): Entry {
    const { question } = this.entry(entryId);
    if (!question?.open) throw new Refusal('That question has already been answered.');
    const events = typeof answer === 'number' ? question.answers[answer]?.events : answer;
    if (!events) throw new Refusal('That is not one of the answers.');
    return this.overrule(entryId, events, note);
  }

  /** Puts a person's events in place of any entry's. What follows is counted again: see `misfits`. */
  overrule(entryId: number, events: readonly GameEvent[], note?: string): Entry {
    this.correct([{ replace: entryId, value: madeWithin(this.playOf(entryId), personEntry(events, note), entryId) }]);
    return this.entry(entryId);
  }

  undo(): void {
    this.#journal.undo();
  }

  redo(): void {
    this.#journal.redo();
  }

  /** Changes the teams, the settings or the rest of the set-up, for the whole game. Undo leaves this alone. */
  update(changes: SetupInput): void {
    this.#journal.append(parseSetup({ ...this.setup, ...changes }), 'never');
  }

  /** Names a play's clip, or with `null` says that it is gone. `files.ts` has the ways to call this. */
  setClip(playId: number, clip: Clip | null): void {
    this.#journal.append({ kind: 'clip', play: playId, clip }, 'never');
  }

  /** Credits a play to jersey numbers. Undo leaves this alone. */
  setCast(playId: number, cast: Cast): void {
    this.#journal.append({ kind: 'cast', play: this.play(playId).id, cast }, 'never');
  }

  /** For `corrections.ts`: makes the changes as one step, and returns the misfits. */
  correct(changes: readonly Change<Stored>[]): Play[] {
    this.#journal.change(changes);
    return this.misfits;
  }

  /** The id that the first item added by the next change will have. */
  get nextId(): number {
    return this.#journal.nextId;
  }

  /** What an item has to be put before, to be the last of a play. */
  headingAfter(playId: number): number | undefined {
    return this.#all[this.#all.findLastIndex(({ id }) => id === playId) + 1]?.id;
  }

  /** Calls `listener` each time the revision rises, which one method may make it do twice. Returns what stops it. */
  onRevision(listener: () => void): () => void {
    return this.#journal.onWrite(listener);
  }

  toJSON(): GameRecord {
    return { id: this.id, started: this.started, setup: this.setup, plays: this.plays, state: this.state };
  }

  close(): void {
    this.#journal.close();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  #add(entry: StoredEntry): Entry {
    const play = playFor(this.#all, entry);
    const add = play?.entries.length ? madeWithin(play, entry) : madeIn(betweenPlays(this.state), entry);
    // In a recording, undo is for the reviewer's changes; the camera's calls are overruled instead.
    const lasting = entry.by === 'camera' && this.setup.mode === 'recording';
    const undoing = lasting ? 'never' : undoingOf(add, this.#journal.items, this.#journal.lastStep);
    // A heading is beyond undo, so that the play's footage outlasts an undone call.
    if (!play) this.#journal.append({ kind: 'play' }, 'never');
    const [id] = this.#journal.change([{ add, before: play && this.headingAfter(play.id) }], undoing);
    return this.entry(id!);
  }
}
