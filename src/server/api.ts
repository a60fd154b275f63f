import { aboutRoutes } from './about.ts';
import type { Context } from './context.ts';

/** Every JSON route. A group of routes is one line here. */
export const apiRoutes = (context: Context) => ({
  ...aboutRoutes(context),
});

export type Api = ReturnType<typeof apiRoutes>;
