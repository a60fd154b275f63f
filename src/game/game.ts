import { basename, resolve } from 'node:path';
import { type Edit, isStep } from '../journal/history.ts';
import { type Change, Journal, type Undoing } from '../journal/journal.ts';
import type { Report } from '../officiating/report.ts';
import { Refusal } from '../refusal.ts';
import type { GameEvent, GameState } from '../rules/index.ts';
import { betweenPlays } from '../rules/sequence.ts';
import { castBasis } from './cast.ts';
import { withConsequences } from './correct/consequences.ts';
import type { Later } from './correct/later-plays.ts';
import { resultNotes } from './count/approval.ts';
import { type Count, recount } from './count/recount.ts';
import { resultFlag } from './count/result.ts';
import { cameraEntry, madeIn, madeWithin, personEntry } from './entries.ts';
import { Filming } from './filming.ts';
import { GAME_LOG } from './game-log.ts';
import type { Cast, Clip, Footage, Setup, SetupInput, Stored, StoredEntry } from './log-format.ts';
import { setupSchema } from './log-format.ts';
import { playFor, playJustOver, questionSettledBy, undoingOf } from './placing.ts';
import { type Entry, type GameRecord, isBlank, type Play, type ResultNote } from './play.ts';
import { revisionOf } from './revision.ts';

export function parseSetup(input: SetupInput): Extract<Stored, { kind: 'setup' }> {
  const { data, error } = setupSchema.safeParse(input);
  if (data) return { kind: 'setup', ...data };
  const { path, message } = error.issues[0]!;
  const isForPeople = message.endsWith('.');
  const cause = isForPeople ? message[0]!.toLowerCase() + message.slice(1) : `check ${path.join(' ')}. ${message}.`;
  throw new Refusal(`The game cannot be set up like that: ${cause}`);
}

/** How a correction is made: what becomes of the later plays, and whether it is a step of undo by itself. */
export interface Correcting {
  readonly later?: Later;
  readonly undoing?: Undoing;
}

/** A game and its log. A method that changes it returns only once the change is on the disk. */
export class Game implements GameRecord, Disposable {
  readonly id: string;
  readonly folder: string;
  readonly #journal: Journal<Stored>;
  #known?: Count;
  /** In a draft, what its corrections do to the later plays. */
  #later?: Later;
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

  /** The log's items and what they add up to. */
  get count(): Count {
    this.#known = recount(this.#journal.items, this.#known);
    return this.#known;
  }

  get #all(): readonly Play[] {
    return this.count.plays;
  }

  get setup(): Setup {
    return this.count.opening.setup;
  }

  get started(): string {
    return this.#journal.entries[0]?.at ?? new Date(0).toISOString();
  }

  /** The same for every copy of a game, even once its teams are renamed. */
  get origin(): string {
    const first = this.#journal.items.find(({ value }) => value.kind === 'setup')?.value as Setup | undefined;
    return JSON.stringify([this.started, first?.teams.home.name, first?.teams.away.name]);
  }

  /** When a step was last made, undone or redone, a player credited or the result approved. */
  get changed(): string {
    const isNoted = (edit: Edit<Stored>): boolean =>
      'value' in edit && ['cast', 'jersey', 'approval'].includes(edit.value.kind);
    const last = this.#journal.entries.findLast(
      (line) => isStep(line) || ('edits' in line && line.edits.some(isNoted)),
    );
    return last?.at ?? this.started;
  }

  get state(): GameState {
    return this.count.state;
  }

  get resultFlag(): string | undefined {
    return resultFlag(this.count);
  }

  get resultNotes(): ResultNote[] {
    return resultNotes(this.#journal.entries);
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
    if (filmed) return { play: this.#film(filmed) };
    if (report.kind === 'revision') return this.#revise(report);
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

  /** Puts a person's events in place of any entry's. Its note stays, unless another is given. */
  overrule(entryId: number, events: readonly GameEvent[], note = this.entry(entryId).note): Entry {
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

  /** Says which stretch of video shows a play. Undo leaves this alone. */
  setFootage(playId: number, footage: Footage): void {
    this.#journal.append({ kind: 'footage', play: playId, footage }, 'never');
  }

  /** Logs an approval, or a figure's number. Undo leaves these alone. */
  note(item: Extract<Stored, { kind: 'approval' | 'jersey' }>): void {
    this.#journal.append(item, 'never');
  }

  /** Credits a play to jersey numbers. Undo leaves this alone. */
  setCast(playId: number, cast: Cast): void {
    this.#journal.append({ kind: 'cast', play: playId, cast, given: castBasis(this.play(playId)) }, 'never');
  }

  /** For `correct/`: makes the changes and their consequences as one step, and returns the misfits. */
  correct(changes: readonly Change<Stored>[], { later = this.#later, undoing }: Correcting = {}): Play[] {
    this.#journal.change(withConsequences(this.count, changes, this.nextId, later), undoing);
    return this.misfits;
  }

  /** A copy in memory, on which to see what corrections would do. */
  draft(later?: Later): Game {
    const draft = new Game(this.folder, this.#journal.draft());
    draft.#later = later;
    return draft;
  }

  /** Makes every correction that was made to a draft of the game as it now is, as one step. */
  adopt(draft: Game): void {
    this.#journal.adopt(draft.#journal);
  }

  /** Reads the log again if another program, such as a sync tool, has changed it. */
  refresh(): boolean {
    return this.#journal.refresh();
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
    const { id, started, setup, plays, state, resultFlag, resultNotes } = this;
    return { id, started, setup, plays, state, resultFlag, resultNotes };
  }

  close(): void {
    this.#journal.close();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  /** A play that turns out to go on is filmed again, from the same start. */
  #film(filmed: Footage): Play {
    const last = this.#all.findLast(({ footage }) => footage);
    const isAgain = last?.footage?.from.time === filmed.from.time && last.footage.to.time < filmed.to.time;
    const play = (isAgain ? last : playJustOver(this.#all))?.id ?? this.#journal.append({ kind: 'play' }, 'never');
    const notes = [...new Set([...(isAgain ? last.footage!.notes : []), ...filmed.notes])];
    this.setFootage(play, { ...filmed, notes, calibration: this.setup.calibration });
    return this.play(play);
  }

  #revise(report: Extract<Report, { kind: 'revision' }>): { play: Play; entry?: Entry } | undefined {
    const revision = revisionOf(this.#all, report, (id) => this.headingAfter(id));
    if (!revision || revision.changes.length === 0) return undefined;
    const added = this.#journal.change(revision.changes, this.setup.mode === 'recording' ? 'never' : 'alone');
    const play = this.play(revision.play.id);
    return { play, entry: play.entries.findLast(({ id }) => added.includes(id)) };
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
