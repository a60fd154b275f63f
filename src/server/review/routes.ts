import type { Context } from '../context.ts';
import { Desk } from './desk.ts';
import { editRoutes } from './edit-routes.ts';
import { highlightRoutes } from './highlight-routes.ts';
import { shareRoutes } from './share-routes.ts';
import { studyRoutes } from './study-routes.ts';
import { viewRoutes } from './view-routes.ts';

export function reviewRoutes(context: Context) {
  const desk = new Desk(context);
  return {
    ...studyRoutes(desk),
    ...viewRoutes(desk),
    ...editRoutes(desk),
    ...shareRoutes(desk),
    ...highlightRoutes(desk, context.app),
  };
}
