// What vision saw, drawn over a frame: the first thing to look at when a call is wrong.
import { type Camera, toPixel } from '../calibration/camera.ts';
import type { Point } from '../calibration/units.ts';
import { type Outline, offsetFrom } from '../observations/base.ts';
import { leaningAmong } from '../observations/look.ts';
import type { Observation, Piece } from '../observations/observation.ts';
import { BASE_TOP_MM } from './bases/window.ts';

/** An SVG of the camera's size, or nothing for an observation that has nothing to show. */
export function drawingOf(observation: Observation, camera: Camera): string | undefined {
  const at = (point: Point): string => {
    const { u, v } = toPixel(camera, point, BASE_TOP_MM);
    return `${u.toFixed(1)},${v.toFixed(1)}`;
  };
  const shapes: string[] = [];
  if (observation.kind === 'figures') {
    const leaning = leaningAmong(observation.pieces.map(({ look }) => look));
    for (const piece of observation.pieces) {
      const colour = colourOf(piece, leaning(piece.look));
      shapes.push(`<polygon points="${cornersOf(piece).map(at).join(' ')}" stroke="${colour}"/>`);
      shapes.push(
        `<text transform="translate(${at(piece.centre)})" fill="${colour}" font-size="11">${piece.id}</text>`,
      );
    }
    for (const { centre } of observation.props)
      shapes.push(`<circle transform="translate(${at(centre)})" r="12" stroke="orange"/>`);
  } else if (observation.kind === 'ball') {
    for (const { from, to, widthPx } of observation.sighting.streaks)
      shapes.push(
        `<path d="M${from.u},${from.v}L${to.u},${to.v}" stroke="yellow" stroke-width="${widthPx}" stroke-linecap="round" opacity="0.6"/>`,
      );
  } else return undefined;
  const box = `width="${camera.width}" height="${camera.height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${box} fill="none">${shapes.join('')}</svg>`;
}

/** With a point at the front. */
const cornersOf = (base: Outline): Point[] =>
  [
    [-0.5, -0.5],
    [0.5, -0.5],
    [0.65, 0],
    [0.5, 0.5],
    [-0.5, 0.5],
  ].map(([ahead, aside]) => offsetFrom(base, ahead! * base.lengthMm, aside! * base.widthMm));

function colourOf({ kind, hidden, toppled }: Piece, leaning: number): string {
  if (hidden || toppled) return hidden ? 'grey' : 'red';
  return kind === 'passer' ? 'white' : leaning > 0 ? 'cyan' : 'magenta';
}
