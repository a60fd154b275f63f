import type { Measurements } from '../../calibration/measurements.ts';
import type { Table } from '../../calibration/table.ts';
import type { Point } from '../../calibration/units.ts';
import { forgetUntouched, rejudgePlay } from '../../game/correct/plays.ts';
import { tableOf, useTable } from '../../game/files.ts';
import type { Game } from '../../game/game.ts';
import type { Footage } from '../../game/log-format.ts';
import type { Play } from '../../game/play.ts';
import type { Report } from '../../officiating/report.ts';
import { type Corners, calibrationFrames } from '../../review/ruling/calibration-frames.ts';
import { ruleAgain } from '../../review/ruling/rule-again.ts';
import { savedPlay, savePlay } from '../../review/ruling/saved-observations.ts';
import { betweenPlays } from '../../rules/sequence.ts';
import { explain } from '../failure.ts';
import type { OpenGames } from '../games/open-games.ts';
import { mustHaveVideo, type OpenVideos, videoFor } from './open-videos.ts';
import { inWorker } from './tasks.ts';
import { watchRecording } from './watch-recording.ts';

export interface StudyOrder {
  /** A saved table, or what to find the table with. Either replaces the calibration and has every play ruled again. */
  readonly table?: Table;
  readonly measured?: Measurements;
  readonly corners?: Corners;
  /** Plays to rule again. */
  readonly again?: readonly number[];
  /** Where the carrier of those plays stood at the line-up. */
  readonly carrier?: Point;
  /** The plays that nobody has touched are looked for afresh, and the others ruled again. */
  readonly afresh?: boolean;
}

export interface StudyStatus {
  readonly stage: 'idle' | 'finding-field' | 'ruling-again' | 'ruling';
  /** How much of the stage is done, from 0 to 1, where that is known. */
  readonly done?: number;
  /** Why it stopped. */
  readonly failure?: string;
  readonly warnings: readonly string[];
}

type Tell = (news: Partial<StudyStatus>) => void;

/** A person's word outlasts the camera's second look, for as long as it fits the game. */
export const canRuleAgain = ({ footage, entries }: Play): boolean =>
  footage !== undefined && !entries.some(({ by, setAside }) => by === 'person' && !setAside);

/** The referee's work on one game's video, away from the table. One job at a time. */
export class Study {
  status: StudyStatus = { stage: 'idle', warnings: [] };
  readonly #games: OpenGames;
  readonly #videos: OpenVideos;
  readonly #id: string;
  #job?: { stop: AbortController; over: Promise<void> };

  constructor(games: OpenGames, videos: OpenVideos, id: string) {
    this.#games = games;
    this.#videos = videos;
    this.#id = id;
  }

  /** Stops any job under way, does what is ordered, and then rules whatever of the recording is left. */
  start(order: StudyOrder): void {
    const held = this.#games.hold(this.#id);
    const before = this.stop();
    const stop = new AbortController();
    const tell: Tell = (news) => {
      if (!stop.signal.aborted) this.status = { ...this.status, ...news };
    };
    tell({ stage: held.game.setup.calibration ? 'ruling' : 'finding-field', failure: undefined });
    const over = before
      .then(() => this.#work(held.game, order, stop.signal, tell))
      .catch((error) => stop.signal.aborted || tell({ failure: explain(error).error }))
      .then(() => tell({ stage: 'idle', done: undefined }))
      .finally(() => held[Symbol.dispose]());
    this.#job = { stop, over };
  }

  /** Every play found so far is kept, and `start` goes on from the last of them. */
  async stop(): Promise<void> {
    this.#job?.stop.abort();
    this.status = { ...this.status, stage: 'idle', done: undefined };
    await this.#job?.over;
  }

  async #work(game: Game, order: StudyOrder, signal: AbortSignal, tell: Tell): Promise<void> {
    const isRecording = game.setup.mode === 'recording';
    const warn = (...texts: readonly string[]) => tell({ warnings: [...new Set([...this.status.warnings, ...texts])] });
    let again = order.again ?? [];
    const isNewTable =
      isRecording && Boolean(order.table || order.measured || order.corners || !game.setup.calibration);
    if (isNewTable) {
      tell({ stage: 'finding-field', warnings: [] });
      const { table, warnings } = order.table
        ? { table: order.table, warnings: [] }
        : await this.#findTable(game, order, signal);
      this.#games.change(game.id, () => useTable(game, table));
      warn(...warnings);
    }
    if (isNewTable || order.afresh) {
      if (isRecording) this.#games.change(game.id, forgetUntouched);
      again = game.plays.filter(canRuleAgain).map(({ id }) => id);
    }
    // They are one step of undo, unless a person does something in between.
    let written: number | undefined;
    for (const [at, id] of again.entries()) {
      tell({ stage: 'ruling-again', done: at / again.length });
      const ruled = await this.#ruleAgain(game, id, order.carrier, signal);
      if (!ruled) continue;
      const undoing = written === game.revision ? 'with-last' : 'alone';
      this.#games.change(game.id, () => rejudgePlay(game, id, ruled.reports, ruled.footage, { undoing }));
      written = game.revision;
    }
    const { recording } = game.setup;
    if (!isRecording || !recording || recording.ruled) return;

    tell({ stage: 'ruling', done: undefined });
    await watchRecording(this.#games, game, {
      signal,
      reel: this.#videos.reel(mustHaveVideo(game)),
      onProgress: (done) => tell({ done }),
      onWarning: warn,
    });
  }

  /** The frames come from the viewer's open video, since indexing a long one again would take seconds. */
  async #findTable(game: Game, { measured, corners }: StudyOrder, signal: AbortSignal) {
    const frames = await calibrationFrames(await this.#videos.reel(mustHaveVideo(game)), corners);
    return inWorker('findTable', { frames, measured, corners: corners?.pixels }, signal);
  }

  async #ruleAgain(
    game: Game,
    id: number,
    carrier: Point | undefined,
    signal: AbortSignal,
  ): Promise<{ reports: Report[]; footage: Footage } | undefined> {
    const play = game.plays.find((each) => each.id === id);
    const video = play && videoFor(game, play);
    if (!play?.footage || !video) return;
    // A live game may have moved to another table since. A recording has one, and the latest fit of it is the best.
    const calibration = game.setup.mode === 'recording' ? game.setup.calibration : play.footage.calibration;
    const footage = { ...play.footage, calibration, carrier: carrier ?? play.footage.carrier };
    const table = await tableOf(game, { ...play, footage });
    const saved = savedPlay(game, id, footage);
    const observations = saved ?? (await inWorker('observePlay', { video, table, footage }, signal));
    if (!saved) savePlay(game, id, footage, observations);
    const reports = await ruleAgain(observations, table, betweenPlays(play.before), footage.carrier);
    signal.throwIfAborted();
    // A person who changed the play meanwhile has the last word.
    const now = game.plays.find((each) => each.id === id);
    if (!now || JSON.stringify([now.before, now.entries]) !== JSON.stringify([play.before, play.entries])) return;
    const camera = reports.find((report) => report.kind === 'figures')?.camera ?? footage.camera;
    return { reports, footage: { ...footage, camera } };
  }
}
