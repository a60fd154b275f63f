import { AV_LOG_QUIET } from 'node-av/constants';
import { type CodecContext, FFmpegError, type FormatContext, Log, PosixError } from 'node-av/lib';

// FFmpeg writes to standard error by itself. What it has to say reaches the user as a warning or a refusal instead.
Log.setLevel(AV_LOG_QUIET);

export * from 'node-av/lib';

/** What a codec answers when it has nothing to give until it is sent more. */
export const NEEDS_MORE = FFmpegError.AVERROR(PosixError.EAGAIN);

export const causeOf = (status: number): string => FFmpegError.strerror(status);

/** Throws for a call that only a fault of ours, or of the machine, can make fail. */
export function must(status: number, doing: string): void {
  if (status < 0) throw new Error(`Could not ${doing}: ${causeOf(status)}`);
}

/** Sets options one by one. Handing node-av a dictionary when a codec is opened frees it twice. */
export function configure(context: CodecContext | FormatContext, options: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(options)) must(context.setOption(name, String(value)), `set ${name}`);
}
