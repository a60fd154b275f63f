import { mkdir } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { Refusal } from '../refusal.ts';
import { checkSource } from '../video/camera/source.ts';
import { buildApp } from './app.ts';
import { loadPairingSecret, pairingLinks } from './guards/pairing.ts';

export interface ServeOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly dataFolder: string;
  readonly lan?: boolean;
  readonly cameraSource?: string;
  readonly onCameraOpen?: (got: string) => void;
}

export interface Server {
  /** The start page on this machine. Under `lan` it carries the pairing secret. */
  readonly url: string;
  /** The start page from other machines, one for each network this one is on. */
  readonly lanUrls: readonly string[];
  close(): Promise<void>;
}

export async function serve({ port, dataFolder, lan, cameraSource, onCameraOpen }: ServeOptions): Promise<Server> {
  await mkdir(dataFolder, { recursive: true }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal(`Cannot keep games in ${dataFolder} (${code}). Name another folder with --data.`);
  });
  // A source that could never work is refused now, not when a game begins.
  if (cameraSource !== undefined) checkSource(cameraSource);
  const pairingSecret = lan ? await loadPairingSecret(dataFolder) : undefined;
  // A phone that knows its port from last time finds the server again by itself.
  const phonePort = port === 0 ? undefined : port + 1;
  const app = await buildApp({ dataFolder, cameraSource, onCameraOpen, pairingSecret, phonePort });
  await app.listen({ port, host: lan ? '0.0.0.0' : '127.0.0.1' }).catch(async (error: NodeJS.ErrnoException) => {
    await app.close();
    if (error.code === 'EADDRINUSE')
      throw new Refusal(
        `Port ${port} is in use. If refn is already running, open http://127.0.0.1:${port}/; otherwise choose another with --port.`,
      );
    if (error.code === 'EACCES')
      throw new Refusal(`Port ${port} is not open to this user. Choose another with --port.`);
    throw error;
  });
  const bound = (app.server.address() as AddressInfo).port;
  return {
    url: `http://127.0.0.1:${bound}/${pairingSecret ? `?pair=${pairingSecret}` : ''}`,
    lanUrls: pairingSecret ? pairingLinks(bound, pairingSecret) : [],
    close: () => app.close(),
  };
}
