import type { Context } from '../context.ts';
import { HttpRefusal } from '../failure.ts';
import { Session } from './session.ts';

/** A session outlasts its last screen by this long, so that a reload does not interrupt a play. */
const LINGER_MS = 15_000;

/** The games being played. */
export class Sessions {
  readonly #context: Context;
  readonly #open = new Map<string, { session: Session; linger: NodeJS.Timeout }>();

  constructor(context: Context) {
    this.#context = context;
  }

  of(id: string): Session {
    const open = this.#open.get(id) ?? {
      session: new Session(this.#context, id),
      linger: setTimeout(() => open.session.screens.count === 0 && this.close(id), LINGER_MS).unref(),
    };
    this.#open.set(id, open);
    open.linger.refresh();
    return open.session;
  }

  /** To be called when a screen leaves. */
  left(id: string): void {
    this.#open.get(id)?.linger.refresh();
  }

  /** There is one camera, so it referees one game: a play on the table must not count in two. */
  watch(id: string): void {
    const { watch, game } = this.of(id);
    for (const [other, { session }] of this.#open)
      if (other !== id && game.setup.mode === 'camera' && session.game.setup.mode === 'camera') session.watch.stop();
    watch.start();
  }

  async close(id: string): Promise<void> {
    const open = this.#open.get(id);
    if (open?.session.screens.count) throw new HttpRefusal(409, 'That game is on a screen. Close its pages first.');
    this.#open.delete(id);
    clearTimeout(open?.linger);
    await open?.session.close();
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#open.values()].map(({ session }) => session.close()));
  }
}
