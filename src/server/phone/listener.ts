import { once } from 'node:events';
import { createServer, type Server } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { lanAddresses } from '../guards/addresses.ts';
import { loadPairingSecret, pairingLinks } from '../guards/pairing.ts';
import { loadCertificate } from './certificate.ts';

export interface PhoneOptions {
  /** Where games, tables and matches are kept. */
  readonly dataFolder: string;
  /** Set under `--lan`. */
  readonly pairingSecret?: string;
  /** Where to listen for phones, if it is free. Otherwise the system picks a port. */
  readonly phonePort?: number;
}

export interface Listening {
  readonly port: number;
  /** The start page with the pairing secret, on each network that this machine is on. */
  readonly links: readonly string[];
}

/**
 * The same app over HTTPS on the local network, once it is asked for. A browser gives its camera, and a screen that
 * stays awake, only to a secure page.
 */
export class PhoneListener {
  readonly #app: FastifyInstance;
  readonly #options: PhoneOptions;
  readonly #connections = new Set<Socket>();
  #secret: string | undefined;
  #server: Server | undefined;
  /** Openings and closings take turns. */
  #last: Promise<unknown> = Promise.resolve();

  constructor(app: FastifyInstance, options: PhoneOptions) {
    this.#app = app;
    this.#options = options;
    app.addHook('preClose', () => this.close());
  }

  async secret(): Promise<string> {
    this.#secret ??= this.#options.pairingSecret ?? (await loadPairingSecret(this.#options.dataFolder));
    return this.#secret;
  }

  get listening(): Listening | undefined {
    const port = (this.#server?.address() as AddressInfo | null | undefined)?.port;
    return port && this.#secret ? { port, links: pairingLinks(port, this.#secret, 'https') } : undefined;
  }

  open(): Promise<void> {
    return this.#inTurn(async () => {
      await this.secret();
      const pem = await loadCertificate(this.#options.dataFolder, ['127.0.0.1', ...lanAddresses()]);
      if (this.#server) return this.#server.setSecureContext({ key: pem, cert: pem });
      this.#server = await this.#listen(pem, this.#options.phonePort).catch(() => this.#listen(pem));
    });
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      this.#server?.close();
      this.#server = undefined;
      for (const connection of this.#connections) connection.destroy();
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#last.then(work);
    this.#last = done.catch(() => {});
    return done;
  }

  async #listen(pem: string, port = 0): Promise<Server> {
    const app = this.#app;
    // An upload may take longer than Node allows a request by default.
    const server = createServer({ key: pem, cert: pem, requestTimeout: 0, keepAlive: true }, app.routing);
    server.on('upgrade', (...upgrade) => app.server.emit('upgrade', ...upgrade));
    server.on('connection', (connection: Socket) => {
      this.#connections.add(connection);
      connection.on('close', () => this.#connections.delete(connection));
    });
    await once(server.listen(port, '0.0.0.0'), 'listening');
    return server;
  }
}
