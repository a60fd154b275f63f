// The ball's shadow lies off the ball by its height times a nearly constant vector, which depends on the lamp alone.
// So the shadow is picked out with no path in mind, and can then witness for or against any of them: it is the chain
// of shades that keep one bearing from the ball and come and go no faster than a ball can fall.

import { type Camera, pixelsPerMm, toBoard } from '../../../calibration/camera.ts';
import type { Table } from '../../../calibration/table.ts';
import { distance, type Point } from '../../../calibration/units.ts';
import { fromOutline } from '../../../flight/base-edge.ts';
import type { Obstacle } from '../../../flight/measurements.ts';
import { type Measurements, measurementsOf, rowOf, type Sample, seenAt } from '../../../flight/measurements.ts';
import { fromWall } from '../../../flight/touch.ts';
import { maxBy, steps, sum } from '../../../maths/statistics.ts';
import type { Shadow, Sighting } from '../../../observations/sighting.ts';
import type { Frame, Picture } from '../../../video/frame.ts';
import { lampToward } from './lamp.ts';
import { shadesNear } from './shade.ts';

interface Candidate {
  readonly sample: Sample;
  readonly mark: Shadow;
  /** From the ball to the shade. */
  readonly offset: Point;
  /** The log odds that it is a shadow, taken alone. */
  readonly worth: number;
}

/** Frames searched, from the launch: more than any throw is in the air. */
const MOST_FRAMES = 40;
const LONGEST_MS = 400;
/** In mm/ms. A ball this slow is rolling, or soon will be. */
const CREEPING = 0.15;
/** A frame shows the scene without the shadow once the ball is this far on. */
const CLEAR_MM = 12;
/** Where a faint shade is as likely noise as shadow, and where more strength adds nothing. */
const STRENGTH = { even: 2.8, full: 14 };
/** The bearing turns as the ball crosses the board, unless lamp and camera are equally high. */
const BEARING_SLACK = { mm: 2, share: 0.14 };
/** How fast the offset can change along the bearing and across it, in mm/ms. */
const DRIFT = { along: 0.8, across: 0.08 };
/** A chain needs one clear shade or two faint ones if the figures' shadows fall the same way, and several if not. */
const LEAST_WORTH = { withLamp: 1.5, alone: 8 };
/** Of a sharp shade's place; blur along the streak and faintness add to it. */
const ERROR = { mm: 0.8, blurShare: 0.25, faintMm: 6, onBaseMm: 4 };
const HALF_COVERED_MM = 8;
/** A shadow that falls on a figure is far nearer the ball than it would be on the surface, and is left out. */
const ON_BODY_MM = 11;
const ON_PASSER_MM = 25;
/** Beside a figure it may still fall on an arm. */
const STRAY = { open: 0.005, nearFigure: 0.15, withinMm: 22 };

/** The frames of a flight, and the scene before it. */
interface Pictures {
  readonly background: Picture;
  readonly frames: readonly Frame[];
}

/** Whether the shadow is looked for, this long after the launch and at this speed in mm/ms. */
export const mayShowShadow = (ms: number, speed: number): boolean => ms < LONGEST_MS && speed > CREEPING;

/** The sighting with the shadow added to each streak that shows it. */
export function withShadows(
  sighting: Sighting,
  pictures: Pictures,
  table: Table,
  figures: readonly Obstacle[],
): Sighting {
  const scene = measurementsOf(sighting, { table, figures, launch: 'throw' });
  const candidates = scene.samples
    .slice(0, MOST_FRAMES)
    .filter((sample, i, all) => i === 0 || mayShowShadow(sample.timeMs, speedBetween(all[i - 1]!, sample)))
    .flatMap((sample) => candidatesFor(sample, scene, { ...sighting, ...pictures }, table.camera));
  const chains = steps(0, 355, 5).map((degrees) => bestChain(candidates, (degrees * Math.PI) / 180));
  const chain = maxBy(chains, ({ worth }) => worth)!;
  if (chain.worth < LEAST_WORTH.withLamp) return sighting;
  const shadows = new Map(chain.links.map(({ sample, mark }) => [sample.frame, mark]));
  const toward = (axis: keyof Point): number => sum(chain.links.map(({ offset, worth }) => offset[axis] * worth));
  const lamp = lampToward(Math.atan2(toward('y'), toward('x')), pictures.background, table, scene.figures);
  if (!lamp && chain.worth < LEAST_WORTH.alone) return sighting;
  const streaks = sighting.streaks.map((streak) => ({ ...streak, shadow: shadows.get(streak.frame) }));
  return { ...sighting, lamp, streaks };
}

const speedBetween = (a: Sample, b: Sample): number => distance(a.middle, b.middle) / (b.timeMs - a.timeMs);

function candidatesFor(
  sample: Sample,
  scene: Measurements,
  sighting: Sighting & Pictures,
  camera: Camera,
): Candidate[] {
  const frameOf = (each?: Sample): Picture | undefined => sighting.frames.find(({ index }) => index === each?.frame);
  const frame = frameOf(sample);
  if (!frame) return [];
  const { middle, span } = sample;
  const clear = scene.samples.filter((other) => distance(other.middle, middle) > CLEAR_MM && frameOf(other));
  const before = frameOf(clear.findLast(({ timeMs }) => timeMs < sample.timeMs)) ?? sighting.background;
  const after = frameOf(clear.find(({ timeMs }) => timeMs > sample.timeMs)) ?? sighting.background;
  const streak = sighting.streaks.find((each) => each.frame === sample.frame)!;
  const blurMm = Math.hypot(span.x, span.y);

  return shadesNear(streak, [before, frame, after], pixelsPerMm(camera, middle)).flatMap(({ pixel, strength }) => {
    const at = toBoard(camera, pixel);
    const near = scene.figures.filter(({ centre }) => distance(centre, at) < scene.body.topMm + ON_BODY_MM);
    const onBody = ({ centre }: Obstacle): boolean =>
      steps(scene.body.lowMm, scene.body.topMm, 12).some(
        (z) => distance(seenAt(scene.eye, { ...centre, z }), at) < ON_BODY_MM,
      );
    if (near.some(onBody) || (scene.origin && distance(scene.origin, at) < ON_PASSER_MM)) return [];
    // On a wall or beyond it, a shadow is not at the height of the surface.
    if (fromWall(scene.walls, at) < CLEAR_MM / 2) return [];
    const onBase = near.some((figure) => fromOutline(figure, at) < 0);
    const acrossMm = Math.hypot(ERROR.mm, ERROR.faintMm / strength, onBase ? ERROR.onBaseMm : 0);
    const errorMm = Math.hypot(acrossMm, (ERROR.blurShare * blurMm * STRENGTH.even) / strength);
    const offset = { x: at.x - middle.x, y: at.y - middle.y };
    const apart = distance(at, middle);
    const share = Math.min(1, HALF_COVERED_MM / apart) / apart;
    const lean = { x: share * offset.x, y: share * offset.y };
    const crowded = near.some(({ centre }) => distance(centre, at) < STRAY.withinMm);
    const mark = {
      ...at,
      stray: crowded ? STRAY.nearFigure : STRAY.open,
      row: rowOf(camera, pixel),
      errorMm,
      acrossMm,
      lean,
    };
    return [{ sample, mark, offset, worth: share * apart < 1 ? worthOf(strength) : worthOf(strength) / 2 }];
  });
}

const worthOf = (strength: number): number => 2 * Math.log(Math.min(strength, STRENGTH.full) / STRENGTH.even);

interface Chain {
  readonly links: readonly Candidate[];
  readonly worth: number;
}

/** `candidates` are in order of time. */
function bestChain(candidates: readonly Candidate[], bearing: number): Chain {
  const [cos, sin] = [Math.cos(bearing), Math.sin(bearing)];
  const along = ({ offset }: Candidate): number => offset.x * cos + offset.y * sin;
  const across = ({ offset }: Candidate): number => offset.y * cos - offset.x * sin;
  const none: Chain = { links: [], worth: 0 };
  const chains = [none];
  for (const next of candidates) {
    const astray = across(next) / (BEARING_SLACK.mm + BEARING_SLACK.share * along(next));
    const worth = next.worth - astray ** 2 / 2;
    if (along(next) < 0 || worth <= 0) continue;
    const joined = (chain: Chain): number => {
      const last = chain.links.at(-1);
      if (!last) return 0;
      const gapMs = next.sample.timeMs - last.sample.timeMs;
      if (gapMs === 0) return -Infinity;
      const slack = next.mark.errorMm + last.mark.errorMm;
      const jumps = [
        (along(next) - along(last)) / (slack + DRIFT.along * gapMs),
        (across(next) - across(last)) / (slack + DRIFT.across * gapMs),
      ];
      return chain.worth - Math.hypot(...jumps) ** 2 / 2;
    };
    const best = maxBy(chains, joined)!;
    chains.push({ links: [...best.links, next], worth: joined(best) + worth });
  }
  return maxBy(chains, ({ worth }) => worth)!;
}
