// One writer per journal. A writer leaves a claim named after its process beside the file, and only then looks for
// rivals, so two that start together cannot both win. A claim whose process has died is swept away.
// Locking libraries go by a lock's age alone, so after a crash they would keep the game shut until it had expired.
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, statSync, utimes, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../refusal.ts';
import { discard } from './disk.ts';

const CLAIM = /^\.(\d+)-(\d*)-[0-9a-f]+\.lock$/;

/** Where a process id may have been used again, a claim holds only while its writer keeps touching it. */
const TOUCH_MS = 10_000;
const EXPIRY_MS = 60_000;

/** The claims that this process holds. Any other with its id was left by an earlier one. */
const held = new Set<string>();

/** When a process began, in ticks since boot, where the system tells: a process id alone can be used again. */
function birthOf(pid: number): string {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z' ? 'dead' : (fields[19] ?? '');
  } catch {
    return '';
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function isAlive(claim: string, pid: number, birth: string): boolean {
  if (!isRunning(pid)) return false;
  const born = birthOf(pid);
  if (born && birth) return born === birth;
  if (pid === process.pid) return held.has(basename(claim));
  return (statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0) > Date.now() - EXPIRY_MS;
}

/** Takes the lock on `path`, and returns the function that gives it up. */
export function lock(path: string): () => void {
  const mine = `${path}.${process.pid}-${birthOf(process.pid)}-${randomBytes(4).toString('hex')}.lock`;
  // Empty, so that it can be made on a full disk.
  writeFileSync(mine, '', { flag: 'wx' });
  held.add(basename(mine));
  const touching = setInterval(() => utimes(mine, new Date(), new Date(), () => {}), TOUCH_MS).unref();
  const unlock = (): void => {
    clearInterval(touching);
    held.delete(basename(mine));
    discard(mine);
  };
  for (const name of readdirSync(dirname(path))) {
    const [, pid, birth = ''] = CLAIM.exec(name.slice(basename(path).length)) ?? [];
    if (!pid || !name.startsWith(basename(path)) || name === basename(mine)) continue;
    const claim = join(dirname(path), name);
    if (isAlive(claim, Number(pid), birth)) {
      unlock();
      throw new Refusal(`${dirname(path)} is already open in refn (process ${pid}). Close it there first.`);
    }
    discard(claim);
  }
  return unlock;
}
