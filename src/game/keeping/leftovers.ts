// Work on the disk is done under a hidden name that holds the process's id, so that what a crash leaves can be swept.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { discard, onDisk } from '../../journal/disk.ts';
import { isRunning } from '../../journal/lock.ts';

const PART = /^\.(\d+)-[0-9a-f]+\.part$/;

/** A new name in a folder, which is made if need be, for a file or a folder that is not yet whole. */
export function partIn(folder: string): string {
  onDisk(`make ${folder}`, () => mkdirSync(folder, { recursive: true }));
  return join(folder, `.${process.pid}-${randomBytes(6).toString('hex')}.part`);
}

/** Deletes the parts in a folder whose processes have ended. */
export function sweep(folder: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const [, pid] = PART.exec(name) ?? [];
    if (pid && !isRunning(Number(pid))) discard(join(folder, name));
  }
}
