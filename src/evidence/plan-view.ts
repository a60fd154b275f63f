// The board from above: a part of the camera's picture, enlarged, with the bases and the ball's path drawn over it.
import { type Camera, pixelsPerMm, toBoard, toPixel } from '../calibration/camera.ts';
import type { Pixel, Point } from '../calibration/units.ts';
import { clamp, steps } from '../maths/statistics.ts';
import { DRAWN_BASE_MM } from '../observations/base.ts';
import type { Call } from '../officiating/call.ts';
import type { Figure } from '../officiating/figure.ts';
import { type Box, circle, INK, label, line, shape, text, within } from './svg.ts';

/** `crop` of the picture, drawn at `box` of the page. */
export interface Pane {
  readonly box: Box;
  readonly crop: Box;
}

const PLAY = { paddingMm: 40, leastMm: 260 };
/** About two bases across. */
const CLOSE_UP_MM = 64;

function paneAbout(camera: Camera, centre: Pixel, widthPx: number, box: Box): Pane {
  const aspect = box.width / box.height;
  const width = Math.floor(Math.min(widthPx, camera.width, camera.height * aspect));
  const height = Math.min(camera.height, Math.round(width / aspect));
  const left = Math.round(clamp(centre.u - width / 2, 0, camera.width - width));
  const top = Math.round(clamp(centre.v - height / 2, 0, camera.height - height));
  return { box, crop: { left, top, width, height } };
}

/** Where the call was decided. */
function crux({ evidence, frame }: Call, camera: Camera): Pixel {
  const figure = evidence.figures.find(({ id }) => id === evidence.involved[0]);
  return (
    evidence.margin?.pixel ??
    (figure && toPixel(camera, figure.centre)) ??
    evidence.ball.find((each) => each.frame === frame)?.pixel ??
    camera.centre
  );
}

export function wholePlay(call: Call, camera: Camera, box: Box): Pane {
  const centre = crux(call, camera);
  const scale = pixelsPerMm(camera, toBoard(camera, centre));
  const pixels = [centre, ...call.evidence.ball.map(({ pixel }) => pixel)];
  const [us, vs] = [pixels.map(({ u }) => u), pixels.map(({ v }) => v)];
  const [left, right, top, bottom] = [Math.min(...us), Math.max(...us), Math.min(...vs), Math.max(...vs)];
  const padding = 2 * PLAY.paddingMm * scale;
  const width = Math.max(right - left + padding, ((bottom - top + padding) * box.width) / box.height);
  return paneAbout(
    camera,
    { u: (left + right) / 2, v: (top + bottom) / 2 },
    Math.max(width, PLAY.leastMm * scale),
    box,
  );
}

export function closeUp(call: Call, camera: Camera, box: Box): Pane {
  const centre = crux(call, camera);
  const aspect = Math.max(1, box.width / box.height);
  return paneAbout(camera, centre, CLOSE_UP_MM * aspect * pixelsPerMm(camera, toBoard(camera, centre)), box);
}

/** The drawing that goes over a pane's picture. */
export function planView(call: Call, camera: Camera, { box, crop }: Pane, heading: string): string {
  const zoom = box.width / crop.width;
  const onPage = ({ u, v }: Pixel): Pixel => ({ u: (u + 0.5 - crop.left) * zoom, v: (v + 0.5 - crop.top) * zoom });
  const placed = (point: Point, z: number): Pixel => onPage(toPixel(camera, point, z));
  const middle = toBoard(camera, { u: crop.left + crop.width / 2, v: crop.top + crop.height / 2 });
  const perMm = zoom * pixelsPerMm(camera, middle);
  const { figures, involved, ball, contacts, margin } = call.evidence;

  const bases = figures.map((figure) =>
    shape(
      outlineOf(figure).map((point) => placed(point, DRAWN_BASE_MM)),
      {
        stroke: INK[figure.side],
        'stroke-width': involved.includes(figure.id) ? 3.5 : 1.5,
        'stroke-opacity': involved.includes(figure.id) ? 1 : 0.75,
        ...((figure.hidden || !figure.sure) && { 'stroke-dasharray': '5 4' }),
      },
    ),
  );
  const track = [...ball, ...contacts.map(({ time, at }) => ({ time, pixel: toPixel(camera, at, at.z) }))]
    .sort((a, b) => a.time - b.time)
    .map(({ pixel }) => onPage(pixel));
  const marks = contacts.map((contact) =>
    circle(placed(contact.at, contact.at.z), Math.max(7, 3.5 * perMm), {
      stroke: contact.with === 'surface' ? INK.chalk : INK.yellow,
      'stroke-width': contact.with === 'surface' ? 1.5 : 3,
      ...(contact.with === 'surface' && { 'stroke-dasharray': '4 3' }),
    }),
  );
  const spot = margin && contacts.length === 0 ? [circle(onPage(margin.pixel), 4, { fill: INK.yellow })] : [];
  return within(
    box,
    ...bases,
    line(track, { stroke: INK.yellow, 'stroke-width': 1.5, 'stroke-opacity': 0.8, 'stroke-dasharray': '2 5' }),
    ...marks,
    ...spot,
    label(heading, { u: 10, v: 10 }),
    scaleBar(box, perMm),
  );
}

export function outlineOf({ centre, heading, lengthMm, widthMm }: Figure): Point[] {
  const corner = widthMm / 6;
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  return steps(0.5, 15.5).map((step) => {
    const angle = (step * Math.PI) / 8;
    const ahead = Math.sign(Math.cos(angle)) * (lengthMm / 2 - corner) + corner * Math.cos(angle);
    const aside = Math.sign(Math.sin(angle)) * (widthMm / 2 - corner) + corner * Math.sin(angle);
    return { x: centre.x + ahead * cos - aside * sin, y: centre.y + ahead * sin + aside * cos };
  });
}

function scaleBar({ width, height }: Box, perMm: number): string {
  const mm = [100, 50, 20, 10].find((length) => length * perMm < width / 5) ?? 10;
  const [right, v] = [width - 16, height - 14];
  const ends = [right - mm * perMm, right].map((u) => ({ u, v }));
  const halo = { stroke: INK.night, 'stroke-width': 4, 'stroke-linejoin': 'round' };
  const words = (attributes = {}): string =>
    text(`${mm} mm`, { u: right, v: v - 8 }, 14, { 'text-anchor': 'end', ...attributes });
  return (
    line(ends, { ...halo, 'stroke-width': 6 }) +
    line(ends, { stroke: INK.chalk, 'stroke-width': 3 }) +
    words(halo) +
    words()
  );
}
