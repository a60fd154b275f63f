import { dayOf } from '../../game/dates.ts';
import { backUp, recordingsElsewhere, restore, restoredText } from '../../game/keeping/backup.ts';
import { partIn } from '../../game/keeping/leftovers.ts';
import { discard } from '../../journal/disk.ts';
import type { Context } from '../context.ts';
import { route } from '../route.ts';
import { download, saveUpload, UPLOAD_TYPE, uploadQuery } from '../upload.ts';

export const backupRoutes = ({ dataFolder }: Context) => ({
  'GET /api/backup': route({
    handle({ reply }) {
      const content = backUp(dataFolder);
      download(reply, UPLOAD_TYPE, `${dayOf(Date.now())}.refn-backup`);
      return content;
    },
  }),
  'GET /api/backup/left-out': route({ handle: () => ({ recordings: recordingsElsewhere(dataFolder).length }) }),
  'POST /api/backup': route({
    query: uploadQuery,
    async handle({ query, request }) {
      const path = partIn(dataFolder);
      try {
        await saveUpload(request, path);
        const restored = await restore(dataFolder, path, query.name);
        return { ...restored, said: restoredText(restored) };
      } finally {
        discard(path);
      }
    },
  }),
});
