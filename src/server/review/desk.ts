import { z } from 'zod';
import type { Game } from '../../game/game.ts';
import type { Play } from '../../game/play.ts';
import type { Context } from '../context.ts';
import type { OpenGames } from '../games/open-games.ts';
import { OpenVideos } from './open-videos.ts';
import { Study } from './study.ts';

export const gameParams = z.object({ id: z.string() });
export const playParams = gameParams.extend({ play: z.coerce.number<number>().int() });
export const frameNumber = z.coerce.number<number>().int().min(0);
export const frameParams = gameParams.extend({ frame: frameNumber });
/** Without a play, a route means the game's whole recording. */
export const playQuery = z.object({ play: z.coerce.number<number>().int().optional() });
export const pixel = z.object({ u: z.number(), v: z.number() });

/** What review's routes share. */
export class Desk {
  readonly games: OpenGames;
  readonly dataFolder: string;
  readonly videos = new OpenVideos();
  readonly #studies = new Map<string, Study>();

  constructor({ app, games, dataFolder }: Context) {
    this.games = games;
    this.dataFolder = dataFolder;
    games.closeVideos = () => this.videos.rest();
    app.addHook('preClose', async () => {
      await Promise.all([...this.#studies.values()].map((study) => study.stop()));
      await this.videos.rest();
    });
  }

  study(id: string): Study {
    // A deleted game's id can be taken by a new one.
    const key = `${id} ${this.games.get(id).started}`;
    const study = this.#studies.get(key) ?? new Study(this.games, this.videos, id);
    this.#studies.set(key, study);
    return study;
  }

  find(id: string, playId: number | undefined): { game: Game; play?: Play } {
    const game = this.games.get(id);
    return { game, play: playId === undefined ? undefined : game.play(playId) };
  }
}
