import type { Table } from '../../calibration/table.ts';
import { tableOf } from '../../game/files.ts';
import type { Game } from '../../game/game.ts';
import type { Moment } from '../../game/log-format.ts';
import type { Tap } from '../../officiating/referee.ts';
import type { Phase, Report } from '../../officiating/report.ts';
import { Refusal } from '../../refusal.ts';
import { Analysis } from '../analysis/analysis.ts';
import type { Context } from '../context.ts';
import { explain } from '../failure.ts';
import { Clips } from './clips.ts';
import type { Scene, ToScreen, WatchView } from './messages.ts';
import type { Screens } from './screens.ts';

/** After a crash the referee starts again, more slowly each time in case the same picture is the cause. */
const RESTART_MS = [1000, 3000, 10_000, 30_000];
/** Start-up and a close look at a throw each put it a little behind. Past this, the players would notice. */
const NOTICEABLE_SECONDS = 2;
const GAUGE_MS = 500;

type Trouble = 'camera' | 'referee' | 'behind' | 'log' | 'clips';

/** The referee at the table: it is fed the camera or the demo, and what it reports is saved and then shown. */
export class Watch {
  readonly clips: Clips;
  readonly #context: Context;
  readonly #game: Game;
  readonly #screens: Screens;
  readonly #record: Game['record'];
  readonly #troubles = new Map<Trouble, string>();
  #run: AbortController | undefined;
  #analysis: Analysis | undefined;
  #status: WatchView['status'];
  #phase: Phase | undefined;
  #offer: WatchView['offer'];
  #scene: Scene | undefined;
  #notes: string[] = [];
  #usesSetKey = false;
  #crashes = 0;
  #shown = '';

  constructor(context: Context, game: Game, screens: Screens, record: Game['record']) {
    this.#context = context;
    this.#game = game;
    this.#screens = screens;
    this.#record = record;
    this.#status = this.#idleStatus;
    this.clips = new Clips(game, (cause) => this.#trouble('clips', cause));
  }

  get greeting(): ToScreen[] {
    const scene = this.#scene ? [{ kind: 'scene', scene: this.#scene } as const] : [];
    return [{ kind: 'watch', watch: this.#view }, ...scene];
  }

  start(): void {
    if (this.#status !== 'off' || !['camera', 'demo'].includes(this.#game.setup.mode)) return;
    this.#crashes = 0;
    this.#begin();
  }

  async stop(): Promise<void> {
    const stopped = this.#halt(this.#idleStatus);
    this.#troubles.clear();
    this.#show();
    await Promise.all([stopped, this.clips.saved]);
  }

  brief(): void {
    this.#analysis?.brief(this.#game.state);
    this.#trouble('log', null);
  }

  tell(tap: Tap): void {
    if (!this.#analysis) throw new Refusal('The camera is not refereeing this game just now.');
    this.#analysis.tell(tap);
  }

  useSetKey(uses: boolean): void {
    this.#usesSetKey = uses;
    this.#analysis?.tell({ setKey: uses });
    this.#show();
  }

  /** To be called when a screen's wish for pictures may have changed. */
  checkScreens(): void {
    this.#analysis?.wantPreviews(this.#screens.wantPictures);
  }

  /** A demo is played once: a second showing would count its plays twice. */
  get #idleStatus(): WatchView['status'] {
    return this.#game.setup.mode === 'demo' && this.#game.plays.some(({ number }) => number) ? 'ended' : 'off';
  }

  get #view(): WatchView {
    const fps = this.#game.setup.mode === 'camera' && this.#analysis ? Math.round(this.#context.feed.fps) : 0;
    const troubles = [...this.#troubles.values()];
    return {
      status: this.#status,
      phase: this.#phase,
      offer: this.#offer,
      troubles,
      notes: this.#notes,
      fps,
      usesSetKey: this.#usesSetKey,
    };
  }

  async #begin(): Promise<void> {
    this.#run = new AbortController();
    const { signal } = this.#run;
    this.#status = 'starting';
    this.#show();
    try {
      const table = await tableOf(this.#game);
      if (!signal.aborted) this.#analyse(table, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#halt('off');
      this.#trouble('referee', `${explain(error).error} Play can go on by hand.`);
    }
  }

  #analyse(table: Table, signal: AbortSignal): void {
    const { state, setup } = this.#game;
    const file = setup.recording && { path: this.#game.pathOf(setup.recording.file), paced: true };
    const analysis = new Analysis(
      { table, state, file, unattended: file !== undefined },
      {
        onSent: (chunk) => this.clips.tape.add(chunk),
        onSeen: (moment, reports, isStale) => this.#seen(moment, reports, isStale),
        onPreview: (jpeg) => this.#screens.sendPicture(jpeg),
        onWarning: (text) => this.#note(text),
        onEnd: () => this.stop(),
        onFail: (cause) => this.#crashed(cause),
      },
    );
    this.#analysis = analysis;
    this.#scene = { field: table.field, camera: table.camera, figures: [] };
    this.#screens.send({ kind: 'scene', scene: this.#scene });
    this.checkScreens();
    if (this.#usesSetKey) this.useSetKey(true);
    if (file) return;

    // Whatever happened on the board before this first frame went unseen.
    let isFirst = true;
    const unsubscribe = this.#context.feed.subscribe({
      onChunk: (chunk) => {
        analysis.push(isFirst ? { ...chunk, afterLoss: true } : chunk);
        isFirst &&= !chunk.key;
      },
      onTrouble: (cause) => this.#trouble('camera', cause),
    });
    const gauge = setInterval(() => {
      const behind = Math.floor(analysis.secondsBehind);
      this.#trouble('behind', behind >= NOTICEABLE_SECONDS ? `The referee is ${behind} s behind the camera.` : null);
    }, GAUGE_MS);
    signal.addEventListener('abort', () => {
      unsubscribe();
      clearInterval(gauge);
    });
  }

  #halt(status: WatchView['status']): Promise<void> | undefined {
    const stopped = this.#analysis?.stop();
    this.#run?.abort();
    this.clips.reset();
    this.#analysis = this.#phase = this.#offer = undefined;
    this.#status = status;
    return stopped;
  }

  #crashed(cause: string): void {
    const canRestart = this.#game.setup.mode === 'camera';
    this.#halt(canRestart ? 'starting' : this.#idleStatus);
    this.#trouble('referee', canRestart ? `${cause} It is starting again; call this play by hand.` : cause);
    if (!canRestart) return;
    const restart = setTimeout(() => this.#begin(), RESTART_MS[this.#crashes++] ?? RESTART_MS.at(-1));
    this.#run = new AbortController();
    this.#run.signal.addEventListener('abort', () => clearTimeout(restart));
  }

  #seen(moment: Moment, reports: readonly Report[], isStale: boolean): void {
    this.clips.seen(moment, this.#phase);
    if (this.#status === 'starting') {
      this.#status = 'watching';
      // The cause of a crash stays on show after the quick recovery from it.
      if (this.#troubles.delete('referee') && this.#crashes > 0)
        this.#note('The referee crashed and has started again.');
      this.#show();
    }
    for (const report of reports) {
      const isEntry = report.kind === 'call' || report.kind === 'events' || report.kind === 'question';
      if (!isStale || !isEntry) this.#take(report);
      else if (report.kind !== 'events')
        this.#note('The camera made a call just as the game was changed by hand. It was not counted.');
    }
  }

  #take(report: Report): void {
    if (report.kind === 'whistle') this.#screens.send({ kind: 'whistle' });
    if (report.kind === 'note') this.#note(report.text);
    if (report.kind === 'phase') {
      this.#phase = report.phase;
      this.#offer = report.offer;
      this.#show();
    }
    if (report.kind === 'figures' && this.#scene) {
      this.#scene = {
        field: this.#scene.field,
        camera: report.camera,
        figures: report.figures,
        carrier: report.carrier,
      };
      this.#screens.send({ kind: 'scene', scene: this.#scene });
    }
    try {
      const saved = this.#record(report);
      if (!saved) return;
      this.#trouble('log', null);
      this.clips.follow(report, saved.play.id);
      if (saved.entry?.setAside) this.brief();
      if (report.kind === 'play-over') this.#notes = [];
    } catch (error) {
      // The referee must not go on from a call that the game does not have.
      this.brief();
      const lost = report.kind === 'call' ? `Not saved: “${report.call.seen}” ` : '';
      this.#trouble('log', `${lost}${explain(error).error}`);
    }
  }

  #note(text: string): void {
    this.#notes = [...this.#notes.filter((note) => note !== text), text].slice(-3);
    this.#show();
  }

  #trouble(kind: Trouble, cause: string | null): void {
    if (cause) this.#troubles.set(kind, cause);
    else this.#troubles.delete(kind);
    this.#show();
  }

  #show(): void {
    const watch = this.#view;
    if (JSON.stringify(watch) !== this.#shown) this.#screens.send({ kind: 'watch', watch });
    this.#shown = JSON.stringify(watch);
  }
}
