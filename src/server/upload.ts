import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { FastifyRequest } from 'fastify';
import { HttpRefusal } from './failure.ts';
import { MAX_UPLOAD_BYTES } from './limits.ts';

export const UPLOAD_TYPE = 'application/octet-stream';

/** Streams a request's body to `path`. Nothing is left there if it is refused or cut short. */
export async function saveUpload(request: FastifyRequest, path: string): Promise<void> {
  if (request.headers['content-type'] !== UPLOAD_TYPE) throw new HttpRefusal(415, `Send the file as ${UPLOAD_TYPE}.`);
  // The HTTP parser reads no further than the stated length, so checking that is enough.
  const bytes = Number(request.headers['content-length']);
  if (Number.isNaN(bytes)) throw new HttpRefusal(411, 'An upload must state its Content-Length.');
  if (bytes > MAX_UPLOAD_BYTES)
    throw new HttpRefusal(413, `The file is over the limit of ${MAX_UPLOAD_BYTES / 2 ** 30} GB. Trim it first.`);
  try {
    // Left undestroyed, the request can still be answered when the disk fills.
    await pipeline(request.raw.iterator({ destroyOnReturn: false }), createWriteStream(path));
  } catch (error) {
    await rm(path, { force: true }).catch(() => {});
    throw error;
  }
}
