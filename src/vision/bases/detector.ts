import type { Tensor } from '@tensorflow/tfjs-core';
import { distance, type Point } from '../../calibration/units.ts';
import { mean, sum } from '../../maths/statistics.ts';
import { startBackend, tf } from './backend.ts';
import type { Base } from './figure.ts';
import { FINDER, FOUND, GAUGE, GAUGED, infer, type Layer, toTensors } from './networks.ts';
import { offsetFrom, turnBetween } from './outline.ts';
import type { Region } from './regions.ts';
import { loadWeights, type Weights } from './weights.ts';
import { CHANNELS, placeIn, rectify, type View, type Window } from './window.ts';

export interface Pose {
  readonly centre: Point;
  readonly heading: number;
}

/** A figure as the finder saw it. A toppled one is placed at his waist. */
export interface Found extends Pose {
  readonly kind: (typeof KINDS)[number];
  /** About 1 for a figure in plain view. */
  readonly strength: number;
}

/** A base as the gauge measured it. */
export interface Gauged extends Base {
  /** The chance that a base stands there at all. */
  readonly presence: number;
  /** The log odds that he faces `heading` rather than away from it. */
  readonly forward: number;
}

const KINDS = ['standing', 'toppled', 'passer'] as const;

/** Cells less sure than this cast no vote. */
const LEAST_VOTE = 0.1;
/** Votes this close are for one figure: two bases' centres are never nearer than a base is wide. */
const SAME_FIGURE_MM = 9;
/** The cells that a clear figure wins add up to about this. */
const FULL_VOTE = 2.2;
const LEAST_STRENGTH = 0.22;

const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

let shipped: Promise<Detector> | undefined;

/** Runs the two networks. */
export class Detector {
  readonly #finder: Tensor[];
  readonly #gauge: Tensor[];
  #input = new Float32Array(0);

  /** The shipped model, loaded once. Call it early, since starting the backend takes a moment. */
  static load(): Promise<Detector> {
    shipped ??= loadWeights().then(Detector.with);
    return shipped;
  }

  static async with(weights: Weights): Promise<Detector> {
    await startBackend();
    return new Detector(weights);
  }

  private constructor({ finder, gauge }: Weights) {
    this.#finder = toTensors(FINDER.layers, finder);
    this.#gauge = toTensors(GAUGE.layers, gauge);
  }

  /** Every figure in the regions, strongest first. */
  find(view: View, regions: readonly Region[]): Found[] {
    const found = regions.flatMap((region) => tally(this.#votes(view, region))).sort((a, b) => b.strength - a.strength);
    // Regions may overlap, and a figure cut by the edge of one is placed less well there.
    return found.filter(
      ({ centre }, i) => !found.slice(0, i).some((other) => distance(other.centre, centre) < 1.4 * SAME_FIGURE_MM),
    );
  }

  /**
   * Measures the base near each guess, averaging `looks` of the four ways to flip the window. Successive calls can
   * take different flips by counting up `firstLook`, so that their errors average out too.
   */
  gauge(view: View, guesses: readonly Pose[], looks = 2, firstLook = 0): Gauged[] {
    if (guesses.length === 0) return [];
    const { columns, rows, stepMm } = GAUGE;
    const windows = guesses.flatMap(({ centre, heading }) =>
      Array.from({ length: looks }, (_, i): Window => {
        const flip = (firstLook + i) % 4;
        return {
          centre,
          heading: heading + (flip % 2) * Math.PI,
          columns,
          rows,
          stepMm,
          mirrored: flip === 1 || flip === 2,
        };
      }),
    );
    const output = this.#run(GAUGE.layers, this.#gauge, view, windows);
    const readings = windows.map((window, i) => reading(window, output.subarray(i * GAUGED.count)));
    return guesses.map((guess, i) => averaged(guess, readings.slice(i * looks, (i + 1) * looks)));
  }

  #votes(view: View, { left, top, right, bottom }: Region): Found[] {
    const cellMm = FINDER.cell * FINDER.stepMm;
    const [columns, rows] = [Math.ceil((right - left) / cellMm), Math.ceil((bottom - top) / cellMm)];
    const grid = {
      centre: { x: (left + right) / 2, y: (top + bottom) / 2 },
      heading: 0,
      columns,
      rows,
      stepMm: cellMm,
    };
    const window = { ...grid, columns: columns * FINDER.cell, rows: rows * FINDER.cell, stepMm: FINDER.stepMm };
    const output = this.#run(FINDER.layers, this.#finder, view, [window]);
    const votes: Found[] = [];
    for (let cell = 0; cell < columns * rows; cell++) {
      const at = cell * FOUND.count;
      for (const kind of KINDS) {
        const strength = sigmoid(output[at + FOUND[kind]]!);
        if (strength < LEAST_VOTE) continue;
        const [dx, dy, cos2, sin2, cos, sin] = output.subarray(at + FOUND.offset, at + FOUND.count);
        const axis = Math.atan2(sin2!, cos2!) / 2;
        const heading = Math.cos(axis) * cos! + Math.sin(axis) * sin! >= 0 ? axis : axis + Math.PI;
        votes.push({
          kind,
          strength,
          heading,
          centre: placeIn(grid, (cell % columns) + dx!, Math.floor(cell / columns) + dy!),
        });
      }
    }
    return votes;
  }

  #run(layers: readonly Layer[], weights: readonly Tensor[], view: View, windows: readonly Window[]): Float32Array {
    const { rows, columns } = windows[0]!;
    const each = rows * columns * CHANNELS;
    if (this.#input.length < each * windows.length) this.#input = new Float32Array(each * windows.length);
    const input = this.#input.subarray(0, each * windows.length);
    for (const [i, window] of windows.entries()) rectify(view, window, input.subarray(i * each));
    return tf.tidy(() =>
      infer(layers, weights, tf.tensor4d(input, [windows.length, rows, columns, CHANNELS])).dataSync<'float32'>(),
    );
  }
}

/** Gathers the cells' votes into figures. */
function tally(votes: Found[]): Found[] {
  const groups: Found[][] = [];
  for (const vote of votes.sort((a, b) => b.strength - a.strength)) {
    const group = groups.find(([first]) => distance(first!.centre, vote.centre) < SAME_FIGURE_MM);
    if (group) group.push(vote);
    else groups.push([vote]);
  }
  return groups
    .map((group) => {
      const { kind, heading } = group[0]!;
      const total = sum(group.map(({ strength }) => strength));
      const weighted = (of: (vote: Found) => number): number =>
        sum(group.map((vote) => of(vote) * vote.strength)) / total;
      return {
        kind,
        strength: total / FULL_VOTE,
        centre: { x: weighted(({ centre }) => centre.x), y: weighted(({ centre }) => centre.y) },
        heading: heading + weighted((vote) => axisTurn(heading, vote.heading)),
      };
    })
    .filter(({ strength }) => strength >= LEAST_STRENGTH);
}

/** The least turn from one heading onto the line of another. */
export const axisTurn = (from: number, to: number): number => turnBetween(2 * from, 2 * to) / 2;

function reading(window: Window, output: Float32Array): Gauged {
  const { units, usual } = GAUGE;
  const [ahead, aside, turn, length, width] = output.subarray(GAUGED.corrections);
  const flip = window.mirrored ? -1 : 1;
  // A Laplace distribution's deviation is √2 times its mean error; this takes the mean of the two axes.
  const error = (Math.exp(output[GAUGED.errors]!) + Math.exp(output[GAUGED.errors + 1]!)) * Math.SQRT1_2;
  return {
    centre: offsetFrom(window, ahead! * units.mm, flip * aside! * units.mm),
    heading: window.heading + flip * turn! * units.radians,
    lengthMm: usual.lengthMm + length! * units.mm,
    widthMm: usual.widthMm + width! * units.mm,
    errorMm: error * units.mm,
    presence: sigmoid(output[GAUGED.present]!),
    forward: output[GAUGED.forward]!,
  };
}

/** Looks at one picture share its flaws, so averaging them is not counted as lowering the error. */
function averaged({ heading }: Pose, readings: readonly Gauged[]): Gauged {
  const of = (part: (reading: Gauged) => number): number => mean(readings.map(part));
  return {
    centre: { x: of(({ centre }) => centre.x), y: of(({ centre }) => centre.y) },
    heading: heading + of((reading) => axisTurn(heading, reading.heading)),
    lengthMm: of(({ lengthMm }) => lengthMm),
    widthMm: of(({ widthMm }) => widthMm),
    errorMm: of(({ errorMm }) => errorMm),
    presence: of(({ presence }) => presence),
    forward: of((reading) => reading.forward * Math.sign(Math.cos(reading.heading - heading))),
  };
}
