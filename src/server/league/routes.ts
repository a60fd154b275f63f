import type { Context } from '../context.ts';
import { backupRoutes } from './backup-routes.ts';
import { ruleRoutes } from './rule-routes.ts';
import { seasonRoutes } from './season-routes.ts';

export const leagueRoutes = (context: Context) => ({
  ...ruleRoutes(context),
  ...seasonRoutes(context),
  ...backupRoutes(context),
});
