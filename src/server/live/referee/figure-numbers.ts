import type { Game } from '../../../game/game.ts';

/** The numbers given to figures at the table, for as long as one run of vision keeps their ids. */
export class FigureNumbers {
  /** By the figure's id. `null` takes a number back. */
  worn: Readonly<Record<number, string | null>> = {};
  readonly #game: Game;
  #lastPlay: number | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  /** It also counts for the play just over, if he was in it. */
  give(figure: number, number: string | null): void {
    this.worn = { ...this.worn, [figure]: number };
    if (this.#lastPlay !== undefined) this.credit(this.#lastPlay);
  }

  /** Saves the numbers of the figures in a play that is over. */
  credit(playId: number): void {
    this.#lastPlay = playId;
    const { entries = [], jerseys = {} } = this.#game.plays.find(({ id }) => id === playId) ?? {};
    for (const figure of new Set(entries.flatMap(({ call }) => call?.evidence.figures.map(({ id }) => id) ?? []))) {
      const number = this.worn[figure];
      if (number !== undefined && number !== (jerseys[figure] ?? null))
        this.#game.note({ kind: 'jersey', play: playId, figure, number });
    }
  }
}
