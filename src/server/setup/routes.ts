import { z } from 'zod';
import type { Measurements } from '../../calibration/measurements.ts';
import { presets } from '../../calibration/presets.ts';
import type { Context } from '../context.ts';
import { route } from '../route.ts';
import { listTables, loadNamedTable, removeTable } from './tables.ts';

export const setupRoutes = ({ dataFolder }: Context) => ({
  'GET /api/presets': route({
    about: 'The board presets.',
    handle: presets,
  }),
  'GET /api/tables': route({
    about: 'The saved tables, newest first.',
    handle: () => listTables(dataFolder),
  }),
  'GET /api/tables/measurements': route({
    about: 'One table’s sizes, in mm.',
    query: z.object({ name: z.string() }),
    async handle({ query }): Promise<Measurements> {
      const { field, camera } = await loadNamedTable(dataFolder, query.name);
      const { widthMm: goalWidthMm, crossbarMm } = field.goal;
      return { lengthMm: field.lengthMm, cameraHeightMm: camera.position.z, goalWidthMm, crossbarMm };
    },
  }),
  'DELETE /api/tables': route({
    about: 'Deletes a saved table.',
    // In a path, a browser would tidy away a name such as "..".
    query: z.object({ name: z.string() }),
    handle: ({ query }) => removeTable(dataFolder, query.name),
  }),
});
