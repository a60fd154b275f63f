/** Estimates made sooner than this are mostly start-up. Short jobs show nothing. */
const QUIET_MS = 3000;
const EVERY_MS = { terminal: 250, log: 30_000 };

export function progressText(share: number, elapsedMs: number): string {
  const seconds = Math.round(((1 - share) / share) * (elapsedMs / 1000));
  const left = seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  return `${Math.floor(100 * share)}%, about ${left} left`;
}

/** Shows how far a long job has got, on standard error: in place on a terminal, and now and then in a log. */
export class Progress {
  readonly #started = performance.now();
  #due = QUIET_MS;

  show(share: number): void {
    const elapsed = performance.now() - this.#started;
    if (elapsed < this.#due || !(share > 0 && share < 1)) return;
    const { isTTY } = process.stderr;
    this.#due = elapsed + (isTTY ? EVERY_MS.terminal : EVERY_MS.log);
    process.stderr.write(isTTY ? `\r\x1b[K${progressText(share, elapsed)}` : `${progressText(share, elapsed)}\n`);
  }

  /** Makes way for other output. */
  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
