import { aboutRoutes } from './about.ts';
import type { Context } from './context.ts';
import { setupRoutes } from './setup/routes.ts';

/** Every JSON route. A group of routes is one line here. */
export const apiRoutes = (context: Context) => ({
  ...aboutRoutes(context),
  ...setupRoutes(context),
});

export type Api = ReturnType<typeof apiRoutes>;
