// What a play is meant to come to, and the coach who chooses that where no script does.
import type { Random } from '../../maths/random.ts';
import type { GameState } from '../../rules/index.ts';

export type RunEnd = 'tackled' | 'out-of-bounds' | 'touchdown' | 'safety';
export type ThrowAim =
  'complete' | 'complete-on-the-bounce' | 'miss' | 'defender-on-the-bounce' | 'interception' | 'lineman';
export type KickoffAim = 'returned' | 'minor-touchback' | 'major-touchback' | 'short' | 'out';
export type PuntAim = 'dead' | 'returned' | 'touchback' | 'out' | 'blocked';
export type FieldGoalAim = 'good' | 'wide' | 'short' | 'blocked';

interface Carried {
  /** How the run, the return or the run after the catch ends. Left out, it ends as it happens to. */
  readonly ends?: RunEnd;
  /** The least and the most yards that it gains, from the line or else from where the carrier got the ball. */
  readonly gains?: readonly [number, number];
}

/** Attempts that are left when the listed ones have all missed are given up. A try is a run or a pass with `try`. */
export type Plan = Carried &
  (
    | { readonly play: 'kickoff'; readonly kick?: KickoffAim }
    | { readonly play: 'run'; readonly handOff?: boolean; readonly try?: 1 | 2 | 3 }
    | {
        readonly play: 'pass';
        readonly throws?: readonly ThrowAim[];
        /** Each is aimed at a figure at least this many yards past the line. */
        readonly depth?: number;
        readonly try?: 1 | 2 | 3;
      }
    | { readonly play: 'punt'; readonly kick?: PuntAim }
    | { readonly play: 'field-goal'; readonly kicks?: readonly FieldGoalAim[] }
  );

export type PlanOf<Play extends Plan['play']> = Extract<Plan, { play: Play }>;

/** Whether a plan is for the kind of play that is due. */
export const suits = (plan: Plan, { next }: GameState): boolean =>
  next === (plan.play === 'kickoff' ? 'kickoff' : 'try' in plan && plan.try ? 'try' : 'down');

/** Whether a plan says how a carry is to go, so that there must be one. */
export const isCarried = ({ ends, gains }: Plan): boolean => ends !== undefined || gains !== undefined;

const FIELD_GOAL_RANGE = 60;

export function callPlay(random: Random, { next, down, ballOn }: GameState): Plan {
  if (next === 'kickoff') return { play: 'kickoff' };
  if (next === 'down' && down === 4 && random.chance(0.85))
    return { play: ballOn > FIELD_GOAL_RANGE ? 'field-goal' : 'punt' };
  const scores = random.chance(next === 'try' ? 0.5 : ballOn > 70 ? 0.3 : 0.12);
  return {
    play: random.chance(0.45) ? 'run' : 'pass',
    ...(next === 'try' && { try: random.pick([1, 1, 2, 3] as const) }),
    ...(scores && { ends: 'touchdown' }),
  };
}

export function anyThrows(random: Random, isCaught: boolean): ThrowAim[] {
  const miss = (): ThrowAim => random.pick(['miss', 'miss', 'defender-on-the-bounce']);
  const misses = Array.from({ length: random.pick([0, 0, 0, 1, 1, 2]) }, miss);
  const caught: ThrowAim[] = ['complete', 'complete', 'complete', 'complete-on-the-bounce'];
  const others: ThrowAim[] = [miss(), miss(), miss(), 'interception', 'lineman'];
  return [...misses, random.pick(isCaught ? caught : [...caught, ...others])];
}

export const anyKickoff = (random: Random): KickoffAim =>
  random.chance(0.55)
    ? 'returned'
    : random.pick(['minor-touchback', 'minor-touchback', 'major-touchback', 'major-touchback', 'short', 'out']);

export const anyPunt = (random: Random): PuntAim =>
  random.pick(['dead', 'dead', 'dead', 'returned', 'returned', 'touchback', 'out', 'blocked']);

export function anyFieldGoal(random: Random): FieldGoalAim[] {
  const misses = Array.from({ length: random.pick([0, 0, 1, 2]) }, () => random.pick(['wide', 'short'] as const));
  return [...misses, random.pick<FieldGoalAim>(['good', 'good', 'good', 'good', 'wide', 'blocked'])];
}
