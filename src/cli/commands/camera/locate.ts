import { Command } from 'commander';
import { toBoard } from '../../../calibration/camera.ts';
import { type Pixel, toYards } from '../../../calibration/units.ts';
import { Refusal } from '../../../refusal.ts';
import { pixels } from '../../arguments.ts';
import { print } from '../../output.ts';

export const locate = new Command('locate')
  .description("say where pixels of a calibration's picture lie on the field, in yards")
  .argument('<u,v...>', "pixels, with the top-left pixel's centre at 0,0", pixels)
  .requiredOption('--calibration <file>', 'from refn calibrate')
  .option('--json', 'print one JSON value')
  .action(async (wanted: Pixel[], options: { calibration: string; json?: boolean }) => {
    const { loadTable } = await import('../../../calibration/table-file.ts');
    const { field, camera } = await loadTable(options.calibration);
    const { width, height } = camera;
    const outside = wanted.find(({ u, v }) => u < -0.5 || v < -0.5 || u > width || v > height);
    if (outside) {
      throw new Refusal(
        `${outside.u},${outside.v} is outside the calibration's ${width}x${height} picture; give pixels of that picture.`,
      );
    }
    const points = wanted.map((pixel) => toYards(field, toBoard(camera, pixel)));
    const lines = points.map(
      ({ x, y }, i) => `${wanted[i]!.u},${wanted[i]!.v}: x ${x.toFixed(2)}, y ${y.toFixed(2)} yards`,
    );
    print(options, { points }, lines.join('\n'));
  });
