import type { Game } from '../../game/game.ts';
import type { SetupInput } from '../../game/log-format.ts';
import { GameStore } from '../../game/store.ts';
import { HttpRefusal } from '../failure.ts';

/** A game that nothing holds is closed after this long, so that the command line can change it. */
const IDLE_MS = 10_000;

interface Open {
  readonly game: Game;
  readonly listeners: Set<() => void>;
  readonly idle: NodeJS.Timeout;
  holders: number;
}

/** A log has one writer, so every route reaches a game through here. */
export class OpenGames {
  readonly store: GameStore;
  readonly #open = new Map<string, Open>();

  /** Closes the videos that are kept open for viewing. Windows cannot delete an open file. */
  closeVideos: () => Promise<void> = async () => {};
  readonly #users: ((id: string) => unknown)[] = [];

  constructor(dataFolder: string) {
    this.store = new GameStore(dataFolder);
    this.store.sweep();
  }

  create(setup: SetupInput, furnish?: (game: Game) => void): Game {
    return this.#keep(this.store.create(setup, furnish)).game;
  }

  /** The game as it is on the disk. This takes no lock, so it works on one that another process is writing. */
  read(id: string): Game {
    if (!this.store.has(id)) throw new HttpRefusal(404, `There is no game called ${id}.`);
    return this.store.read(id);
  }

  /** The game, for use at once. Work that outlasts a request needs `hold`. */
  get(id: string): Game {
    return this.#find(id).game;
  }

  /** Keeps a game open until the result is disposed of. */
  hold(id: string): { readonly game: Game } & Disposable {
    const open = this.#find(id);
    open.holders++;
    const release = (): void => {
      open.holders--;
      open.idle.refresh();
    };
    return { game: open.game, [Symbol.dispose]: release };
  }

  /** Changes a game, and tells whoever is following it. */
  change<Result>(id: string, work: (game: Game) => Result): Result {
    const { game, listeners } = this.#find(id);
    const result = work(game);
    for (const listener of listeners) listener();
    return result;
  }

  /** Follows a game that is held. Returns the function that stops. */
  onChange(id: string, listener: () => void): () => void {
    const { listeners } = this.#find(id);
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  /** `release` is to end whatever it is doing with a game. */
  onLetGo(release: (id: string) => unknown): void {
    this.#users.push(release);
  }

  async remove(id: string): Promise<void> {
    await this.letGo(id);
    this.store.remove(id);
  }

  /** Lets go of a game so that its files can be deleted or repaired. */
  async letGo(id: string): Promise<void> {
    await Promise.all(this.#users.map((release) => release(id)));
    await this.closeVideos();
    if (this.#open.get(id)?.holders) throw new HttpRefusal(409, 'That game is in use. Close its pages first.');
    this.#close(id);
  }

  closeAll(): void {
    for (const id of this.#open.keys()) this.#close(id);
  }

  #find(id: string): Open {
    const open = this.#open.get(id);
    open?.idle.refresh();
    if (!open && !this.store.has(id)) throw new HttpRefusal(404, `There is no game called ${id}.`);
    // A sync tool or a restore may have replaced the log.
    if (open?.game.refresh()) for (const listener of open.listeners) listener();
    return open ?? this.#keep(this.store.open(id));
  }

  #keep(game: Game): Open {
    const idle = setTimeout(() => open.holders === 0 && this.#close(game.id), IDLE_MS).unref();
    const open: Open = { game, listeners: new Set(), idle, holders: 0 };
    this.#open.set(game.id, open);
    return open;
  }

  #close(id: string): void {
    clearTimeout(this.#open.get(id)?.idle);
    this.#open.get(id)?.game.close();
    this.#open.delete(id);
  }
}
