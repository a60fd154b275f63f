import { resolve } from 'node:path';
import { Command } from 'commander';
import type { Calibration } from '../../../calibration/calibrate.ts';
import type { Measurements } from '../../../calibration/measurements.ts';
import type { Pixel } from '../../../calibration/units.ts';
import { Refusal } from '../../../refusal.ts';
import type { Frame } from '../../../video/frame.ts';
import { lengthMm, pixels } from '../../arguments.ts';
import { print, warn } from '../../output.ts';

interface Options {
  fieldLength?: number;
  fieldWidth?: number;
  preset?: string;
  cameraHeight?: number;
  goalWidth?: number;
  crossbarHeight?: number;
  corners?: Pixel[];
  inPlay?: boolean;
  output: string;
  json?: boolean;
}

/** The board is taken to be empty for this long at the start of a video. */
const EMPTY_SECONDS = 3;

export const calibrate = new Command('calibrate')
  .description('find the field in a photo or a video of the empty board, and fit the camera to it')
  .argument('<file>')
  .option('--field-length <length>', 'between the middles of the goal lines: mm, or with a unit (27.2in)', lengthMm)
  .option('--field-width <length>', 'between the inner edges of the sidelines (default: from the picture)', lengthMm)
  .option('--preset <board>', 'a usual size, such as 36in, in place of --field-length')
  .option('--camera-height <length>', 'from the surface to the lens', lengthMm)
  .option('--goal-width <length>', 'between the uprights (default: 100)', lengthMm)
  .option('--crossbar-height <length>', 'above the surface (default: 48)', lengthMm)
  .option('--corners <u,v...>', 'the four pixels where the goal lines meet the sidelines, in any order', pixels)
  .option('--in-play', 'the video is of a game, and the board is never empty')
  .requiredOption('-o, --output <file>', 'where to save the calibration; its overlay picture goes beside it')
  .option('--json', 'print one JSON value')
  .action(async (file: string, options: Options) => {
    const overlay = `${options.output.replace(/\.json$/i, '')}.overlay.png`;
    if ([options.output, overlay].some((path) => resolve(path) === resolve(file))) {
      throw new Refusal(`Saving the calibration would overwrite ${file}; give -o another name.`);
    }
    const calibration = await calibrateFile(file, options);
    const { table, errorMm, warnings } = calibration;
    const { saveTable } = await import('../../../calibration/table-file.ts');
    const { overlayOf } = await import('../../../calibration/overlay.ts');
    const { writePng } = await import('../../../video/pictures/photo.ts');
    await saveTable(options.output, table);
    await writePng(overlay, table.emptyBoard, overlayOf(calibration));
    for (const warning of warnings) warn(warning);
    const saved = `Saved ${options.output}. See that the drawn lines lie on the paint in ${overlay}.`;
    print(
      options,
      { errorMm, field: table.field, camera: table.camera, overlay, warnings },
      `${describe(calibration)}\n${saved}`,
    );
  });

async function calibrateFile(file: string, options: Options): Promise<Calibration> {
  const measured = await measurementsOf(options);
  const { openVideo } = await import('../../../video/files/open-video.ts');
  const { calibrate, FieldNotFound } = await import('../../../calibration/calibrate.ts');
  const { calibrateInPlay } = await import('../../../calibration/in-play.ts');
  const { spreadOver, stillOf } = await import('../../../calibration/still.ts');
  const frames = openVideo(file, { onWarning: warn });
  try {
    if (options.inPlay) return calibrateInPlay(await spreadOver(frames), measured, options.corners);
    return calibrate(stillOf(await spreadOver(opening(frames))), measured, options.corners);
  } catch (error) {
    if (!(error instanceof FieldNotFound) || options.corners) throw error;
    throw new Refusal(error.message.replace(/\.$/, ' (--corners u,v u,v u,v u,v).'));
  }
}

async function measurementsOf(options: Options): Promise<Measurements> {
  const { presetNamed } = await import('../../../calibration/presets.ts');
  const preset = options.preset === undefined ? undefined : presetNamed(options.preset);
  const length = options.fieldLength ?? preset?.lengthMm;
  if (length === undefined) {
    throw new Refusal("The field's size is missing; give --field-length, from goal line to goal line, or a --preset.");
  }
  return {
    lengthMm: length,
    widthMm: options.fieldWidth,
    cameraHeightMm: options.cameraHeight,
    goalWidthMm: options.goalWidth,
    crossbarMm: options.crossbarHeight,
  };
}

async function* opening(frames: AsyncIterable<Frame>): AsyncGenerator<Frame> {
  for await (const frame of frames) {
    if (frame.fileTime > EMPTY_SECONDS) return;
    yield frame;
  }
}

function describe({ table: { field, camera }, errorMm, marks }: Calibration): string {
  const degrees = (Math.acos(-camera.rotation[8]) * 180) / Math.PI;
  const mm = (value: number): string => value.toFixed(1);
  return [
    `Error: ${errorMm.toFixed(2)} mm, root mean square over ${marks.length} places on the painted lines.`,
    `Field: ${mm(field.lengthMm)} by ${mm(field.widthMm)} mm, with ${mm(field.endZoneMm)} mm end zones.`,
    `Walls: ${mm(field.walls.right - field.walls.left)} by ${mm(field.walls.bottom - field.walls.top)} mm inside.`,
    `Camera: ${Math.round(camera.position.z)} mm up, ${degrees.toFixed(1)} degrees from straight down.`,
  ].join('\n');
}
