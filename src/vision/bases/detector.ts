import type { Tensor } from '@tensorflow/tfjs-core';
import { distance, type Point } from '../../calibration/units.ts';
import { mean, sum } from '../../maths/statistics.ts';
import type { Base } from '../../observations/base.ts';
import { type Outline, turnBetween, USUAL_BASE } from '../../observations/base.ts';
import { startBackend, tf } from './backend.ts';
import { inIntegers } from './integer-convolution.ts';
import { FINDER, FOUND, GAUGE, GAUGED, infer, type Layer, toTensors } from './networks.ts';
import type { BoardRegion } from './regions.ts';
import { fitEdges, readSpokes, SPOKE_SAMPLES, SPOKES, spokesOf } from './spokes.ts';
import { loadWeights, type Weights } from './weights.ts';
import { CHANNELS, placeIn, rectifyWithBodies, type View } from './window.ts';

export interface Placing {
  readonly centre: Point;
  readonly heading: number;
}

/** A figure as the finder saw it. A toppled one is placed at his waist. */
export interface Found extends Placing {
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
/** Arms and shoulders in a crowd can look faintly like a body on the ground, but not this much. */
export const PLAIN_BODY = 0.6;

/** A team's common size is known from all its bases; one base alone may be of any make. */
const SIZE_ERROR_MM = { known: 0.2, unknown: 2.5 };

/** A correction smaller than this is not worth a second look. */
const SETTLED = { mm: 1, radians: 0.08 };
const MOST_LOOKS = 3;

/** A base measured this well is not lying some other way. */
export const CLEAR_ERROR_MM = 0.35;
/** A reading this far from the guessed centre is trusted half as much. */
const DOUBLING_MM = 4;
const OTHER_TURNS = [-Math.PI / 4, Math.PI / 4, Math.PI / 2];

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

  /** Every figure in the regions, strongest first. A second look, upside down and half a cell over, is surer. */
  find(view: View, regions: readonly BoardRegion[], looks: 1 | 2 = 1): Found[] {
    const found = regions
      .flatMap((region) =>
        tally(
          [0, 1].slice(0, looks).flatMap((look) => this.#votes(view, region, look)),
          looks,
        ),
      )
      .sort((a, b) => b.strength - a.strength);
    // Regions may overlap, and a figure cut by the edge of one is placed less well there.
    return found.filter(
      ({ centre }, i) => !found.slice(0, i).some((other) => distance(other.centre, centre) < 1.4 * SAME_FIGURE_MM),
    );
  }

  /** Measures the base near each guess. A guess with no size starts from the usual one. */
  gauge(view: View, guesses: readonly (Placing | Outline)[], size: 'known' | 'unknown' = 'known'): Gauged[] {
    if (guesses.length === 0) return [];
    const outlines = guesses.map((guess): Outline => ({ ...USUAL_BASE, ...guess }));
    const spokes = outlines.map(spokesOf);
    const output = this.#run(GAUGE.layers, this.#gauge, [guesses.length, SPOKES, SPOKE_SAMPLES], (input, i) =>
      readSpokes(view, outlines[i]!, spokes[i]!, input),
    );
    return outlines.map((outline, i) => {
      const said = (what: number): number[] =>
        spokes[i]!.map((_, k) => output[(i * SPOKES + k) * GAUGED.count + what]!);
      const errors = said(GAUGED.error);
      const edges = said(GAUGED.edge).map((mm, k) => ({ mm, errorMm: Math.exp(errors[k]!) }));
      return {
        ...fitEdges(outline, spokes[i]!, edges, SIZE_ERROR_MM[size]),
        presence: sigmoid(mean(said(GAUGED.present))),
        forward: mean(said(GAUGED.forward)),
      };
    });
  }

  /** Like `gauge`, but looks again wherever the guess proved poor, since the gauge is best when nearly right. */
  refine(view: View, guesses: readonly (Placing | Outline)[]): Gauged[] {
    const results = this.gauge(view, guesses);
    const from = [...guesses];
    for (let look = 1; look < MOST_LOOKS; look++) {
      const poor = results.flatMap(({ centre, heading }, i) =>
        distance(centre, from[i]!.centre) > SETTLED.mm || Math.abs(heading - from[i]!.heading) > SETTLED.radians
          ? [i]
          : [],
      );
      for (const i of poor) from[i] = { ...guesses[i]!, centre: results[i]!.centre, heading: results[i]!.heading };
      for (const [k, again] of this.gauge(
        view,
        poor.map((i) => from[i]!),
      ).entries())
        results[poor[k]!] = again;
    }
    return results;
  }

  /** Like `refine`, for guesses whose heading may be quite wrong: a faint base can be taken to lie crosswise. */
  orient(view: View, guesses: readonly (Placing | Outline)[]): Gauged[] {
    const best = this.refine(view, guesses);
    const doubt = ({ errorMm, presence, centre }: Gauged, i: number): number =>
      (errorMm / presence) * (1 + distance(centre, guesses[i]!.centre) / DOUBLING_MM);
    const retries = guesses.flatMap((guess, i) =>
      doubt(best[i]!, i) > CLEAR_ERROR_MM
        ? OTHER_TURNS.map((turn) => ({ i, guess: { ...guess, heading: guess.heading + turn } }))
        : [],
    );
    for (const [k, again] of this.refine(
      view,
      retries.map(({ guess }) => guess),
    ).entries()) {
      const { i } = retries[k]!;
      if (doubt(again, i) < doubt(best[i]!, i)) best[i] = again;
    }
    return best;
  }

  #votes(view: View, { left, top, right, bottom }: BoardRegion, look: number): Found[] {
    const cellMm = FINDER.cell * FINDER.stepMm;
    const [columns, rows] = [Math.ceil((right - left) / cellMm), Math.ceil((bottom - top) / cellMm)];
    const centre = { x: (left + right + look * cellMm) / 2, y: (top + bottom + look * cellMm) / 2 };
    const grid = { centre, heading: look * Math.PI, columns, rows, stepMm: cellMm };
    const window = { ...grid, columns: columns * FINDER.cell, rows: rows * FINDER.cell, stepMm: FINDER.stepMm };
    const output = this.#run(FINDER.layers, this.#finder, [1, window.rows, window.columns], (input) =>
      rectifyWithBodies(view, window, input),
    );
    const votes: Found[] = [];
    for (let cell = 0; cell < columns * rows; cell++) {
      const at = cell * FOUND.count;
      for (const kind of KINDS) {
        const strength = sigmoid(output[at + FOUND[kind]]!);
        if (strength < LEAST_VOTE) continue;
        const [dx, dy, cos2, sin2, cos, sin] = output.subarray(at + FOUND.offset, at + FOUND.count);
        const axis = Math.atan2(sin2!, cos2!) / 2;
        const heading = grid.heading + (Math.cos(axis) * cos! + Math.sin(axis) * sin! >= 0 ? axis : axis + Math.PI);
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

  #run(
    layers: readonly Layer[],
    weights: readonly Tensor[],
    [batch, rows, columns]: [number, number, number],
    fill: (input: Float32Array, index: number) => void,
  ): Float32Array {
    const each = rows * columns * CHANNELS;
    if (this.#input.length < each * batch) this.#input = new Float32Array(each * batch);
    const input = this.#input.subarray(0, each * batch);
    for (let i = 0; i < batch; i++) fill(input.subarray(i * each), i);
    // The numbers are read outside `tidy`, which would search every one of them for tensors to keep.
    const output = tf.tidy(() =>
      infer(layers, weights, tf.tensor4d(input, [batch, rows, columns, CHANNELS]), inIntegers),
    );
    const numbers = output.dataSync<'float32'>();
    output.dispose();
    return numbers;
  }
}

/** Gathers the cells' votes into figures. */
function tally(votes: Found[], looks: number): Found[] {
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
        strength: total / looks / FULL_VOTE,
        centre: { x: weighted(({ centre }) => centre.x), y: weighted(({ centre }) => centre.y) },
        heading: heading + weighted((vote) => axisTurn(heading, vote.heading)),
      };
    })
    .filter(({ strength }) => strength >= LEAST_STRENGTH);
}

/** The least turn from one heading onto the line of another. */
export const axisTurn = (from: number, to: number): number => turnBetween(2 * from, 2 * to) / 2;
