// The gauge reads a base along short spokes that cross the outline it is guessed to have, and says where each meets
// the true edge. A spoke at p, with outward normal n, finds the edge moved by
//   n · shift + turn (p × n) + |n.ahead| lengthening / 2 + |n.aside| widening / 2 - (√2 - 1) rounding,
// the last term at the corners only. Weighted least squares over all the spokes gives those six corrections.
import { solveLinear } from '../../maths/least-squares.ts';
import { clamp, dot, mean } from '../../maths/statistics.ts';
import { cornerOf, type Outline, offsetFrom } from '../../observations/base.ts';
import { CHANNELS, rectify, type View } from './window.ts';

export interface Spoke {
  /** Where it crosses the guessed outline, from the base's centre. */
  readonly ahead: number;
  readonly aside: number;
  /** The direction of the normal, from the base's heading. */
  readonly turn: number;
}

/** Where along a spoke the edge lies, outward from the guess, and the mean error to expect of that. */
export interface Edge {
  readonly mm: number;
  readonly errorMm: number;
}

const ALONG_SIDE = 8;
const ALONG_END = 6;
export const SPOKES = 2 * (ALONG_SIDE + ALONG_END + 2);
export const SPOKE_SAMPLES = 16;
const STEP_MM = 0.9;
/** More of a spoke lies inside the guess than outside it, since the base's own colour is the best clue to its edge. */
const INWARD_MM = 0.7;

/** In order round the base. The list starts and ends in the middle of a side, where a break matters least. */
export function spokesOf(guess: Outline): Spoke[] {
  const corner = cornerOf(guess);
  const [a, b] = [guess.lengthMm / 2 - corner, guess.widthMm / 2 - corner];
  const spread = (count: number): number[] => Array.from({ length: count }, (_, i) => (2 * i + 1) / count - 1);
  const from = (ahead: number, aside: number, turn: number): Spoke => ({
    ahead: ahead + corner * Math.cos(turn),
    aside: aside + corner * Math.sin(turn),
    turn,
  });
  const half = [
    ...spread(ALONG_SIDE).map((share) => from(share * a, -b, -Math.PI / 2)),
    from(a, -b, -Math.PI / 4),
    ...spread(ALONG_END).map((share) => from(a, share * b, 0)),
    from(a, b, Math.PI / 4),
  ];
  const all = [
    ...half,
    ...half.map(({ ahead, aside, turn }) => ({ ahead: -ahead, aside: -aside, turn: turn + Math.PI })),
  ];
  return [...all.slice(ALONG_SIDE / 2), ...all.slice(0, ALONG_SIDE / 2)];
}

/** Samples the spokes into `out`, one row each. The last channel becomes the step in brightness, for faint edges. */
export function readSpokes(view: View, guess: Outline, spokes: readonly Spoke[], out: Float32Array): void {
  const each = SPOKE_SAMPLES * CHANNELS;
  const windows = spokes.map(({ ahead, aside, turn }) => {
    const centre = offsetFrom(guess, ahead - INWARD_MM * Math.cos(turn), aside - INWARD_MM * Math.sin(turn));
    return { centre, heading: guess.heading + turn, columns: SPOKE_SAMPLES, rows: 1, stepMm: STEP_MM };
  });
  rectify(view, windows, out);
  for (let first = 0; first < spokes.length * each; first += each) {
    for (let at = first; at < first + each; at += CHANNELS) {
      const step = out[Math.min(at + CHANNELS, first + each - CHANNELS)]! - out[Math.max(at - CHANNELS, first)]!;
      out[at + CHANNELS - 1] = (2 * step) / (Math.abs(step) + 0.12);
    }
  }
}

/** Neighbouring spokes err together, so that all of them are worth only about this share of their number. */
const INDEPENDENT_SHARE = 0.16;
/** What is left of the spokes' errors after a good fit, as a share of the errors expected. */
const USUAL_MISFIT = 0.6;
/** How far a guess is taken to be out, in place and in heading. */
const LOOSE = { mm: 4, radians: 0.4 };

/** The outline that best fits the edges. `sizeMm` is how far out the guess's size may be. */
export function fitEdges(
  guess: Outline,
  spokes: readonly Spoke[],
  edges: readonly Edge[],
  sizeMm: number,
): Required<Outline> & { errorMm: number } {
  const rows = spokes.map(({ ahead, aside, turn }) => {
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    return [
      cos,
      sin,
      ahead * sin - aside * cos,
      Math.abs(cos) / 2,
      Math.abs(sin) / 2,
      (1 - Math.SQRT2) * Math.abs(2 * cos * sin),
    ];
  });
  // A Laplace distribution's variance is twice the square of its mean error.
  const weights = edges.map(({ errorMm }) => INDEPENDENT_SHARE / (2 * errorMm ** 2));
  const priors = [LOOSE.mm, LOOSE.mm, LOOSE.radians, sizeMm, sizeMm, sizeMm];
  const normal = priors.map((prior, i) => priors.map((_, j): number => (i === j ? prior ** -2 : 0)));
  const pull = priors.map(() => 0);
  rows.forEach((row, k) => {
    for (let i = 0; i < row.length; i++) {
      const weighted = weights[k]! * row[i]!;
      pull[i]! += weighted * edges[k]!.mm;
      for (let j = 0; j < row.length; j++) normal[i]![j]! += weighted * row[j]!;
    }
  });
  const corrections = solveLinear(normal, pull);
  const [ahead, aside, turn, lengthening, widening, rounding] = corrections;
  // Edges that agree with no outline were not all this base's, and the error grows with their misfit.
  const misfit = mean(edges.map(({ mm, errorMm }, k) => Math.abs(mm - dot(rows[k]!, corrections)) / errorMm));
  const widthMm = guess.widthMm + widening!;
  return {
    centre: offsetFrom(guess, ahead!, aside!),
    heading: guess.heading + turn!,
    lengthMm: guess.lengthMm + lengthening!,
    widthMm,
    cornerMm: clamp(cornerOf(guess) + rounding!, 1, widthMm / 3),
    errorMm: Math.max(1, misfit / USUAL_MISFIT) * Math.sqrt((1 / normal[0]![0]! + 1 / normal[1]![1]!) / 2),
  };
}
