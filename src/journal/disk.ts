import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '../refusal.ts';

const FULL = 'the disk is full. Free some space and try again';
const DENIED = 'permission is denied. Check who owns the folder';

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: 'the file is as large as this disk allows',
  EACCES: DENIED,
  EPERM: DENIED,
  EROFS: 'the disk is read-only. Choose another folder',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is a file, not a folder',
  EEXIST: 'a file is in the way',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'the name is too long',
  EBUSY: 'another program has it open. Close that and try again',
  EIO: 'the disk reported a fault',
};

const causeOf = (error: unknown): string | undefined => CAUSES[(error as NodeJS.ErrnoException).code ?? ''];

export const isDiskFull = (error: unknown): boolean => causeOf(error) === FULL;

/** Turns a file system error into a `Refusal` that begins "Cannot `doing`". Any other error is returned as it is. */
export function diskRefusal(doing: string, error: unknown): unknown {
  const cause = causeOf(error);
  return cause ? new Refusal(`Cannot ${doing}: ${cause}.`, { cause: error }) : error;
}

export function onDisk<R>(doing: string, work: () => R): R {
  try {
    return work();
  } catch (error) {
    throw diskRefusal(doing, error);
  }
}

/** Deletes a file or folder that does no harm if it has to stay, as in a folder that has become read-only. */
export function discard(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {}
}

function flush(path: string, flags: string, content?: string | Uint8Array): void {
  const file = openSync(path, flags);
  try {
    if (content !== undefined) writeFileSync(file, content);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Writes a file, and any folders above it, so that a crash leaves either all of it or what was there before. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const part = `${path}.${process.pid}.part`;
  onDisk(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    try {
      flush(part, 'w', content);
      renameSync(part, path);
    } finally {
      rmSync(part, { force: true });
    }
    // A new name lasts only once its folder is flushed. Windows cannot flush a folder, and need not.
    if (process.platform !== 'win32') flush(dirname(path), 'r');
  });
}

/** For reading or writing a cache, where a failure only costs time. */
export function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
