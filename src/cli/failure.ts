// How a command fails: one line on standard error, and status 1.
import { diskRefusal } from '../journal/disk.ts';
import { Refusal } from '../refusal.ts';

let hasFailed = false;

/** Reports the first failure only, since later ones follow from it. A fault in refn itself keeps its stack trace. */
export function fail(error: unknown, doing?: string): void {
  const { path, syscall, message } = error as NodeJS.ErrnoException;
  const refusal = diskRefusal(doing ?? `use ${path ?? 'the disk'}`, error);
  if (!(refusal instanceof Refusal) && !syscall) throw error;
  if (!hasFailed) console.error(`refn: ${refusal instanceof Refusal ? refusal.message : message}`);
  hasFailed = true;
  process.exitCode = 1;
}

/** Left to itself, Node ignores some failed writes and dies of others. */
export function watchOutput(): void {
  // A reader that has seen enough, such as `head`, is no failure.
  process.stdout.on('error', (error) => error.code === 'EPIPE' || fail(error, 'write the output'));
  process.stderr.on('error', () => {});
}
