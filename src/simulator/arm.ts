import { Random } from '../maths/random.ts';
import { hand } from './scene/props.ts';
import type { Solid } from './scene/solid.ts';
import type { Arm, Tableau } from './timeline.ts';

/** One player has hands 0 and 1, and the other has 2 and 3. */
export const solidsOfArm = (seed: number, index: number, { tips, bearing }: Arm): Solid[] =>
  hand(new Random(seed + (index >> 1)), tips, bearing);

export const solidsOfArms = (seed: number, { arms }: Tableau): Solid[] =>
  arms.flatMap((arm, index) => (arm ? solidsOfArm(seed, index, arm) : []));
