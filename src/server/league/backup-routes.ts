import { dayOf } from '../../game/dates.ts';
import { backUp, recordingsElsewhere, restore, restoredText } from '../../game/keeping/backup.ts';
import { partIn } from '../../game/keeping/leftovers.ts';
import { discard } from '../../journal/disk.ts';
import type { Context } from '../context.ts';
import { route } from '../route.ts';
import { download, saveUpload, UPLOAD_TYPE, uploadQuery } from '../upload.ts';

export const backupRoutes = ({ dataFolder }: Context) => ({
  'GET /api/backup': route({
    about: 'Every game, season, table and match, as one file.',
    handle({ reply }) {
      const content = backUp(dataFolder);
      download(reply, UPLOAD_TYPE, `${dayOf(Date.now())}.refn-backup`);
      return content;
    },
  }),
  'GET /api/backup/left-out': route({
    about: 'Counts the recordings that lie outside the data folder, which a backup does not hold.',
    handle: () => ({ recordings: recordingsElsewhere(dataFolder).length }),
  }),
  'POST /api/backup': route({
    about: 'Takes an upload of a backup, and adds whatever the data folder lacks.',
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
