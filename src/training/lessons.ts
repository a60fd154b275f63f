// For each network: how a batch is cut from the patches, and how its answers are marked.
import type { Scalar, Tensor, Tensor4D } from '@tensorflow/tfjs-core';
import { distance } from '../calibration/units.ts';
import type { Random } from '../maths/random.ts';
import { clamp } from '../maths/statistics.ts';
import { beyondRectangle, type Outline, offsetFrom, relativeTo, USUAL_BASE } from '../observations/base.ts';
import { tf } from '../vision/bases/backend.ts';
import { FINDER, FOUND, GAUGED } from '../vision/bases/networks.ts';
import { readSpokes, SPOKE_SAMPLES, SPOKES, type Spoke, spokesOf } from '../vision/bases/spokes.ts';
import { CHANNELS, placeIn, rectifyWithBodies, type Window } from '../vision/bases/window.ts';
import type { Label, Patch } from './patches.ts';

/** A batch, with a function that marks the network's answers to it. Its tensors belong to the caller's `tidy`. */
export interface Lesson {
  readonly input: Tensor4D;
  loss(output: Tensor4D): Scalar;
}

const FINDER_BATCH = 10;
const FINDER_SIDE = 64;
const GAUGE_BATCH = 32;

/** Cells this near a centre should all point to it. It is less than half the least distance between two centres. */
const OWN_MM = 7;

export function finderLesson(random: Random, pool: readonly Patch[]): Lesson {
  const cells = FINDER_SIDE / FINDER.cell;
  const cellMm = FINDER.cell * FINDER.stepMm;
  const each = FINDER_SIDE * FINDER_SIDE * CHANNELS;
  const input = new Float32Array(FINDER_BATCH * each);
  const target = new Float32Array(FINDER_BATCH * cells * cells * FOUND.count);
  const weight = new Float32Array(target.length);
  for (let n = 0, at = 0; n < FINDER_BATCH; n++) {
    const { view, centre, roll, labels } = random.pick(pool);
    const window: Window = {
      centre: offsetFrom({ centre, heading: roll }, random.between(-15, 15), random.between(-15, 15)),
      heading: roll + (random.whole(0, 3) * Math.PI) / 2 + random.normal(0.08),
      columns: FINDER_SIDE,
      rows: FINDER_SIDE,
      stepMm: FINDER.stepMm,
      mirrored: random.chance(0.5),
    };
    rectifyWithBodies(view, window, input.subarray(n * each));
    recolour(random, input.subarray(n * each, (n + 1) * each));
    const flip = window.mirrored ? -1 : 1;
    const grid = { ...window, columns: cells, rows: cells, stepMm: cellMm };
    for (let cell = 0; cell < cells * cells; cell++, at += FOUND.count) {
      const place = placeIn(grid, cell % cells, Math.floor(cell / cells));
      const label = labels.find(
        ({ centre }) => Math.abs(centre.x - place.x) < 9 && distance(centre, place) < OWN_MM + 1.5,
      );
      if (label?.covered) continue;
      const away = label ? distance(label.centre, place) : Infinity;
      weight.fill(1, at, at + FOUND.offset);
      if (!label) continue;
      const { ahead, aside } = relativeTo({ centre: place, heading: window.heading }, label.centre);
      const turn = flip * (label.heading - window.heading);
      target[at + FOUND[label.kind]] = Math.min(1, (OWN_MM + 1.5 - away) / 3);
      target.set([ahead / cellMm, (flip * aside) / cellMm], at + FOUND.offset);
      target.set([Math.cos(2 * turn), Math.sin(2 * turn), Math.cos(turn), Math.sin(turn)], at + FOUND.axis);
      weight.set([2, 2, 0.5, 0.5, 0.08, 0.08], at + FOUND.offset);
    }
  }
  const shape = [FINDER_BATCH, cells, cells, FOUND.count];
  const parts = [FOUND.offset, FOUND.count - FOUND.offset];
  return {
    input: tf.tensor4d(input, [FINDER_BATCH, FINDER_SIDE, FINDER_SIDE, CHANNELS]),
    loss(output) {
      const [kinds, pose] = tf.split(output, parts, 3);
      const [trueKinds, truePose] = tf.split(tf.tensor(target, shape), parts, 3);
      const errors = tf.concat([surprise(kinds!, trueKinds!), tf.abs(tf.sub(pose!, truePose!))], 3);
      return tf.div(tf.sum(tf.mul(errors, tf.tensor(weight, shape))), FINDER_BATCH * cells);
    },
  };
}

/** A guess this far from any standing base has nothing to measure. */
const ASTRAY_MM = 9;

export function gaugeLesson(random: Random, pool: readonly Patch[]): Lesson {
  const each = SPOKES * SPOKE_SAMPLES * CHANNELS;
  const input = new Float32Array(GAUGE_BATCH * each);
  const edges: number[][] = [];
  const flags: number[][] = [];
  while (flags.length < GAUGE_BATCH) {
    const { view, centre: middle, labels } = random.pick(pool);
    const label = random.pick(labels);
    if (!label || distance(label.centre, middle) > 70) continue;
    const astray = random.chance(0.05);
    const rough = random.pick([0.5, 1, 1, 2.2]);
    const centre = offsetFrom(label, random.normal(astray ? 15 : rough), random.normal(astray ? 15 : rough));
    const present = !astray && label.kind !== 'toppled' && !label.covered;
    const stands = (other: Label): boolean => other.kind !== 'toppled' && !other.covered;
    if (!present && labels.some((other) => stands(other) && distance(other.centre, centre) < ASTRAY_MM)) continue;
    const forward = random.chance(0.5);
    const size = present && random.chance(0.7) ? label : USUAL_BASE;
    const guess = {
      centre,
      heading: label.heading + random.normal(0.1 * rough) + (forward ? 0 : Math.PI),
      lengthMm: size.lengthMm + random.normal(0.7),
      widthMm: size.widthMm + random.normal(0.7),
      cornerMm: random.between(2, 5),
    };
    // Going round the other way is the same as looking in a mirror.
    const spokes = random.chance(0.5) ? spokesOf(guess) : spokesOf(guess).reverse();
    const window = input.subarray(flags.length * each, (flags.length + 1) * each);
    readSpokes(view, guess, spokes, window);
    recolour(random, window);
    edges.push(spokes.map((spoke) => (present ? edgeAlong(guess, spoke, label) : 0)));
    flags.push([Number(present), Number(forward)]);
  }
  return {
    input: tf.tensor4d(input, [GAUGE_BATCH, SPOKES, SPOKE_SAMPLES, CHANNELS]),
    loss(output) {
      const [edge, logError, votes] = tf.split(tf.reshape(output, [GAUGE_BATCH, SPOKES, GAUGED.count]), [1, 1, 2], 2);
      const miss = tf.abs(tf.sub(edge!, tf.tensor(edges.flat(), edge!.shape)));
      // A Laplace likelihood, with each spoke's share scaled by the root of its expected error: unscaled, it would
      // give up on the faint edges, which are the ones that need learning.
      const share = tf.tensor(
        logError!.dataSync().map((log) => Math.exp(log / 2)),
        edge!.shape,
      );
      const likelihood = tf.add(tf.mul(miss, tf.exp(tf.neg(logError!))), logError!);
      const marks = tf.mul(tf.mean(tf.mul(likelihood, share), 1), tf.tensor2d(flags.map(([present]) => [present!])));
      const counts = tf.tensor2d(flags.map(([present]) => [0.4, 0.08 * present!]));
      const flagged = tf.mul(surprise(tf.mean(votes!, 1), tf.tensor2d(flags)), counts);
      return tf.div(tf.add(tf.sum(marks), tf.sum(flagged)), GAUGE_BATCH);
    },
  };
}

/** How far outward along a spoke the true outline lies, or where the spoke passes nearest to it. */
function edgeAlong(guess: Outline, { ahead, aside, turn }: Spoke, { corners, ...label }: Label): number {
  let mm = 0;
  for (let step = 0; step < 3; step++) {
    const at = relativeTo(label, offsetFrom(guess, ahead + mm * Math.cos(turn), aside + mm * Math.sin(turn)));
    mm -= beyondRectangle(at.ahead, at.aside, label.lengthMm / 2, label.widthMm / 2, corners[at.ahead > 0 ? 0 : 1]);
  }
  return clamp(mm, -7, 7);
}

/** The cross-entropy of a logit against a probability. */
const surprise = (logit: Tensor, truth: Tensor): Tensor => tf.sub(tf.softplus(logit), tf.mul(logit, truth));

/** Often turns every hue in a window, so that a patch seen twice cannot be known by its colours. */
function recolour(random: Random, window: Float32Array): void {
  const turn = random.chance(0.3) ? random.angle() : random.normal(0.25);
  const strength = random.between(0.8, 1.2);
  const [cos, sin] = [strength * Math.cos(turn), strength * Math.sin(turn)];
  for (let sample = 0; sample < window.length; sample += CHANNELS) {
    for (let i = sample + 1; i <= sample + 4; i += 3) {
      const u = window[i]!;
      window[i] = u * cos - window[i + 1]! * sin;
      window[i + 1] = u * sin + window[i + 1]! * cos;
    }
  }
}
