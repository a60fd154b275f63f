// A beam search for the explanations of a sighting. It takes the glimpses a few at a time; an explanation that they
// surprise is tried again with one more turn, of every kind that the place allows.
import { type Fit, fitSketch, refit, touchTime } from './fit.ts';
import { AT, LAUNCHES, Model } from './model.ts';
import type { Scene } from './scene.ts';
import { onSurface } from './touch.ts';
import { nameOf, turnedSketches } from './turns.ts';

/** Short enough that a step seldom holds two turns. */
const STEP_MS = 30;
const BEAM = { width: 5, alike: 2, depth: 11 };
/** A glimpse's squared misfit that chance exceeds about one time in twenty. */
const SURPRISE = 5;
/** How long the ball is followed past the touch that settles the play: long enough to fall from a helmet. */
const AFTERMATH_MS = 140;
const MOST_TOUCHES = 9;

/** The index of the first touch that is not the surface, or −1. */
export const firstHit = ({ model }: Fit): number => model.touches.findIndex((touch) => !onSurface(touch));

/** What an explanation amounts to: what was hit first, and whether on the fly. */
export function gist(fit: Fit): string {
  const hit = fit.model.touches[firstHit(fit)];
  return hit ? `${hit.figure?.id ?? hit.kind} ${firstHit(fit) > 0}` : 'nothing';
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

export function search(scene: Scene): Fit[] {
  const { glimpses } = scene;
  let beam = [firstLeg(scene)];
  for (let seen = 1; seen < glimpses.length && beam.length > 0 && !beam.slice(0, 2).every(isOver); ) {
    const until = glimpses[seen - 1]!.timeMs + STEP_MS;
    do seen++;
    while (seen < glimpses.length && glimpses[seen - 1]!.timeMs < until);
    beam = prune(beam.flatMap((fit) => extend(fit, seen)));
  }
  return beam;
}

/** The ball as it leaves, from the first glimpse and the direction of the next. */
function firstLeg(scene: Scene): Fit {
  const [first, second] = [scene.glimpses[0]!, scene.glimpses[1]!];
  const { height, rise } = LAUNCHES[scene.launch];
  const [dx, dy] = [second.middle.x - first.middle.x, second.middle.y - first.middle.y];
  const { periodMs } = scene.clock;
  const step = Math.max(Math.hypot(dx, dy) * (periodMs / second.timeMs), Math.hypot(first.span.x, first.span.y));
  const back = periodMs / second.timeMs / 2;
  const seen = scene.origin ?? { x: first.middle.x - back * dx, y: first.middle.y - back * dy };
  const reach = Math.hypot(first.middle.x - seen.x, first.middle.y - seen.y);
  const legMs = Math.max(2, Math.min(6, reach / (step + 1)) * periodMs);
  return fitSketch(
    scene,
    {
      launch: { timeMs: -legMs, seen, z: height },
      turns: [],
      end: { timeMs: 0, seen: first.middle, z: height + rise * legMs },
      like: new Float64Array(AT.touches),
    },
    1,
  );
}

function isOver(fit: Fit): boolean {
  const { touches, endMs, scene } = fit.model;
  const settling = scene.launch === 'throw' ? firstHit(fit) : touches.findIndex(({ figure }) => figure);
  return touches.length >= MOST_TOUCHES || (settling >= 0 && endMs > touchTime(fit, settling) + AFTERMATH_MS);
}

function extend(fit: Fit, seen: number): Fit[] {
  const { scene, touches } = fit.model;
  const model = new Model(scene, touches, seen);
  const onward = refit(model, fit.mode.x);
  let surprised = model.depth(model.path.at(model.endMs)) > 0;
  for (let i = Math.max(0, fit.model.seen - 2); i < seen; i++) {
    surprised ||= model.misfit(onward.mode.residuals, i) > SURPRISE;
  }
  surprised ||= fit.evidence - onward.evidence > SURPRISE * (seen - fit.model.seen + 1);
  return surprised ? [onward, ...turnedSketches(fit, seen).map((sketch) => fitSketch(scene, sketch, seen))] : [onward];
}

/** Keeps the likeliest, but not so many of one gist that its rivals die out. */
function prune(fits: readonly Fit[]): Fit[] {
  const counts = new Map<string, number>();
  return distinct(fits)
    .filter((fit, _, all) => {
      counts.set(gist(fit), (counts.get(gist(fit)) ?? 0) + 1);
      return counts.get(gist(fit))! <= BEAM.alike && fit.evidence > all[0]!.evidence - BEAM.depth;
    })
    .slice(0, BEAM.width);
}
