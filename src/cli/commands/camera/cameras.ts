import { Command } from 'commander';
import { print } from '../../output.ts';

export const cameras = new Command('cameras')
  .description('list the cameras that --camera can read, each with the mode that it would use')
  .option('--json', 'print one JSON value, with every mode')
  .action(async (options: { json?: boolean }) => {
    const { listCameras } = await import('../../../video/camera/reader.ts');
    const { cameraText } = await import('../../../video/camera/source.ts');
    const cameras = await listCameras();
    const lines = cameras.map(
      (camera, at) => `${/^\/dev\/video(\d+)$/.exec(camera.id)?.[1] ?? at}  ${cameraText(camera)}`,
    );
    print(options, { cameras }, lines.join('\n') || 'No camera is connected.');
  });
