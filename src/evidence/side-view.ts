// The ball's height against the ground it covered, with its error band and the figures that it met.
import { distance, type Pixel, type Point3 } from '../calibration/units.ts';
import { GRAVITY_MM_PER_MS2 } from '../flight/path.ts';
import { clamp, steps } from '../maths/statistics.ts';
import { DRAWN_BASE_MM } from '../observations/base.ts';
import type { Evidence } from '../officiating/call.ts';
import type { Figure } from '../officiating/figure.ts';
import { type Box, circle, INK, line, rectangle, shape, text, within } from './svg.ts';

const PLOT = { left: 56, right: 36, top: 44, bottom: 30 };
const FIGURE_MM = 35;
const GRID_MM = [20, 50, 100, 200, 500];
/** The band is two standard deviations each way. */
const BAND = 2;

interface Sample {
  readonly time: number;
  /** Along the ground from the first sample. */
  readonly mm: number;
  readonly z: number;
  readonly error: number;
}

export function sideView(evidence: Evidence, box: Box): string {
  const samples = samplesOf(evidence);
  const farthest = Math.max(1, samples.at(-1)!.mm);
  const highest = Math.max(FIGURE_MM + 10, ...samples.map(({ z, error }) => z + Math.min(error, z / 2)));
  const floor = box.height - PLOT.bottom;
  const [perMm, upPerMm] = [(box.width - PLOT.left - PLOT.right) / farthest, (floor - PLOT.top) / highest];
  const plotted = (mm: number, z: number): Pixel => ({
    u: PLOT.left + mm * perMm,
    v: floor - clamp(z, 0, 1.1 * highest) * upPerMm,
  });
  const at = (time: number): Pixel => {
    const { mm, z } = samples.find((sample) => sample.time >= time) ?? samples.at(-1)!;
    return plotted(mm, z);
  };

  const grid = steps(0, highest, GRID_MM.find((step) => highest / step < 5) ?? highest).map((z) => {
    const { u, v } = plotted(0, z);
    return (
      line([plotted(0, z), { u: box.width - 12, v }], { stroke: INK.edge, 'stroke-opacity': 0.6 }) +
      text(String(Math.round(z)), { u: u - 12, v: v + 5 }, 14, { fill: INK.muted, 'text-anchor': 'end' })
    );
  });
  const met = evidence.contacts.find(({ figure }) => figure !== undefined);
  const figure = evidence.figures.find(({ id }) => id === met?.figure);
  const edge = (sign: number): Pixel[] => samples.map(({ mm, z, error }) => plotted(mm, z + sign * error));
  return within(
    box,
    rectangle({ ...box, left: 0, top: 0 }, { fill: INK.panel }),
    text('Height in mm, with its error band', { u: 16, v: 26 }, 15, { fill: INK.muted }),
    ...grid,
    rectangle({ left: PLOT.left, top: floor, width: box.width - PLOT.left - 12, height: 6 }, { fill: INK.turf }),
    text(`${Math.round(farthest)} mm along the ground`, { u: box.width - 12, v: floor + 22 }, 13, {
      fill: INK.muted,
      'text-anchor': 'end',
    }),
    met && figure ? standing(figure, { u: at(met.time).u, v: floor }, upPerMm) : '',
    shape([...edge(1), ...edge(-1).reverse()], { fill: INK.yellow, 'fill-opacity': 0.2 }),
    line(edge(0), { stroke: INK.yellow, 'stroke-width': 2 }),
    ...evidence.ball.map(({ time }) => circle(at(time), 3.5, { fill: INK.chalk })),
    ...evidence.contacts.map((contact) =>
      contact.with === 'surface'
        ? circle(at(contact.time), 7, { stroke: INK.chalk, 'stroke-width': 1.5, 'stroke-dasharray': '4 3' })
        : circle(at(contact.time), 8, { stroke: INK.yellow, 'stroke-width': 3 }),
    ),
  );
}

/** The stored frames and contacts, with the arcs between them filled in. */
function samplesOf({ ball, contacts }: Evidence): Sample[] {
  const errorAt = (time: number): number =>
    BAND * (ball.find((each) => each.time >= time) ?? ball.at(-1)!).heightErrorMm;
  const known: { time: number; at: Point3; error: number }[] = [
    ...ball.map(({ time, at }) => ({ time, at, error: errorAt(time) })),
    ...contacts.map(({ time, at, with: met }) => ({ time, at, error: met === 'surface' ? 0 : errorAt(time) })),
  ].sort((a, b) => a.time - b.time);

  const samples: Sample[] = [{ time: known[0]!.time, mm: 0, z: known[0]!.at.z, error: known[0]!.error }];
  for (const [i, to] of known.slice(1).entries()) {
    const [from, start] = [known[i]!, samples.at(-1)!.mm];
    const rolling = Math.abs(to.at.z - from.at.z) < 0.01;
    const sag = rolling ? 0 : (GRAVITY_MM_PER_MS2 * (1000 * (to.time - from.time)) ** 2) / 2;
    for (const share of steps(0.25, 1, 0.25)) {
      const between = (a: number, b: number): number => b - (b - a) * (1 - share);
      samples.push({
        time: between(from.time, to.time),
        mm: start + share * distance(from.at, to.at),
        z: between(from.at.z, to.at.z) + sag * share * (1 - share),
        error: between(from.error, to.error),
      });
    }
  }
  return samples;
}

/** A player to the scale of the heights, just past the point where he was met. */
function standing({ side, widthMm }: Figure, met: Pixel, perMm: number): string {
  const u = met.u + 5 * perMm;
  const fill = { fill: INK[side], 'fill-opacity': 0.75 };
  const part = (halfWidth: number, from: number, to: number, shift = 0): string =>
    rectangle(
      {
        left: u + (shift - halfWidth) * perMm,
        top: met.v - to * perMm,
        width: 2 * halfWidth * perMm,
        height: (to - from) * perMm,
      },
      { ...fill, rx: 1.5 * perMm },
    );
  const [hips, shoulders] = [0.5 * FIGURE_MM, 0.82 * FIGURE_MM];
  return [
    part(widthMm / 2, 0, DRAWN_BASE_MM),
    part(1.7, DRAWN_BASE_MM, hips, -2.2),
    part(1.7, DRAWN_BASE_MM, hips, 2.2),
    part(4.5, hips, shoulders),
    circle({ u, v: met.v - ((shoulders + FIGURE_MM) / 2) * perMm }, ((FIGURE_MM - shoulders) / 2) * perMm, fill),
  ].join('');
}
