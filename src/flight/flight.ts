import type { Equipment } from '../calibration/equipment.ts';
import { distance, type Point3 } from '../calibration/units.ts';
import { deviations } from '../maths/laplace.ts';
import { sum } from '../maths/statistics.ts';
import type { Sighting } from '../observations/sighting.ts';
import type { Body } from './body.ts';
import { explain } from './explain.ts';
import { type Fit, touchTime } from './fit.ts';
import { measurementsOf, type Obstacle, type Setting } from './measurements.ts';
import { AT, Model } from './model.ts';
import { isOver } from './search.ts';
import { sizesAfter } from './sizes.ts';

export interface Contact {
  readonly time: number;
  /** A `prop` is anything else that turned the ball: a goal post, a marker, a hand. */
  readonly with: 'surface' | 'figure' | 'wall' | 'prop';
  /** Set on a prop that is known to stand there. */
  readonly isKnown?: boolean;
  /** The ball's centre, and one standard deviation of it. */
  readonly at: Point3;
  readonly errorMm: Point3;
  readonly figure?: number;
}

/** One explanation of a sighting. Times are real seconds. */
export interface Flight {
  /** Its share of the belief among the explanations found. */
  readonly chance: number;
  /** The log of the chance of both it and the first `streaks` streaks, up to a constant. */
  readonly evidence: number;
  readonly streaks: number;
  /** The launch. */
  readonly from: number;
  /** The last streak it explains: shortly after the contact that settles the play, if there is one. */
  readonly until: number;
  /** It has hit something, and no later streak would bear on that. */
  readonly isSettled: boolean;
  readonly contacts: readonly Contact[];
  /** The times of the streaks that it does not pass through. */
  readonly unexplained: readonly number[];
  /** In how many frames the ball's shadow bore witness to its height. */
  readonly shadows: number;
  at(time: number): Point3;
  /** One standard deviation of `at`. */
  errorAt(time: number): Point3;
  /** The sizes that it bears on, as they are known after it. */
  sizes(): Partial<Equipment>;
}

/** The softened squared misfit of a streak that lies five standard deviations from the path. */
const UNEXPLAINED = 12;
const MET = {
  bounce: 'surface',
  roll: 'surface',
  body: 'figure',
  base: 'figure',
  deck: 'figure',
  wall: 'wall',
  glance: 'prop',
  prop: 'prop',
} as const;

/** The rival explanations of a throw or a kick, likeliest first; none if the ball was seen less than twice. */
export function fitFlights(sighting: Sighting, setting: Setting): Flight[] {
  if (sighting.streaks.length < 2) return [];
  const scene = measurementsOf(sighting, setting);
  const fits = explain(scene);
  const odds = fits.map(({ evidence }) => Math.exp(evidence - fits[0]!.evidence));
  const total = sum(odds);
  return fits.map((fit, i) => flightOf(fit, odds[i]! / total));
}

/** A step small enough for the path to be linear in it, in standard deviations. */
const NUDGE = 0.01;

/** A glance off a helmet can turn the ball in a way that no usual hit does. Nothing but the figure is there to do it. */
const isOnBody = ({ centre }: Obstacle, at: Point3, body: Body): boolean =>
  distance(centre, at) < body.reachMm / 2 && at.z > 2 * body.lowMm && at.z < body.topMm + body.edgeMm;

function flightOf(fit: Fit, chance: number): Flight {
  const { model, mode } = fit;
  const { scene, touches, seen } = model;
  const seconds = (timeMs: number): number => scene.zero + timeMs / 1000;
  const ms = (time: number): number => (time - scene.zero) * 1000;
  let nudged: Fit[] | undefined;

  const placeIn = (each: Fit, when: (fit: Fit) => number): Point3 => {
    const { x, y, z } = each.model.path.at(when(each));
    return { x, y, z };
  };
  const spread = (when: (fit: Fit) => number): Point3 => {
    nudged ??= deviations(mode).map((step) => {
      const x = mode.x.map((value, i) => value + NUDGE * step[i]!);
      const moved = new Model(scene, touches, seen);
      moved.weigh(x, new Float64Array(moved.size));
      return { ...fit, model: moved, mode: { ...mode, x } };
    });
    const centre = placeIn(fit, when);
    const places = nudged.map((each) => placeIn(each, when));
    const along = (axis: keyof Point3): number => Math.hypot(...places.map((p) => p[axis] - centre[axis])) / NUDGE;
    return { x: along('x'), y: along('y'), z: along('z') };
  };

  const explained = scene.samples.slice(0, seen);
  return {
    chance,
    evidence: fit.evidence,
    streaks: seen,
    from: seconds(mode.x[AT.time]!),
    until: seconds(explained.at(-1)!.timeMs),
    isSettled: isOver(fit),
    contacts: touches.map((touch, i) => {
      const at = placeIn(fit, (each) => touchTime(each, i));
      const figure =
        touch.kind === 'prop' ? scene.obstacles.find((each) => isOnBody(each, at, scene.body)) : touch.figure;
      return {
        time: seconds(touchTime(fit, i)),
        with: figure ? 'figure' : MET[touch.kind],
        at,
        get errorMm() {
          return spread((each) => touchTime(each, i));
        },
        ...(touch.kind === 'glance' && { isKnown: true }),
        ...(figure && { figure: figure.id }),
      };
    }),
    unexplained: explained
      .filter((_, i) => model.misfit(mode.residuals, i) > UNEXPLAINED)
      .map(({ timeMs }) => seconds(timeMs)),
    shadows: explained.filter(({ shadow }) => shadow).length,
    at: (time) => placeIn(fit, () => ms(time)),
    errorAt: (time) => spread(() => ms(time)),
    sizes: () =>
      sizesAfter(scene, { mm: mode.x[AT.position + 2]!, errorMm: spread((each) => each.mode.x[AT.time]!).z }),
  };
}
