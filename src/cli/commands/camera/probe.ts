import { Command } from 'commander';
import type { Probe } from '../../../video/files/probe.ts';
import { captureFpsOption } from '../../capture-fps.ts';
import { print, warn } from '../../output.ts';

export const probe = new Command('probe')
  .description('read a video or a photo through, and say what is in it')
  .argument('<file>')
  .addOption(captureFpsOption())
  .option('--json', 'print one JSON value')
  .action(async (file: string, options: { json?: boolean; captureFps?: number }) => {
    const { probeVideo } = await import('../../../video/files/probe.ts');
    const found = await probeVideo(file, { captureFps: options.captureFps, onWarning: warn });
    print(options, found, describe(found));
  });

function describe({ width, height, frames, seconds, realSeconds, fps, framesAfterLoss }: Probe): string {
  if (frames === 1) return `${width}x${height}, one picture`;
  return [
    `${width}x${height}, ${frames} frames over ${seconds.toFixed(3)} s`,
    fps !== null && `shot at ${Number(fps.toFixed(2))} fps`,
    realSeconds !== seconds && `${realSeconds.toFixed(3)} s in real time`,
    framesAfterLoss > 0 && `${framesAfterLoss} damaged or after a gap`,
  ]
    .filter(Boolean)
    .join(', ');
}
