import { statfs } from 'node:fs/promises';
import { attachClip, clipPath } from '../../../game/files.ts';
import type { Game } from '../../../game/game.ts';
import type { Moment } from '../../../game/log-format.ts';
import type { Phase, Report } from '../../../officiating/report.ts';
import { Refusal } from '../../../refusal.ts';
import { clipExtension, copyClip } from '../../../video/clips/copy-clip.ts';
import { explain } from '../../failure.ts';
import { callIn } from '../referee/reports.ts';
import { ChunkBuffer, type Cut } from './chunk-buffer.ts';

/** Clips never take the last of the disk, which is room for many games' logs. */
const LOG_ROOM_BYTES = 100 * 2 ** 20;
/** How much of the line-up is kept while nothing is happening. A kick is called well within this. */
const LINE_UP_SECONDS = 15;
/** Until the referee says where the play began, its clip starts this long before the first call on it. */
const LEAD_SECONDS = 3;

/** Saves each play's clip: after each call, so that it can be replayed and outlasts a crash, and whole at the end. */
export class Clips {
  buffer = new ChunkBuffer();
  /** Settles when every clip asked for so far is on the disk, or has failed. */
  saved: Promise<void> = Promise.resolve();
  readonly #game: Game;
  readonly #onTrouble: (cause: string | null) => void;
  #isInPlay = false;
  #started: { play: number; time: number } | undefined;

  constructor(game: Game, onTrouble: (cause: string | null) => void) {
    this.#game = game;
    this.#onTrouble = onTrouble;
  }

  /** For a new referee, which numbers its frames afresh. */
  reset(): void {
    this.buffer = new ChunkBuffer();
    this.#isInPlay = false;
    this.#started = undefined;
  }

  seen(moment: Moment, phase: Phase | undefined): void {
    this.buffer.seen(moment);
    this.#isInPlay ||= phase === 'board-on' || phase === 'board-off' || phase === 'before-return';
    if (!this.#isInPlay) this.buffer.forgetBefore(moment.time - LINE_UP_SECONDS);
  }

  /** Takes a report that has been recorded in `play`. */
  follow(report: Report, play: number): void {
    const call = callIn(report);
    if (call && this.#started?.play !== play) this.#started = { play, time: call.time - LEAD_SECONDS };
    const from = report.kind === 'play-over' ? report.from.time : call && this.#started?.time;
    if (report.kind === 'play-over') this.#started = undefined;
    this.#isInPlay = report.kind !== 'play-over' && (this.#isInPlay || call !== undefined);
    const cut = from === undefined ? undefined : this.buffer.cut(from, report.time);
    if (!cut) return;
    this.saved = this.saved
      .then(() => this.#save(play, cut))
      .then(
        () => this.#onTrouble(null),
        (error) => this.#onTrouble(`A clip was not saved. ${explain(error).error}`),
      );
  }

  async #save(play: number, { first, chunks }: Cut): Promise<void> {
    const { bavail, bsize } = await statfs(this.#game.folder);
    if (bavail * bsize < chunks.reduce((sum, { data }) => sum + data.length, LOG_ROOM_BYTES))
      throw new Refusal('The disk is nearly full, and what is left is kept for the calls. Prune old games’ clips.');
    const path = clipPath(this.#game, play, clipExtension(chunks[0]!.codec).slice(1));
    await copyClip(path, chunks);
    attachClip(this.#game, play, path, first);
  }
}
