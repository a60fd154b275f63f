import type { Table } from '../../../calibration/table.ts';
import { isAction } from '../../../game/event-kinds.ts';
import { tableOf } from '../../../game/files.ts';
import type { Game } from '../../../game/game.ts';
import type { Moment } from '../../../game/log-format.ts';
import type { Observation } from '../../../observations/observation.ts';
import { callIn, type Phase, type Report } from '../../../officiating/report.ts';
import type { Tap } from '../../../officiating/tap.ts';
import { Referee } from '../../../referee/referee.ts';
import { Refusal } from '../../../refusal.ts';
import { PlayWriter } from '../../../review/ruling/saved-observations.ts';
import { Analysis } from '../../analysis/analysis.ts';
import { NOTICEABLE_SECONDS } from '../../analysis/backlog.ts';
import type { Feed } from '../../camera/feed.ts';
import { explain } from '../../failure.ts';
import type { WatchView } from '../messages.ts';
import type { Screens } from '../screens.ts';
import { Display } from './display.ts';
import { FigureNumbers } from './figure-numbers.ts';

/** After a crash the referee starts again, more slowly each time in case the same picture is the cause. */
const RESTART_MS = [1000, 3000, 10_000, 30_000];
const GAUGE_MS = 500;
const BETWEEN_PLAYS: readonly Phase[] = ['set-up', 'dead-ball', 'lost'];

/** Whoever keeps the game. */
interface Scorer {
  readonly record: Game['record'];
  /** How far the referee has got. It comes ahead of the reports on that moment. */
  onSeen(moment: Moment): void;
  /** The referee has stopped, perhaps in mid-play. */
  onHalt(): void;
}

/** The referee at the table: it is fed the camera or the demo, and its calls are saved and then shown. */
export class LiveReferee {
  readonly display: Display;
  readonly #feed: Feed;
  readonly #game: Game;
  readonly #screens: Screens;
  readonly #scorer: Scorer;
  #run = new AbortController();
  #analysis: Analysis | undefined;
  #crashes = 0;
  #referee: Referee | undefined;
  /** These start afresh with the referee. */
  #numbers!: FigureNumbers;
  #observed!: PlayWriter;
  /** The newest entry that the referee has been told of. */
  #knownId = 0;

  constructor(feed: Feed, game: Game, screens: Screens, scorer: Scorer) {
    this.#feed = feed;
    this.#game = game;
    this.#screens = screens;
    this.#scorer = scorer;
    this.display = new Display(screens, this.#idleStatus);
  }

  start(): void {
    if (this.display.view.status !== 'off' || !['camera', 'demo'].includes(this.#game.setup.mode)) return;
    this.#crashes = 0;
    this.display.clear('starting');
    this.#begin();
  }

  async stop(): Promise<void> {
    await this.#halt(this.#idleStatus);
  }

  /** To be called when a person has changed the game. That also shows that it can be saved. */
  changed(): void {
    const fresh = this.#game.plays.at(-1)?.entries.filter(({ id }) => id > this.#knownId) ?? [];
    this.#knownId = this.#game.nextId - 1;
    // The frames that are waiting may show the very play that was entered. Any other change leaves their calls standing.
    if (this.#analysis && fresh.some(({ moment, events }) => !moment && events.some(isAction)))
      this.#referee?.tell({ enteredUntil: this.#analysis.latestTime });
    this.display.found();
    this.display.trouble('log', null);
  }

  tell(tap: Tap | { figure: number; number: string | null }): void {
    if (!this.#referee) throw new Refusal('The camera is not refereeing this game just now.');
    if (this.display.view.camera?.hasPicture === false && ('set' in tap || 'fumble' in tap))
      throw new Refusal('No figures are seen, because no picture is coming from the camera.');
    if ('number' in tap) {
      this.#numbers.give(tap.figure, tap.number);
      this.display.showNumbers(this.#numbers.worn);
    } else this.#referee.tell(tap);
  }

  useSetKey(usesSetKey: boolean): void {
    this.#referee?.tell({ setKey: usesSetKey });
    this.display.show({ usesSetKey });
  }

  /** To be called when a screen's wish for pictures may have changed. */
  checkScreens(): void {
    this.#analysis?.wantPreviews(this.#screens.wantPictures);
  }

  /** A demo is played once: a second showing would count its plays twice. */
  get #idleStatus(): WatchView['status'] {
    return this.#game.setup.mode === 'demo' && this.#game.plays.some(({ number }) => number) ? 'ended' : 'off';
  }

  async #begin(): Promise<void> {
    const { signal } = this.#run;
    try {
      const table = await tableOf(this.#game);
      if (!signal.aborted) this.#analyse(table);
    } catch (error) {
      if (signal.aborted) return;
      this.#halt('off');
      this.display.trouble('referee', `${explain(error).error} Play can go on by hand.`);
    }
  }

  #analyse(table: Table): void {
    const game = this.#game;
    const { setup } = game;
    const file = setup.recording && { path: this.#game.pathOf(setup.recording.file), paced: true };
    const log = {
      get state() {
        return game.state;
      },
      record: (report: Report) => this.#record(report),
    };
    this.#referee = new Referee(table, log, { unattended: file !== undefined });
    this.#numbers = new FigureNumbers(game);
    this.#observed = new PlayWriter(game);
    this.#knownId = game.nextId - 1;
    this.#analysis = new Analysis(
      { table, file },
      {
        onSeen: (moment, observations) => this.#seen(moment, observations),
        onPreview: (jpeg) => this.#screens.sendPicture(jpeg),
        onWarning: (text) => this.display.note(text),
        onEnd: () => this.#end(),
        onFail: (cause) => this.#crashed(cause),
      },
    );
    this.display.showTable(table);
    this.checkScreens();
    this.useSetKey(this.display.view.usesSetKey);
    if (!file) this.#feedFrames(this.#analysis);
  }

  #feedFrames(analysis: Analysis): void {
    // Whatever happened on the board before the first frame went unseen.
    let isFirst = true;
    const unsubscribe = this.#feed.subscribe({
      onChunk: (chunk) => {
        analysis.push(isFirst ? { ...chunk, afterLoss: true } : chunk);
        isFirst &&= !chunk.key;
      },
    });
    const gauge = setInterval(() => {
      const behind = Math.floor(analysis.secondsBehind);
      this.display.trouble(
        'behind',
        behind >= NOTICEABLE_SECONDS ? `The referee is ${behind} s behind the camera. Close other programs.` : null,
      );
    }, GAUGE_MS);
    this.#run.signal.addEventListener('abort', () => {
      unsubscribe();
      clearInterval(gauge);
    });
  }

  #halt(status: WatchView['status']): Promise<void> | undefined {
    const stopped = this.#analysis?.stop();
    this.#analysis = undefined;
    this.#run.abort();
    this.#run = new AbortController();
    this.#referee = undefined;
    this.display.clear(status);
    this.#scorer.onHalt();
    return stopped;
  }

  #end(): void {
    const { recording } = this.#game.setup;
    try {
      if (recording) this.#game.update({ recording: { ...recording, ruled: true } });
    } catch (error) {
      this.display.trouble('log', explain(error).error);
    }
    this.stop();
  }

  #crashed(cause: string): void {
    const canRestart = this.#game.setup.mode === 'camera';
    this.#halt(canRestart ? 'starting' : this.#idleStatus);
    this.display.trouble('referee', canRestart ? `${cause} It is starting again; call this play by hand.` : cause);
    if (!canRestart) return;
    const restart = setTimeout(() => this.#begin(), RESTART_MS[this.#crashes++] ?? RESTART_MS.at(-1));
    this.#run.signal.addEventListener('abort', () => clearTimeout(restart));
  }

  #seen(moment: Moment, observations: readonly Observation[]): void {
    const { display } = this;
    this.#scorer.onSeen(moment);
    if (display.view.status === 'starting') {
      display.trouble('referee', null);
      display.show({ status: 'watching' });
      if (this.#crashes > 0) display.note('The referee crashed and has started again. Check the last play.');
    }
    try {
      for (const observation of observations) {
        this.#observed.add(observation);
        this.#referee?.observe(observation);
      }
    } catch (error) {
      console.error(error);
      this.#crashed(`The referee stopped with an error (${(error as Error).message}).`);
    }
  }

  /** A call that cannot be saved is not in the game, and the referee goes on from the game as it is. */
  #record(report: Report): void {
    this.display.take(report);
    if (report.kind === 'phase') this.#analysis?.setBetweenPlays(BETWEEN_PLAYS.includes(report.phase));
    try {
      const saved = this.#scorer.record(report);
      if (saved) this.display.trouble('log', null);
      if (!saved || report.kind !== 'play-over') return;
      this.#numbers.credit(saved.play.id);
      this.#observed.save(saved.play);
    } catch (error) {
      this.display.trouble('log', explain(error).error);
      const call = callIn(report);
      if (call) this.display.note(`Not saved, so enter it by hand: ${call.seen}`);
    }
  }
}
