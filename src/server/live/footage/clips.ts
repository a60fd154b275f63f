import { statfs } from 'node:fs/promises';
import { attachClip, clipPath } from '../../../game/files.ts';
import type { Game } from '../../../game/game.ts';
import type { Phase, Report } from '../../../officiating/report.ts';
import { callIn } from '../../../officiating/report.ts';
import { Refusal } from '../../../refusal.ts';
import { clipExtension, copyClip } from '../../../video/clips/copy-clip.ts';
import { explain } from '../../failure.ts';
import { type Cut, cut } from './chunk-buffer.ts';
import type { Recorder } from './recorder.ts';

/** Clips never take the last of the disk, which is room for many games' logs. */
const LOG_ROOM_BYTES = 100 * 2 ** 20;
/** A play began at most this long before the referee first spoke of it. A kick is called well within this. */
const LINE_UP_SECONDS = 15;
/** Until the referee says where the play began, its clip starts this long before the first call on it. */
const LEAD_SECONDS = 3;
const IN_PLAY: readonly Phase[] = ['board-on', 'board-off', 'before-return'];

/** Saves each play's clip: after each call, so that it can be replayed and outlasts a crash, and whole at the end. */
export class Clips {
  /** Settles when every clip asked for so far is on the disk, or has failed. */
  saved: Promise<void> = Promise.resolve();
  /** While a play is under way, the time from which the recorder must keep its chunks. */
  needsFrom: number | undefined;
  readonly #game: Game;
  readonly #recorder: Pick<Recorder, 'chunks'>;
  readonly #onTrouble: (cause: string | null) => void;
  #started: { play: number; time: number } | undefined;

  constructor(game: Game, recorder: Pick<Recorder, 'chunks'>, onTrouble: (cause: string | null) => void) {
    this.#game = game;
    this.#recorder = recorder;
    this.#onTrouble = onTrouble;
  }

  /** No play is under way, or none that the referee will finish. */
  reset(): void {
    this.needsFrom = undefined;
    this.#started = undefined;
  }

  /** Takes any report, with the play that it was recorded in if it was. */
  follow(report: Report, play?: number): void {
    const call = callIn(report);
    if (call || (report.kind === 'phase' && IN_PLAY.includes(report.phase)))
      this.needsFrom ??= report.time - LINE_UP_SECONDS;
    if (play === undefined) return;
    if (call && this.#started?.play !== play) this.#started = { play, time: call.time - LEAD_SECONDS };
    const from = report.kind === 'play-over' ? report.from.time : call && this.#started?.time;
    if (report.kind === 'play-over') this.reset();
    if (from === undefined) return;
    // A moment that the players kept stays in the clip.
    const { clip } = this.#game.play(play);
    const start = Math.min(from, clip?.first.time ?? Infinity);
    const filmed = cut(this.#recorder.chunks, start, report.time, report);
    if (!filmed) return;
    this.saved = this.save(play, filmed).then(
      () => this.#onTrouble(null),
      (error) => this.#onTrouble(`A clip was not saved. ${explain(error).error}`),
    );
  }

  /** Makes it the play's clip, once those asked for before it are saved. */
  save(play: number, filmed: Cut): Promise<void> {
    const saving = this.saved.then(() => this.#write(play, filmed));
    this.saved = saving.catch(() => {});
    return saving;
  }

  async #write(play: number, { first, chunks }: Cut): Promise<void> {
    const { bavail, bsize } = await statfs(this.#game.folder);
    if (bavail * bsize < chunks.reduce((sum, { data }) => sum + data.length, LOG_ROOM_BYTES))
      throw new Refusal(
        'The disk is nearly full, so only the calls are saved. Free some space, or delete an old game’s video.',
      );
    const path = clipPath(this.#game, play, clipExtension(chunks[0]!.codec).slice(1));
    await copyClip(path, chunks);
    attachClip(this.#game, play, path, first);
  }
}
