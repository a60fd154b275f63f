import { aboutRoutes } from './about.ts';
import type { Context } from './context.ts';
import { houseRulesRoutes } from './house-rules/routes.ts';
import { leagueRoutes } from './league/routes.ts';
import { liveRoutes } from './live/routes.ts';
import { phoneRoutes } from './phone/routes.ts';
import { recordRoutes } from './record/routes.ts';
import { reviewRoutes } from './review/routes.ts';
import { setupRoutes } from './setup/routes.ts';

/** Every JSON route. A group of routes is one line here. */
export const apiRoutes = (context: Context) => ({
  ...aboutRoutes(context),
  ...phoneRoutes(context),
  ...reviewRoutes(context),
  ...setupRoutes(context),
  ...recordRoutes(context),
  ...leagueRoutes(context),
  ...liveRoutes(context),
  ...houseRulesRoutes(context),
});

export type Api = ReturnType<typeof apiRoutes>;
