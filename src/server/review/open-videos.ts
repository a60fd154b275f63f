import { statSync } from 'node:fs';
import type { Table } from '../../calibration/table.ts';
import { loadTable } from '../../calibration/table-file.ts';
import { type PlayVideo, recordingLoss, recordingOf, videoOf } from '../../game/files.ts';
import type { Game } from '../../game/game.ts';
import { calibrationOf, type Play } from '../../game/play.ts';
import type { Scene } from '../../review/overlays.ts';
import { Reel } from '../../review/reel.ts';
import { sceneOf } from '../../review/scene.ts';
import { HttpRefusal } from '../failure.ts';

/** Two screens on two plays, and one to go back to. Each open reel can hold a cache of frames. */
const KEPT = 3;
const IDLE_MS = 60_000;

/** The video that shows a play or, without one, the game's whole recording. */
export const videoFor = (game: Game, play?: Play): PlayVideo | undefined =>
  (play && videoOf(game, play)) ?? recordingOf(game);

export function mustHaveVideo(game: Game, play?: Play): PlayVideo {
  const video = videoFor(game, play);
  if (!video)
    throw new HttpRefusal(
      404,
      recordingLoss(game) ?? 'There is no video of that: it was never kept, or has been deleted.',
    );
  return video;
}

/** Keeps the latest few of something that is slow to open. A failure is not kept. */
class RecentCache<Value> {
  readonly #kept = new Map<string, Promise<Value>>();
  readonly #letGo: (value: Value) => unknown;

  constructor(letGo: (value: Value) => unknown = () => {}) {
    this.#letGo = letGo;
  }

  get(key: string, open: () => Promise<Value>): Promise<Value> {
    const value = this.#kept.get(key) ?? open();
    value.catch(() => this.#kept.delete(key));
    this.#kept.delete(key);
    this.#kept.set(key, value);
    for (const old of [...this.#kept.keys()].slice(0, -KEPT)) {
      this.#kept.get(old)?.then(this.#letGo, () => {});
      this.#kept.delete(old);
    }
    return value;
  }

  restAll(): Promise<unknown> {
    return Promise.allSettled([...this.#kept.values()].map((value) => value.then(this.#letGo)));
  }
}

/** The videos and calibrations under review, kept open between requests. */
export class OpenVideos {
  readonly #reels = new RecentCache<Reel>((reel) => reel.rest());
  readonly #tables = new RecentCache<Table>();
  readonly #idle = setTimeout(() => this.rest(), IDLE_MS).unref();

  reel(video: PlayVideo): Promise<Reel> {
    const { size, mtimeMs } = statSync(video.path);
    this.#idle.refresh();
    return this.#reels.get(JSON.stringify([video, size, mtimeMs]), () => Reel.open(video));
  }

  /** What can be drawn over a play, or over the recording between plays. Nothing, if there is no calibration. */
  async scene(game: Game, play: Play | undefined, reel: Reel | undefined): Promise<Scene | undefined> {
    const file = play ? calibrationOf(game, play) : game.setup.calibration;
    if (!file) return undefined;
    const table = await this.#tables.get(game.pathOf(file), () => loadTable(game.pathOf(file)));
    return sceneOf(table, reel?.facts ?? table.camera, play);
  }

  /** Closes every file. They open again when they are next asked for. */
  async rest(): Promise<void> {
    await this.#reels.restAll();
  }
}
