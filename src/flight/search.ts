// A beam search for the explanations of a sighting. It takes the samples a few at a time; an explanation that they
// surprise is tried again with one more turn, of every kind that the place allows.
import { distance } from '../calibration/units.ts';
import { clamp, steps } from '../maths/statistics.ts';
import { type Fit, fitAll, fitSketch, refit, touchTime } from './fit.ts';
import type { Measurements } from './measurements.ts';
import { AT, LAUNCHES, launchHeightOf, Model } from './model.ts';
import { isHit, onSurface } from './touch.ts';
import { nameOf, turnedSketches } from './turns.ts';

/** Short enough that a step seldom holds two turns. */
const STEP_MS = 30;
/** `depth` is in log evidence. A ball that has hit nothing may be hopping or rolling in several ways. */
const BEAM = { width: 4, alike: 2, untouched: 3, depth: 9 };
/** A sample's squared misfit that chance exceeds about one time in twenty. */
const SURPRISE = 5;
/** How long the ball is followed past the touch that settles the play. Its fall tells how high that was. */
const AFTERMATH_MS = { least: 110, most: 280 };
const MOST_TOUCHES = 9;

/** The index of the first touch that is a hit, or −1. */
export const firstHit = ({ model }: Fit): number => model.touches.findIndex(isHit);

/** What an explanation amounts to: what was hit first, and whether on the fly. */
export function gist(fit: Fit): string {
  const hit = fit.model.touches[firstHit(fit)];
  return hit ? `${hit.figure?.id ?? hit.kind} ${fit.model.touches.slice(0, firstHit(fit)).some(onSurface)}` : 'nothing';
}

export const spelling = (fit: Fit): string => fit.model.touches.map(nameOf).join();

/** The best of each sequence of touches, best first. */
export function distinct(fits: readonly Fit[]): Fit[] {
  const spellings = new Set<string>();
  return fits
    .filter(({ evidence }) => evidence > -Infinity)
    .sort((a, b) => b.evidence - a.evidence)
    .filter((fit) => !spellings.has(spelling(fit)) && spellings.add(spelling(fit)));
}

/** Carries `fits`, which all explain the same samples, on until the play is settled or the samples end. */
export function search(fits: readonly Fit[]): Fit[] {
  const { scene, seen: start } = fits[0]!.model;
  const { samples } = scene;
  let beam = start > 1 ? prune(fits) : [...fits];
  for (let seen = start; seen < samples.length && beam.length > 0 && !beam.slice(0, 2).every(isOver); ) {
    const until = samples[seen - 1]!.timeMs + STEP_MS;
    do seen++;
    while (seen < samples.length && samples[seen - 1]!.timeMs < until);
    const onward = beam.map(({ model, mode }) => refit(new Model(scene, model.touches, seen), mode.x));
    const turned = beam.filter((fit, i) => surprised(fit, onward[i]!)).flatMap((fit) => turnedSketches(fit, seen));
    beam = prune([...onward, ...fitAll(onward, turned, BEAM.depth)]);
    // A bounce and a hit can fall in one step.
    if (beam.length > 0 && (hasStrays(beam[0]!) || beam[0]!.model.touches.at(-1)?.kind === 'prop')) {
      const again = beam.filter(hasStrays).flatMap((fit) => turnedSketches(fit, seen));
      beam = prune([...beam, ...fitAll(beam, again, BEAM.depth)]);
    }
  }
  return beam;
}

/** The ball as it leaves: before the first streak or during it, and with or without a turn before the second. */
export function firstLegs(scene: Measurements): Fit[] {
  const [{ middle, way }, second] = [scene.samples[0]!, scene.samples[1]!];
  const [height, { rise }] = [launchHeightOf(scene).mm, LAUNCHES[scene.launch]];
  const speed = distance(middle, second.middle) / second.timeMs + 0.01;
  const sinceOrigin = scene.origin ? distance(scene.origin, middle) / speed : 0;
  const earlyMs = clamp(sinceOrigin, scene.clock.periodMs / 2, 2 * STEP_MS);
  const leg = (beforeMs: number, seen: number): Fit => {
    const { timeMs, middle: last } = scene.samples[seen - 1]!;
    const from = { x: middle.x - way.x * speed * beforeMs, y: middle.y - way.y * speed * beforeMs };
    const launch = { timeMs: -beforeMs, seen: from, z: height };
    const end = { timeMs, seen: last, z: height + rise * (beforeMs + timeMs) };
    return fitSketch(scene, { launch, turns: [], end, like: new Float64Array(AT.touches) }, seen);
  };
  return [leg(earlyMs, 1), leg(2, 2), leg(earlyMs, 2)];
}

export function isOver(fit: Fit): boolean {
  const { touches, endMs, scene } = fit.model;
  const settling = scene.launch === 'throw' ? firstHit(fit) : touches.findIndex(({ figure }) => figure);
  if (touches.length >= MOST_TOUCHES) return true;
  if (settling < 0) return false;
  const landing = touches.findIndex((touch, i) => i > settling && onSurface(touch));
  const sinceMs = endMs - touchTime(fit, settling);
  const landed = landing >= 0 && endMs > touchTime(fit, landing) + STEP_MS;
  return sinceMs > (landed ? AFTERMATH_MS.least : AFTERMATH_MS.most);
}

/** Whether any sample after the first `from` is further from the path than chance would put it. */
const missesAfter = ({ model, mode }: Fit, from: number): boolean =>
  steps(Math.max(0, from), model.seen - 1).some((i) => model.misfit(mode.residuals, i) > SURPRISE);

const hasStrays = (fit: Fit): boolean => missesAfter(fit, fit.model.seen - 2);

function surprised(before: Fit, fit: Fit): boolean {
  const { model, evidence } = fit;
  return (
    model.depth(model.path.at(model.endMs)) > 0 ||
    missesAfter(fit, before.model.seen - 2) ||
    before.evidence - evidence > SURPRISE * (model.seen - before.model.seen + 1)
  );
}

/** Keeps the likeliest, but not so many of one gist that its rivals die out. */
function prune(fits: readonly Fit[]): Fit[] {
  const counts = new Map<string, number>();
  return distinct(fits)
    .filter((fit, _, all) => {
      counts.set(gist(fit), (counts.get(gist(fit)) ?? 0) + 1);
      return (
        counts.get(gist(fit))! <= (firstHit(fit) < 0 ? BEAM.untouched : BEAM.alike) &&
        fit.evidence > all[0]!.evidence - BEAM.depth
      );
    })
    .slice(0, BEAM.width);
}
