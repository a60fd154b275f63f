import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { diskRefusal } from '../../journal/disk.ts';
import { HttpRefusal } from '../failure.ts';
import { lanAddresses } from './addresses.ts';

const SECRET_BYTES = 16;
const SECRET_SHAPE = /^[\w-]{22}$/;
const COOKIE = { path: '/', httpOnly: true, sameSite: 'lax', maxAge: 365 * 24 * 3600 } as const;

/** The secret is kept, so that phones stay paired through a restart. Deleting the file unpairs them all. */
export async function loadPairingSecret(dataFolder: string): Promise<string> {
  const path = join(dataFolder, 'pairing-secret');
  const kept = (await readFile(path, 'utf8').catch(() => '')).trim();
  if (SECRET_SHAPE.test(kept)) return kept;
  const secret = randomBytes(SECRET_BYTES).toString('base64url');
  await writeFile(path, secret, { mode: 0o600 }).catch((error) => {
    throw diskRefusal(`keep the pairing secret in ${dataFolder}`, error);
  });
  return secret;
}

export const pairingLinks = (port: number, secret: string, protocol = 'http'): string[] =>
  lanAddresses().map((address) => `${protocol}://${address}:${port}/?pair=${secret}`);

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Lets in a request that carries the secret as `?pair=` or in the cookie which that leaves behind. */
export function checkPaired(request: FastifyRequest, reply: FastifyReply, secret: string): void {
  const isSecret = (text: unknown): boolean =>
    typeof text === 'string' && timingSafeEqual(digest(text), digest(secret));
  // Browsers share cookies between the ports of a host.
  const cookie = `refn-${request.socket.localPort}`;
  if (isSecret((request.query as { pair?: unknown }).pair))
    reply.setCookie(cookie, secret, { ...COOKIE, secure: request.protocol === 'https' });
  else if (!isSecret(request.cookies[cookie]))
    throw new HttpRefusal(401, 'This screen is not paired. Scan the QR code, or open the link, that refn shows.');
}
