/** A frame as the server decoded it. The browser never sees the video itself, so its codecs do not matter. */
export interface Shown {
  readonly index: number;
  readonly fileTime: number;
  readonly time: number;
  readonly afterLoss: boolean;
  readonly picture: ImageBitmap;
}

/** Enough for the frames fetched ahead and a few steps back. A 4K frame takes 33 MB. */
const KEPT = 14;

/** The frames of one reel, fetched by number. */
export class Frames {
  readonly #request: (index: number) => Promise<Response>;
  readonly #kept = new Map<number, Promise<Shown>>();

  constructor(request: (index: number) => Promise<Response>) {
    this.#request = request;
  }

  get(index: number): Promise<Shown> {
    const shown = this.#kept.get(index) ?? this.#fetch(index);
    shown.catch(() => this.#kept.delete(index));
    this.#kept.set(index, shown);
    return shown;
  }

  /** Frees the frames farthest from the one on the screen. */
  trim(onScreen: number): void {
    const nearestFirst = [...this.#kept.keys()].sort((a, b) => Math.abs(a - onScreen) - Math.abs(b - onScreen));
    for (const index of nearestFirst.slice(KEPT)) this.#kept.delete(index);
  }

  async #fetch(index: number): Promise<Shown> {
    const response = await this.#request(index);
    return {
      index,
      fileTime: Number(response.headers.get('x-file-time')),
      time: Number(response.headers.get('x-time')),
      afterLoss: response.headers.get('x-after-loss') === 'true',
      picture: await createImageBitmap(await response.blob()),
    };
  }
}
