import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import type { AppOptions } from '../../src/server/context.ts';
import { scratch } from '../scratch.ts';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** The server in this process, for `app.inject`. Anything that starts a worker thread needs `startRefn`. */
export async function testApp(options: Partial<AppOptions> = {}) {
  // The server's source takes seconds to load, which tests of the built one need not wait for.
  const { buildApp } = await import('../../src/server/app.ts');
  const app = await buildApp({ ...options, dataFolder: options.dataFolder ?? scratch() });
  onTestFinished(() => app.close());
  return app;
}

/** What calls a route, such as `POST /api/games`, and throws the server's reason if it is refused. */
export const callerOf = (origin: string) => async (route: string, body?: unknown) => {
  const [method, path] = route.split(' ');
  const json = body !== undefined && { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
  const response = await fetch(`${origin}${path}`, { method, ...json });
  const value = await response.json();
  if (!response.ok) throw new Error(`${response.status}: ${value.error}`);
  return value;
};

/** The built `refn serve` in a process of its own, which ends with the test. */
export async function startRefn({
  dataFolder = scratch(),
  port = 0,
  args = [] as string[],
  nodeArgs = [] as string[],
} = {}) {
  const command = [...nodeArgs, MAIN, 'serve', '--no-open', '--port', `${port}`, '--data', dataFolder, ...args];
  const child = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'close');
  const kill = async (signal: NodeJS.Signals = 'SIGKILL') => {
    child.kill(signal);
    await exited;
  };
  onTestFinished(() => kill());

  let output = '';
  child.stderr.on('data', (text) => {
    output += text;
  });
  const startPage = await new Promise<URL>((resolve, reject) => {
    child.stdout.on('data', (text) => {
      output += text;
      const [address] = output.match(/http:\/\/127\.0\.0\.1:\d+\/\S*(?=\s)/) ?? [];
      if (address) resolve(new URL(address));
    });
    exited.then(([code]) => reject(new Error(`refn exited with ${code}: ${output}`)));
  });

  return {
    url: startPage.origin,
    startPage,
    port: Number(startPage.port),
    dataFolder,
    call: callerOf(startPage.origin),
    kill,
    /** As when `head` has read enough. */
    stopReading: () => [child.stdout, child.stderr].map((pipe) => pipe.destroy()),
    output: () => output,
  };
}
