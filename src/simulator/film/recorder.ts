// What a recorder does to a camera's frames: it loses, repeats and mixes them, and stamps them late.
import { Random } from '../../maths/random.ts';
import type { Picture } from '../../video/frame.ts';
import type { Faults } from './faults.ts';

export type Timed = Picture & { readonly time: number };

export function* recorded(frames: Iterable<Timed>, fps: number, faults: Faults, seed: number): Generator<Timed> {
  const { repeats = 1, dropped = 0, jitter = 0, mixed } = faults;
  const random = new Random(seed);
  let before: Timed | undefined;
  for (const frame of frames) {
    const picture = mixed && before ? mix(before, frame, mixed) : frame;
    // The first frame starts the file's clock, so it is neither lost nor late.
    const isLost = before !== undefined && random.chance(dropped);
    const late = before ? jitter * random.next() : 0;
    before = frame;
    for (let copy = 0; copy < repeats && !isLost; copy++)
      yield { ...picture, time: frame.time + (copy + late) / repeats / fps };
  }
}

function mix(before: Picture, after: Picture, how: NonNullable<Faults['mixed']>): Picture {
  const plane = (name: 'y' | 'u' | 'v', width: number): Uint8Array => {
    const [earlier, mixed] = [before[name], after[name].slice()];
    if (how === 'blended') for (let i = 0; i < mixed.length; i++) mixed[i] = (mixed[i]! + earlier[i]! + 1) >> 1;
    else for (let row = 0; row < mixed.length; row += 2 * width) mixed.set(earlier.subarray(row, row + width), row);
    return mixed;
  };
  const { width, height } = after;
  return { width, height, y: plane('y', width), u: plane('u', width / 2), v: plane('v', width / 2) };
}
