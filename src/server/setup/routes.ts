import { z } from 'zod';
import { presets } from '../../calibration/presets.ts';
import type { Context } from '../context.ts';
import { route } from '../route.ts';
import { listTables, removeTable } from './tables.ts';

export const setupRoutes = ({ dataFolder }: Context) => ({
  'GET /api/presets': route({ handle: presets }),
  'GET /api/tables': route({ handle: () => listTables(dataFolder) }),
  'DELETE /api/tables': route({
    // In a path, a browser would tidy away a name such as "..".
    query: z.object({ name: z.string() }),
    handle: ({ query }) => removeTable(dataFolder, query.name),
  }),
});
