// One writer per journal. A writer leaves a claim named after its process beside the file, and only then looks for
// rivals, so two that start together cannot both win. A claim whose process has died is swept away.
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../refusal.ts';

const CLAIM = /^\.(\d+)-(\d*)-[0-9a-f]+\.lock$/;

/** The boot time worked out from the uptime wanders as the clock is adjusted. */
const BOOT_SLACK_MS = 60_000;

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

function isAlive(claim: string, pid: number, birth: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPERM') return false;
  }
  const born = birthOf(pid);
  if (born && birth) return born === birth;
  const claimed = statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return claimed > Date.now() - uptime() * 1000 - BOOT_SLACK_MS;
}

/** Takes the lock on `path`, and returns the function that gives it up. */
export function lock(path: string): () => void {
  const mine = `${path}.${process.pid}-${birthOf(process.pid)}-${randomBytes(4).toString('hex')}.lock`;
  const unlock = (): void => rmSync(mine, { force: true });
  // Empty, so that it can be made on a full disk.
  writeFileSync(mine, '', { flag: 'wx' });
  for (const name of readdirSync(dirname(path))) {
    const [, pid, birth = ''] = CLAIM.exec(name.slice(basename(path).length)) ?? [];
    if (!pid || !name.startsWith(basename(path)) || name === basename(mine)) continue;
    const claim = join(dirname(path), name);
    if (isAlive(claim, Number(pid), birth)) {
      unlock();
      throw new Refusal(`${dirname(path)} is already open in refn (process ${pid}). Close it there first.`);
    }
    rmSync(claim, { force: true });
  }
  return unlock;
}
