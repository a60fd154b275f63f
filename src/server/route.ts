import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from 'fastify';
import type { z } from 'zod';

declare module 'fastify' {
  interface FastifySchema {
    description?: string;
  }
}

type Schema = z.ZodType | undefined;
type Parsed<S extends Schema> = S extends z.ZodType ? z.output<S> : undefined;

export interface Route<P extends Schema, Q extends Schema, B extends Schema, R> {
  /** What it does, as docs/routes.md says it. */
  readonly about: string;
  readonly params?: P;
  readonly query?: Q;
  readonly body?: B;
  /** What it returns is sent as JSON, unless it has set another type on `reply` and returns bytes or a stream. */
  handle(input: {
    params: Parsed<P>;
    query: Parsed<Q>;
    body: Parsed<B>;
    request: FastifyRequest;
    reply: FastifyReply;
  }): R | Promise<R>;
}

/** Keeps a route's types, from which the pages' client is typed. */
export const route = <R, P extends Schema = undefined, Q extends Schema = undefined, B extends Schema = undefined>(
  definition: Route<P, Q, B, R>,
): Route<P, Q, B, R> => definition;

/** Routes by method and path, such as `GET /api/games/:id`. */
// biome-ignore lint/suspicious/noExplicitAny: every route has its own schemas
type RouteTable = Record<string, Route<any, any, any, unknown>>;

export function addRoutes(app: FastifyInstance, table: RouteTable): void {
  for (const [name, { about, params, query, body, handle }] of Object.entries(table)) {
    const [method, url] = name.split(' ') as [HTTPMethods, string];
    app.route({
      method,
      url,
      schema: {
        description: about,
        ...(params && { params }),
        ...(query && { querystring: query }),
        ...(body && { body }),
      },
      handler: async (request, reply) =>
        (await handle({ params: request.params, query: request.query, body: request.body, request, reply })) ?? null,
    });
  }
}
