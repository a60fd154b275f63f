/** A frame's number and time, worded the same on the screen and in every export. */
export function stampText({ index, fileTime, time }: { index: number; fileTime: number; time: number }): string {
  const real = time.toFixed(3) === fileTime.toFixed(3) ? '' : ` (${time.toFixed(3)} s real)`;
  return `Frame ${index} · ${fileTime.toFixed(3)} s${real}`;
}
