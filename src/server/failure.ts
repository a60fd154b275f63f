import type { FastifyError } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { issueText } from '../input/issues.ts';
import { diskRefusal } from '../journal/disk.ts';
import { Refusal } from '../refusal.ts';
import { MAX_BODY_BYTES } from './limits.ts';

/** A refusal with its own HTTP status. Any other `Refusal` is a 422. */
export class HttpRefusal extends Refusal {
  readonly statusCode: number;

  constructor(statusCode: number, message: string) {
    super(message);
    this.statusCode = statusCode;
  }
}

/** An error as a status and one line for the person at the screen. */
export function explain(thrown: unknown): { status: number; error: string } {
  if (thrown instanceof HttpRefusal) return { status: thrown.statusCode, error: thrown.message };
  if (thrown instanceof Refusal) return { status: 422, error: thrown.message };
  if (hasZodFastifySchemaValidationErrors(thrown)) {
    const [{ instancePath = '', message = 'not valid' } = {}] = thrown.validation;
    const path = instancePath ? instancePath.slice(1).split('/') : [thrown.validationContext ?? ''];
    return { status: 400, error: issueText({ path, message }) };
  }
  const { code, statusCode = 500, message, path } = Object(thrown) as FastifyError & NodeJS.ErrnoException;
  if (code === 'ENOSPC' || code === 'EDQUOT')
    return { status: 507, error: 'The disk is full, so that was not saved. Free some space and try again.' };
  if (code === 'ECONNRESET') return { status: 400, error: 'The request was cancelled, and nothing of it was kept.' };
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE')
    return { status: 413, error: `The request is over the limit of ${MAX_BODY_BYTES / 2 ** 20} MB.` };
  if (statusCode < 500) return { status: statusCode, error: message };
  const refusal = code && diskRefusal(`use ${path ?? 'the disk'}`, thrown);
  if (refusal instanceof Refusal) return { status: 422, error: refusal.message };
  console.error(thrown);
  return { status: 500, error: `Something went wrong in refn, and its terminal shows the details: ${message}` };
}
