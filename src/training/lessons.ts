// For each network: how a batch is cut from the patches, and how its answers are marked.
import type { Scalar, Tensor, Tensor4D } from '@tensorflow/tfjs-core';
import { distance } from '../calibration/units.ts';
import type { Random } from '../maths/random.ts';
import { tf } from '../vision/bases/backend.ts';
import { FINDER, FOUND, GAUGE, GAUGED } from '../vision/bases/networks.ts';
import { offsetFrom, relativeTo } from '../vision/bases/outline.ts';
import { CHANNELS, placeIn, rectify, type Window } from '../vision/bases/window.ts';
import type { Patch } from './patches.ts';

/** A batch, with a function that marks the network's answers to it. Its tensors belong to the caller's `tidy`. */
export interface Lesson {
  readonly input: Tensor4D;
  loss(output: Tensor4D): Scalar;
}

const FINDER_BATCH = 10;
const FINDER_SIDE = 64;
const GAUGE_BATCH = 48;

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
    rectify(view, window, input.subarray(n * each));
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
      weight.set([2, 2, 0.5, 0.5, 0.15, 0.15], at + FOUND.offset);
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
  const { columns, rows, stepMm, units, usual } = GAUGE;
  const each = columns * rows * CHANNELS;
  const input = new Float32Array(GAUGE_BATCH * each);
  const corrections: number[][] = [];
  const flags: number[][] = [];
  while (flags.length < GAUGE_BATCH) {
    const { view, centre: middle, labels } = random.pick(pool);
    const label = random.pick(labels);
    if (!label || distance(label.centre, middle) > 70) continue;
    const astray = random.chance(0.06);
    const rough = random.chance(0.6) ? 1 : 2.5;
    const [ahead, aside] = [random.normal(astray ? 15 : rough), random.normal(astray ? 15 : rough)];
    const centre = offsetFrom(label, ahead, aside);
    const present = !astray && label.kind === 'standing' && !label.covered;
    const isNear = labels.some(
      (other) => other.kind !== 'toppled' && !other.covered && distance(other.centre, centre) < ASTRAY_MM,
    );
    if (!present && isNear) continue;
    const [turn, forward, mirrored] = [random.normal(0.1 * rough), random.chance(0.5), random.chance(0.5)];
    const window = { centre, heading: label.heading - turn + (forward ? 0 : Math.PI), columns, rows, stepMm, mirrored };
    rectify(view, window, input.subarray(flags.length * each));
    recolour(random, input.subarray(flags.length * each, (flags.length + 1) * each));
    const flip = mirrored ? -1 : 1;
    const to = relativeTo(window, label.centre);
    const size = [label.lengthMm - usual.lengthMm, label.widthMm - usual.widthMm].map((mm) => mm / units.mm);
    corrections.push([to.ahead / units.mm, (flip * to.aside) / units.mm, (flip * turn) / units.radians, ...size]);
    flags.push([Number(present), Number(forward)]);
  }
  return {
    input: tf.tensor4d(input, [GAUGE_BATCH, rows, columns, CHANNELS]),
    loss(output) {
      const [guess, logError, logits] = tf.split(tf.reshape(output, [GAUGE_BATCH, GAUGED.count]), [5, 5, 2], 1);
      const present = tf.tensor2d(flags.map(([flag]) => [flag!]));
      const miss = tf.abs(tf.sub(guess!, tf.tensor2d(corrections)));
      // The expected error is learned by a Laplace likelihood, from misses that it is not allowed to change.
      const fixedMiss = tf.tensor(miss.dataSync(), miss.shape);
      const likelihood = tf.add(tf.mul(fixedMiss, tf.exp(tf.neg(logError!))), logError!);
      const pose = tf.add(tf.mul(miss, [1, 1, 0.7, 0.5, 0.5]), tf.mul(likelihood, 0.04));
      const flagged = tf.mul(
        surprise(logits!, tf.tensor2d(flags)),
        tf.tensor2d(flags.map(([flag]) => [0.5, 0.15 * flag!])),
      );
      return tf.div(tf.add(tf.sum(tf.mul(pose, present)), tf.sum(flagged)), GAUGE_BATCH);
    },
  };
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
