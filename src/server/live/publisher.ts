import { HttpRefusal } from '../failure.ts';
import type { GameView } from './messages.ts';
import type { Screens } from './screens.ts';

/** What a person goes by when pressing a button. A clip, a setting or the ticking clock changes none of it. */
const substanceOf = ({ state, calls, canUndo, canRedo }: GameView): string =>
  JSON.stringify([state, calls, canUndo, canRedo]);

/** Sends the game to its screens, and knows which of the revisions that they were sent can still be acted on. */
export class Publisher {
  readonly #screens: Screens;
  readonly #view: () => GameView;
  #isDue = false;
  #current: { readonly substance: string; readonly since: number } | undefined;

  constructor(screens: Screens, view: () => GameView) {
    this.#screens = screens;
    this.#view = view;
  }

  /** Sends the game once the work in hand is done, so that a change made in several steps is shown whole. */
  soon(): void {
    if (!this.#isDue) queueMicrotask(() => this.flush());
    this.#isDue = true;
  }

  /** Sends now what `soon` asked for. */
  flush(): void {
    if (!this.#isDue) return;
    this.#isDue = false;
    const game = this.#view();
    const substance = substanceOf(game);
    if (substance !== this.#current?.substance) this.#current = { substance, since: game.revision };
    this.#screens.send({ kind: 'game', game });
  }

  /** Refuses a screen that has not seen the game as it is, so that two people pressing one button count once. */
  checkSeen(seen: number, revision: number): void {
    this.flush();
    if (seen < (this.#current?.since ?? revision) || seen > revision)
      throw new HttpRefusal(409, 'The game changed just before that. Look at it, and try again if need be.');
  }
}
