import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where games and tables are kept: the folder chosen with `--data`, else `REFN_DATA`, else the system's usual place. */
export function dataFolder(chosen?: string, env = process.env, platform = process.platform): string {
  const named = chosen || env.REFN_DATA;
  if (named) return resolve(named);
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'refn');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'refn');
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'refn');
}
