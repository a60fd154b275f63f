import type { Context } from '../context.ts';
import { HttpRefusal } from '../failure.ts';
import { Session } from './session.ts';

/** A session outlasts its last screen by this long, so that a reload does not interrupt a play. */
const LINGER_MS = 15_000;

const titleOf = ({ game: { setup } }: Session): string => `${setup.teams.home.name} v ${setup.teams.away.name}`;

/** The games being played. There is one camera, so it referees one of them: a play must not count in two. */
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

  /** Starts the referee, taking the camera from any other game. */
  startReferee(id: string): void {
    const session = this.of(id);
    for (const other of this.#rivalsOf(session)) {
      other.referee.stop();
      other.referee.display.show({ elsewhere: titleOf(session) });
      other.camera.setWanted(false);
    }
    session.referee.display.show({ elsewhere: undefined });
    session.referee.start();
    this.film(id);
  }

  /** Goes on as the game was left, but takes the camera from no game that is on a screen. */
  resume(id: string): void {
    const session = this.of(id);
    const rival = this.#rivalsOf(session).find(({ screens }) => screens.count > 0);
    if (rival) session.referee.display.show({ elsewhere: titleOf(rival) });
    else if (session.options.isRefereeOff) this.film(id);
    else this.startReferee(id);
  }

  /** Records the camera if the game has a use for it: for its referee, or for instant replay alone. */
  film(id: string): void {
    const { camera, game, options, referee } = this.of(id);
    const { mode } = game.setup;
    camera.setWanted(
      mode === 'camera' ? !referee.display.view.elsewhere : mode === 'hand' && options.isFilmed === true,
    );
  }

  async close(id: string): Promise<void> {
    const open = this.#open.get(id);
    if (open?.session.screens.count) throw new HttpRefusal(409, 'That game is on a screen. Close its pages first.');
    this.#open.delete(id);
    clearTimeout(open?.linger);
    await open?.session.close();
    for (const { session } of this.#open.values())
      if (this.#rivalsOf(session).length === 0) session.referee.display.show({ elsewhere: undefined });
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#open.values()].map(({ session }) => session.close()));
  }

  /** The other games whose referees have the camera that this one would need. */
  #rivalsOf(session: Session): Session[] {
    const atTable = [...this.#open.values()]
      .map((open) => open.session)
      .filter(({ game }) => game.setup.mode === 'camera');
    if (!atTable.includes(session)) return [];
    return atTable.filter((other) => other !== session && other.referee.display.view.status !== 'off');
  }
}
