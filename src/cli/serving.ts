// Starting the server, for `serve` and `review`.
import { type Command, InvalidArgumentError } from 'commander';
import type { Server } from '../server/serve.ts';
import { warn } from './output.ts';

const DEFAULT_PORT = 7336;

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
  const { dataFolder } = await import('../game/data-folder.ts');
  const { serve } = await import('../server/serve.ts');
  const onCameraOpen = (got: string): void => console.log(`Opened ${got}`);
  const server = await serve({ port, lan, cameraSource: camera, onCameraOpen, dataFolder: dataFolder(data) });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close().then(() => process.exit()));
  return server;
}

export async function openInBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url).catch(() => warn('no browser could be started; open the address yourself'));
}
