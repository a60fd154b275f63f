import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Game } from '../../game/game.ts';
import { partIn } from '../../game/keeping/leftovers.ts';
import { Refusal } from '../../refusal.ts';
import { planHighlights } from '../../review/highlights/plan.ts';
import { explain, HttpRefusal } from '../failure.ts';
import { route } from '../route.ts';
import { type Desk, gameParams } from './desk.ts';
import { inTurn, inWorker } from './tasks.ts';

const FILE = 'highlights.mp4';

type Outcome = { readonly state: 'ready' } | { readonly state: 'failed'; readonly error: string };

/** A game's highlights being made, or made and waiting in a folder of their own. */
class Job {
  readonly folder: string;
  readonly #stop = new AbortController();
  /** The share done, written by the worker. */
  readonly #progress = new Float64Array(new SharedArrayBuffer(8));
  readonly #facts: { revision: number; plays: number; missing: readonly number[] };
  #outcome: Outcome | undefined;

  constructor(game: Game, everyPlay: boolean, dataFolder: string) {
    const plan = planHighlights(game, { everyPlay });
    this.#facts = { revision: game.revision, plays: plan.highlights.length, missing: plan.missing };
    this.folder = partIn(dataFolder);
    mkdirSync(this.folder);
    const input = { path: join(this.folder, FILE), plan, progress: this.#progress };
    inTurn(() => inWorker('writeHighlights', input, this.#stop.signal))
      .then(
        (): Outcome => ({ state: 'ready' }),
        (error): Outcome => ({ state: 'failed', error: explain(error).error }),
      )
      .then((outcome) => {
        this.#outcome = outcome;
      });
  }

  status(game: Game) {
    const { revision, plays, missing } = this.#facts;
    const outcome = this.#outcome ?? ({ state: 'making', share: this.#progress[0]! } as const);
    return { ...outcome, plays, missing, isStale: game.revision !== revision };
  }

  async discard(): Promise<void> {
    this.#stop.abort(new Refusal('The highlights were cancelled.'));
    await rm(this.folder, { recursive: true, force: true, maxRetries: 10 }).catch(() => {});
  }
}

export function highlightRoutes(desk: Desk, app: FastifyInstance) {
  const jobs = new Map<string, Job>();
  const statusOf = (id: string) => jobs.get(id)?.status(desk.games.get(id)) ?? null;
  async function replace(id: string, next?: Job): Promise<void> {
    const old = jobs.get(id);
    if (next) jobs.set(id, next);
    else jobs.delete(id);
    await old?.discard();
  }
  desk.games.onLetGo(replace);
  app.addHook('preClose', async () => void (await Promise.all([...jobs.keys()].map((id) => replace(id)))));

  return {
    'POST /api/games/:id/highlights': route({
      about: 'Starts making the highlights.',
      params: gameParams,
      body: z.object({ everyPlay: z.boolean().default(false) }),
      async handle({ params: { id }, body }) {
        await replace(id, new Job(desk.games.get(id), body.everyPlay, desk.dataFolder));
        return statusOf(id);
      },
    }),
    'GET /api/games/:id/highlights': route({
      about: 'How far the highlights have got.',
      params: gameParams,
      handle: ({ params }) => statusOf(params.id),
    }),
    'DELETE /api/games/:id/highlights': route({
      about: 'Cancels or discards the highlights.',
      params: gameParams,
      handle: ({ params }) => replace(params.id),
    }),
    'GET /api/games/:id/highlights/mp4': route({
      about: 'The highlights, as an MP4.',
      params: gameParams,
      handle({ params: { id }, reply }) {
        if (statusOf(id)?.state !== 'ready') throw new HttpRefusal(404, 'The highlights have not been made yet.');
        reply.header('content-disposition', `inline; filename="${id}-${FILE}"`);
        return reply.sendFile(FILE, jobs.get(id)!.folder);
      },
    }),
  };
}
