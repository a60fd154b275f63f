// Steps through a recording as the replay desk does, and times each picture from the request to its JPEG.
import { steps } from '../../maths/statistics.ts';
import { Recording } from '../../video/files/recording.ts';
import { encodeJpeg } from '../../video/pictures/jpeg.ts';

/** In milliseconds. */
export type StepTimes = Readonly<Record<'forwards' | 'backwards', number[]>>;

const STEPS = 120;

const recording = await Recording.open(process.argv[2]!);
const middle = recording.times.length >> 1;

async function timed(way: 1 | -1): Promise<number[]> {
  await recording.frame(middle);
  const times: number[] = [];
  for (const step of steps(1, STEPS)) {
    const started = performance.now();
    encodeJpeg(await recording.frame(middle + way * step), { quality: 'fine' });
    times.push(performance.now() - started);
  }
  return times;
}

console.log(JSON.stringify({ forwards: await timed(1), backwards: await timed(-1) } satisfies StepTimes));
await recording.close();
