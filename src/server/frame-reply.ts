import type { FastifyReply } from 'fastify';
import type { Frame } from '../video/frame.ts';
import { encodeJpeg } from '../video/pictures/jpeg.ts';

/** A frame as the body of a reply, with its times in the headers. */
export function frameReply(reply: FastifyReply, frame: Frame): ReturnType<typeof encodeJpeg> {
  reply.headers({ 'x-file-time': frame.fileTime, 'x-time': frame.time, 'x-after-loss': `${frame.afterLoss === true}` });
  reply.type('image/jpeg');
  return encodeJpeg(frame, { quality: 'fine' });
}
