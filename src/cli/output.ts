/** Prints a command's result: one JSON value under `--json`, otherwise the text for people. */
export function print(options: { json?: boolean }, value: unknown, text: string): void {
  console.log(options.json ? JSON.stringify(value) : text);
}

/** Warnings go to standard error, which keeps `--json` output to one value. */
export function warn(message: string): void {
  console.error(`refn: warning: ${message}`);
}

export const warnOfTornLog = (): void =>
  warn('the last line of the log was incomplete, as after a crash, and was left out');
