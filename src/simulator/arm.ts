import { Random } from '../maths/random.ts';
import { hand } from './scene/props.ts';
import { type Capsule, direction, moved } from './scene/solid.ts';
import type { Arm, Tableau } from './timeline.ts';

const UPPER_ARM_MM = 220;

/** One player has hands 0 and 1, and the other has 2 and 3. */
export function solidsOfArm(seed: number, index: number, { tips, bearing }: Arm): Capsule[] {
  const forearm = hand(new Random(seed + (index >> 1)), tips, bearing);
  const sleeve = forearm[1]!;
  return [...forearm, { ...sleeve, from: sleeve.to, to: moved(sleeve.to, direction(bearing, 0.1), UPPER_ARM_MM) }];
}

export const solidsOfArms = (seed: number, { arms }: Tableau): Capsule[] =>
  arms.flatMap((arm, index) => (arm ? solidsOfArm(seed, index, arm) : []));
