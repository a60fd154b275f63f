import { print, warn } from '../../output.ts';
import { type Options, saveAs, storeCommand } from '../games/saved.ts';

export const backup = storeCommand('backup', 'write every game, season, table and match to one file')
  .argument('<file>')
  .action(async (file: string, options: Options) => {
    const { dataFolder } = await import('../../../game/data-folder.ts');
    const { backUp, recordingsElsewhere } = await import('../../../game/keeping/backup.ts');
    const folder = dataFolder(options.data);
    await saveAs(file, backUp(folder));
    const leftOut = recordingsElsewhere(folder);
    for (const path of leftOut) warn(`${path} lies outside the data folder, so the backup does not hold it`);
    print(options, { file, leftOut }, `Wrote ${file}.`);
  });

export const restore = storeCommand('restore', 'add whatever a backup holds that the data folder lacks')
  .argument('<file>')
  .action(async (file: string, options: Options) => {
    const { dataFolder } = await import('../../../game/data-folder.ts');
    const { restore, restoredText } = await import('../../../game/keeping/backup.ts');
    const restored = await restore(dataFolder(options.data), file);
    print(options, restored, restoredText(restored));
  });
