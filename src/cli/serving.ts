// Starting the server, for `serve` and `review`.
import { once } from 'node:events';
import { type Command, InvalidArgumentError } from 'commander';
import type { Server } from '../server/serve.ts';
import { fail } from './failure.ts';
import { checkNode } from './node-version.ts';
import { warn } from './output.ts';

const DEFAULT_PORT = 7336;
/** Closing the terminal sends SIGHUP, on Windows too, where Ctrl+Break sends SIGBREAK. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

export interface ServingOptions {
  port: number;
  data?: string;
  open: boolean;
  lan?: boolean;
  camera?: string;
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('A port is a number up to 65535.');
  return Number(text);
}

export const withServingOptions = (command: Command, port = DEFAULT_PORT): Command =>
  command
    .option('--port <number>', 'the port to listen on; 0 takes any free one', parsePort, port)
    .option('--data <folder>', 'where games and tables are kept')
    .option('--no-open', 'do not open the page in a browser');

/** It runs until the process is interrupted. */
export async function startServer({ port, lan, camera, data }: ServingOptions): Promise<Server> {
  checkNode();
  const { dataFolder } = await import('../game/data-folder.ts');
  const { serve } = await import('../server/serve.ts');
  const onCameraOpen = (got: string): void => console.log(`Opened ${got}`);
  const server = await serve({ port, lan, cameraSource: camera, onCameraOpen, dataFolder: dataFolder(data) });
  const { explain } = await import('../server/failure.ts');
  // Every entry is on the disk before it is acknowledged, so going on loses less than ending the game would.
  process.on('uncaughtException', (error) => warn(explain(error).error));
  Promise.race(STOP_SIGNALS.map((signal) => once(process, signal)))
    .then(() => server.close())
    .catch(fail)
    .finally(() => process.exit());
  return server;
}

export async function openInBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url).catch(() => warn('no browser could be started; open the address yourself'));
}
