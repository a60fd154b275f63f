/**
 * Calls `onSilence` when it has not been fed for `ms`. After this thread has been busy, as when it fits a flight, timers
 * run ahead of the frames that came meanwhile. So those are read first, and a pause here is not blamed on the camera.
 */
export class Watchdog {
  readonly #timer: NodeJS.Timeout;
  #lastLook: NodeJS.Immediate | undefined;

  constructor(ms: number, onSilence: () => void) {
    this.#timer = setTimeout(() => {
      this.#lastLook = setImmediate(onSilence);
    }, ms).unref();
  }

  feed(): void {
    clearImmediate(this.#lastLook);
    this.#timer.refresh();
  }

  stop(): void {
    clearImmediate(this.#lastLook);
    clearTimeout(this.#timer);
  }
}
