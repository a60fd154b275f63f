// The throws of the benchmark. A seed settles the table, the camera, its fault and the throw.
import { Random } from '../../maths/random.ts';
import { FAULTS } from '../../simulator/film/faults.ts';
import { type StagedThrow, stageThrow } from '../../simulator/index.ts';

export interface Trial extends StagedThrow {
  readonly seed: number;
  readonly crowded: boolean;
  readonly fps: 30 | 60;
  /** Half of the cameras have no fault. */
  readonly fault: keyof typeof FAULTS | 'none';
}

const STEEPEST_DEGREES = 45;

/** Any four seeds in a row are a crowded throw and an open one, at each frame rate. */
export function trialOf(seed: number): Trial {
  const random = new Random(seed ^ 0x7417);
  const [crowded, fps] = [seed % 2 === 0, seed % 4 < 2 ? 60 : 30] as const;
  const tiltDegrees = random.chance(0.5) ? random.between(0, 10) : random.between(10, STEEPEST_DEGREES);
  const fault = random.chance(0.5) ? 'none' : random.pick(Object.keys(FAULTS) as (keyof typeof FAULTS)[]);
  return { ...stageThrow({ seed, crowded, table: { fps, tiltDegrees } }), seed, crowded, fps, fault };
}
