import { AV_LOG_QUIET } from 'node-av/constants';
import { FFmpegError, Log } from 'node-av/lib';

// FFmpeg writes to standard error by itself. What it has to say reaches the user as a warning or a refusal instead.
Log.setLevel(AV_LOG_QUIET);

export * from 'node-av/lib';

export const causeOf = (status: number): string => FFmpegError.strerror(status);

/** Throws for a call that only a fault of ours, or of the machine, can make fail. */
export function must(status: number, doing: string): void {
  if (status < 0) throw new Error(`Could not ${doing}: ${causeOf(status)}`);
}
