import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Camera } from '../calibration/camera.ts';
import { onDisk, writeWhole } from '../journal/disk.ts';
import type { Observation } from '../observations/observation.ts';
import type { Recording } from '../video/files/recording.ts';
import { encodePng } from '../video/pictures/photo.ts';
import { drawingOf } from '../vision/drawing.ts';

/** Writes a picture of each survey of the figures and each ball, named for its time. */
export async function drawObservations(
  observations: readonly Observation[],
  recording: Recording,
  folder: string,
): Promise<void> {
  onDisk(`make ${folder}`, () => mkdirSync(folder, { recursive: true }));
  let camera: Camera | undefined;
  for (const observation of observations) {
    const { kind, frame, time } = observation;
    if (observation.kind === 'view') camera = observation.camera;
    const drawing = camera && drawingOf(observation, camera);
    if (!drawing) continue;
    const name = `${time.toFixed(2).padStart(8, '0')}-${kind}.png`;
    writeWhole(join(folder, name), await encodePng(await recording.frame(frame), drawing));
  }
}
