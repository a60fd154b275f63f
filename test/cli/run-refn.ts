import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { Command } from 'commander';
import { vi } from 'vitest';

export const MAIN = join(import.meta.dirname, '../../dist/cli/main.js');

/** Runs the built command. */
export function refn(...words: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...words], { encoding: 'utf8' });
  return { status, stdout, stderr };
}

let commands: Command | undefined;

/** Runs a command in this process, which is many times quicker. It returns what was printed, and a refusal is thrown. */
export async function refnHere(...words: string[]) {
  commands ??= (await import('../../src/cli/program.ts')).program();
  const said = { stdout: '', stderr: '' };
  const keep = (stream, end) => (text) => {
    said[stream] += `${text}${end}`;
    return true;
  };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation(keep('stdout', '\n')),
    vi.spyOn(console, 'error').mockImplementation(keep('stderr', '\n')),
    vi.spyOn(process.stdout, 'write').mockImplementation(keep('stdout', '')),
  ];
  try {
    await commands.parseAsync(words, { from: 'user' });
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  return said;
}
