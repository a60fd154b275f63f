import { isDeepStrictEqual } from 'node:util';
import { rejudgeEntry } from '../../game/correct/plays.ts';
import type { Game } from '../../game/game.ts';
import type { Moment, TableOptions } from '../../game/log-format.ts';
import type { Entry } from '../../game/play.ts';
import type { Report } from '../../officiating/report.ts';
import { Refusal } from '../../refusal.ts';
import { describeState, type GameEvent } from '../../rules/index.ts';
import { snapRunSeconds } from '../../rules/prompts.ts';
import type { Context } from '../context.ts';
import { explain } from '../failure.ts';
import type { Socket } from '../socket.ts';
import { GameClock } from './clock/game-clock.ts';
import { Clips } from './footage/clips.ts';
import type { GameView } from './messages.ts';
import { Publisher } from './publisher.ts';
import { LiveReferee } from './referee/live-referee.ts';
import { Screens } from './screens.ts';
import { TableCamera } from './table-camera.ts';
import { announcement, gameView, withLeadIn } from './view.ts';

const USUAL_OPTIONS = { isRefereeOff: false, usesSetKey: false, setUpSeconds: 0 };

/** A game being played: its screens, its clock and its referee. Whatever a screen is shown has been saved first. */
export class Session {
  readonly game: Game;
  readonly screens = new Screens();
  readonly referee: LiveReferee;
  readonly clips: Clips;
  readonly camera: TableCamera;
  /** How far the referee has got. */
  lastSeen: Moment | undefined;
  readonly #context: Context;
  readonly #clock: GameClock;
  readonly #publisher = new Publisher(this.screens, () => this.view);
  readonly #releases: (() => void)[];
  #options: Required<TableOptions>;
  #snapRun: NodeJS.Timeout | undefined;

  constructor(context: Context, id: string) {
    const held = context.games.hold(id);
    this.#context = context;
    this.game = held.game;
    this.#options = { ...USUAL_OPTIONS, isFilmed: context.cameraSource !== undefined, ...this.game.setup.options };
    this.#clock = new GameClock(this.game, {
      onTick: () => this.#publisher.soon(),
      onWaited: (entry) => this.#announce(entry),
      onFail: (error) => this.screens.send({ kind: 'refused', error: explain(error).error }),
    });
    this.referee = new LiveReferee(context.feed, this.game, this.screens, {
      record: (report) => this.#record(report),
      onSeen: (moment) => {
        this.lastSeen = moment;
        this.#clock.see(moment.time);
      },
      onHalt: () => {
        this.#clock.hold(false);
        this.clips.reset();
      },
    });
    this.clips = new Clips(this.game, context.recorder, (cause) => this.referee.display.trouble('clips', cause));
    this.camera = new TableCamera(context.recorder, this.screens, this.referee.display, this.clips);
    this.referee.useSetKey(this.#options.usesSetKey);
    this.#releases = [
      this.game.onRevision(() => this.#publisher.soon()),
      context.games.onChange(id, () => this.referee.changed()),
      () => held[Symbol.dispose](),
    ];
    this.#clock.restart();
  }

  get view(): GameView {
    return gameView(this.game, this.#options, this.#clock.ticking);
  }

  get options(): TableOptions {
    return this.#options;
  }

  join(socket: Socket): void {
    this.screens.add(socket, [{ kind: 'game', game: this.view }, ...this.referee.display.greeting]);
  }

  checkSeen(revision: number): void {
    this.#publisher.checkSeen(revision, this.game.revision);
  }

  /** Options take effect even on a full disk, when turning the camera off may be just what is needed. */
  configure(change: TableOptions): void {
    const options = { ...this.#options, ...change };
    if (isDeepStrictEqual(options, this.#options)) return;
    this.#options = options;
    this.referee.useSetKey(options.usesSetKey);
    this.#publisher.soon();
    try {
      this.game.update({ options: { ...this.game.setup.options, ...change } });
    } catch (error) {
      this.referee.display.trouble('log', explain(error).error);
    }
  }

  enter(events: readonly GameEvent[]): void {
    const ran = this.#clock.settle(events);
    this.#announce(this.#change(() => this.game.enter([...ran, ...events])));
  }

  /** Times the board by hand. Its seconds are entered when it stops, or with the result if that comes first. */
  switchBoard(on: boolean): void {
    if (on === this.#clock.isOnByHand) return;
    if (on) {
      this.#clock.startByHand();
      const seconds = this.timeSnapRun();
      if (seconds) this.#snapRun = setTimeout(() => this.holdBoard(), seconds * 1000);
      return;
    }
    const ran = this.#clock.settle();
    if (ran.length > 0) this.#change(() => this.game.enter(ran));
    else this.#restartClock('off');
  }

  /** The play is over, and a person is working out its result. That takes no time off the clock. */
  holdBoard(): void {
    this.#clock.hold(true);
  }

  /** PUNT-3, FG-13: has the screens count the snap run down, if one is due, and returns its length. */
  timeSnapRun(agoSeconds = 0): number | undefined {
    const seconds = snapRunSeconds(this.game.state);
    if (seconds && agoSeconds < seconds) this.screens.send({ kind: 'snap-run', seconds, agoSeconds });
    return seconds;
  }

  answer(entryId: number, answer: number | readonly GameEvent[]): void {
    const given = typeof answer === 'number' ? answer : withLeadIn(this.game.entry(entryId), answer);
    this.#announce(this.#change(() => this.game.answer(entryId, given), entryId));
  }

  /** Goes on with a question's likeliest answer, and leaves it open. */
  postpone(entryId: number): void {
    const { question, call, moment } = this.game.entry(entryId);
    if (!question?.open || !moment) throw new Refusal('That question has already been answered.');
    if (question.assumed) return;
    const report = { kind: 'question', ...moment, question: { ...question, call, assumed: true } } as const;
    this.#change(() => rejudgeEntry(this.game, entryId, report));
    this.#announce(this.game.entry(entryId));
  }

  overrule(entryId: number, events: readonly GameEvent[], note?: string): void {
    const given = withLeadIn(this.game.entry(entryId), events);
    this.#announce(this.#change(() => this.game.overrule(entryId, given, note), entryId));
  }

  step(way: 'undo' | 'redo'): void {
    this.#change(() => this.game[way]());
    this.#say(`${way === 'undo' ? 'Undone' : 'Restored'}. ${describeState(this.game.state)}.`, true);
  }

  async close(): Promise<void> {
    await Promise.all([this.referee.stop(), this.clips.saved]);
    this.camera.setWanted(false);
    this.#clock.close();
    clearTimeout(this.#snapRun);
    for (const release of this.#releases) release();
  }

  /** A person's change ends the timing of the board, unless it `corrects` an entry of a play that is over. */
  #change<Result>(work: () => Result, corrects?: number): Result {
    const { game } = this;
    const isPast = corrects !== undefined && (!game.state.play || game.playOf(corrects) !== game.plays.at(-1));
    const result = this.#context.games.change(game.id, work);
    if (!isPast || this.#clock.ticking?.event !== 'board') this.#restartClock('off');
    return result;
  }

  #restartClock(board?: 'off'): void {
    clearTimeout(this.#snapRun);
    this.#clock.restart(board);
  }

  #record(given: Report): ReturnType<Game['record']> {
    if (given.kind === 'phase' && given.phase === 'board-on')
      this.timeSnapRun(Math.max(0, (this.#context.recorder.chunks.at(-1)?.time ?? 0) - given.time));
    const [first] = this.#clock.follow(given).map((report) => {
      const saved = this.game.record(report);
      if (!this.game.setup.recording) this.clips.follow(report, saved?.play.id);
      if (saved?.entry) this.#restartClock();
      if (saved?.entry) this.#announce(saved.entry);
      return saved;
    });
    return first;
  }

  #announce(entry: Entry): void {
    // A new call or a person's word makes whatever is still being said out of date.
    this.#say(announcement(entry), entry.by === 'person' || entry.call !== undefined);
  }

  #say(text: string, interrupts: boolean): void {
    this.#publisher.flush();
    if (text) this.screens.send({ kind: 'announce', text, interrupts });
  }
}
