import { Command } from 'commander';
import { print, warn } from '../output.ts';

export const probe = new Command('probe')
  .description('read a video or a photo through, and say what is in it')
  .argument('<file>')
  .option('--json', 'print one JSON value')
  .action(async (file: string, options: { json?: boolean }) => {
    const { openVideo } = await import('../../video/open-video.ts');
    let found = { width: 0, height: 0, frames: 0, seconds: 0 };
    for await (const { width, height, index, fileTime } of openVideo(file, { onWarning: warn }))
      found = { width, height, frames: index + 1, seconds: fileTime };
    print(options, found, `${found.width}x${found.height}, ${found.frames} frames, ${found.seconds.toFixed(3)} s`);
  });
