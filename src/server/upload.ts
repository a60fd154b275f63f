import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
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

/** What the user called an uploaded file. It is only ever shown. */
export const uploadQuery = z.object({ name: z.string().max(255).default('The file') });

/** A small file's bytes. `what` names it, as in "A roster". */
export function readUpload({ headers, raw }: FastifyRequest, mostBytes: number, what: string): Promise<Buffer> {
  if (headers['content-type'] !== UPLOAD_TYPE) throw new HttpRefusal(415, `Send the file as ${UPLOAD_TYPE}.`);
  if (!(Number(headers['content-length']) <= mostBytes))
    throw new HttpRefusal(413, `${what} can be ${mostBytes / 2 ** 20} MB at most. Check that it is the right file.`);
  return buffer(raw);
}

/** Makes a reply a file to save. The name is made of ids and slugs, so it needs no escaping. */
export const download = (reply: FastifyReply, type: string, name: string): unknown =>
  reply.type(type).header('content-disposition', `attachment; filename="${name}"`);
