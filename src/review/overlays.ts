// What is drawn over a frame, as SVG in the picture's pixels. The viewer and the exports draw the same thing.
import { type Camera, pixelsPerMm, toBoard, toPixel } from '../calibration/camera.ts';
import { outlinesOf } from '../calibration/overlay.ts';
import type { Field } from '../calibration/table.ts';
import { distance, mmPerYard, type Pixel, type Point } from '../calibration/units.ts';
import { outlineOf } from '../evidence/plan-view.ts';
import { circle, INK, line, shape, tag, text } from '../evidence/svg.ts';
import { maxBy, steps } from '../maths/statistics.ts';
import { DRAWN_BASE_MM } from '../observations/base.ts';
import type { Call } from '../officiating/call.ts';
import type { Figure } from '../officiating/figure.ts';
import { fromLeft, type GameState, opponent } from '../rules/index.ts';

export const OVERLAYS = ['lines', 'track', 'bases', 'strobe'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** What the overlays of one play are drawn from. */
export interface Scene {
  readonly field: Field;
  readonly camera: Camera;
  /** The game at the snap, if a play is in view. */
  readonly before?: GameState;
  readonly calls: readonly Call[];
  /** The numbers that figures are known to wear, by their ids. */
  readonly jerseys?: Readonly<Record<number, string>>;
}

export interface Drawn {
  readonly overlays: readonly Overlay[];
  readonly frame: number;
  /** The picture's pixels in one of the screen's, so that lines stay thin under any zoom. */
  readonly unit: number;
}

/** SVG puts a pixel's centre half a unit in from its corner. */
export const onPaper = ({ u, v }: Pixel): Pixel => ({ u: u + 0.5, v: v + 0.5 });

/** Not red and blue, which are the teams' own colours on the score. */
const SIDE_INKS = { offense: '#9ff3ff', defense: '#ffa94d' };
/** On a smaller base than this, in the screen's pixels, an O or an X would hide the figures. */
const LETTERED_WIDTH = 20;
const CONTACT_WORDS = { surface: 'bounce', figure: 'contact', wall: 'wall', 'goal-post': 'post', prop: 'prop' };
/** A carrier's place is stored only for the deciding frame. This near to it, he has hardly moved. */
const NEAR_FRAMES = 2;
/** Farther from a call than this, its track would lie over another part of the play. */
const SHOWN_FRAMES = 40;

/** One piece for each overlay. Most stay the same from one frame to the next. */
export function overlayLayers(scene: Scene, { overlays, frame, unit }: Drawn): string[] {
  const nearest = callAt(scene.calls, frame);
  const call = nearest && framesAway(nearest, frame) <= SHOWN_FRAMES ? nearest : undefined;
  return [
    overlays.includes('lines') ? fieldLines(scene, unit) : '',
    overlays.includes('bases') && call ? bases(scene, call, frame, unit) : '',
    overlays.includes('track') && call ? track(scene.camera, call, unit) : '',
    overlays.includes('track') && call ? ballAt(call, frame, unit) : '',
  ];
}

/** The call that a frame is nearest to. */
export function callAt(calls: readonly Call[], frame: number): Call | undefined {
  return calls.toSorted((a, b) => framesAway(a, frame) - framesAway(b, frame))[0];
}

/** Where the call nearest a frame was decided. */
export function focusOf({ calls, camera }: Scene, frame: number): Pixel | undefined {
  const { margin, contacts = [] } = callAt(calls, frame)?.evidence ?? {};
  const contact = contacts.find((each) => each.with === 'figure') ?? contacts[0];
  return margin?.pixel ?? (contact && toPixel(camera, contact.at, contact.at.z));
}

/** The figure nearest a pixel, as the call nearest the frame had them. */
export function figureAt({ calls, camera }: Scene, frame: number, pixel: Pixel): Figure | undefined {
  const place = toBoard(camera, pixel);
  return maxBy(callAt(calls, frame)?.evidence.figures ?? [], ({ centre }) => -distance(centre, place));
}

function framesAway({ frame: deciding, evidence: { ball } }: Call, frame: number): number {
  const [from, to] = [
    Math.min(deciding, ball[0]?.frame ?? deciding),
    Math.max(deciding, ball.at(-1)?.frame ?? deciding),
  ];
  return Math.max(0, from - frame, frame - to);
}

/** A line across the field at `x`, which follows the lens's curve. */
export const across = ({ field, camera }: Scene, x: number): Pixel[] =>
  steps(-0.5, 0.5, 1 / 24).map((share) => onPaper(toPixel(camera, { x, y: share * field.widthMm })));

function fieldLines(scene: Scene, unit: number): string {
  const { before, field } = scene;
  const paint = outlinesOf(scene).map(({ path }) =>
    tag('path', { d: path, fill: 'none', stroke: '#22e0ff', 'stroke-opacity': 0.55, 'stroke-width': unit }),
  );
  const marked = (yards: number, stroke: string, dashes = 'none'): string =>
    line(across(scene, fromLeft(before!, yards) * mmPerYard(field)), {
      stroke,
      'stroke-width': 3 * unit,
      'stroke-opacity': 0.8,
      'stroke-dasharray': dashes,
    });
  if (before && ['down', 'kickoff', 'try'].includes(before.next)) paint.push(marked(before.ballOn, INK.offense));
  if (before?.next === 'down' && before.lineToGain !== 'goal')
    paint.push(marked(before.lineToGain, INK.yellow, `${14 * unit} ${5 * unit}`));
  return paint.join('');
}

/** Words with a dark edge, legible on any paint. */
export function caption(words: string, at: Pixel, unit: number, fill: string = INK.chalk): string {
  const style = { 'text-anchor': 'middle', 'font-weight': 700 };
  const edge = { stroke: INK.night, 'stroke-width': 3.5 * unit, 'stroke-linejoin': 'round' };
  return text(words, at, 13 * unit, { ...style, ...edge }) + text(words, at, 13 * unit, { ...style, fill });
}

function bases({ camera, before, jerseys = {} }: Scene, call: Call, frame: number, unit: number): string {
  const { figures, involved } = call.evidence;
  const current = framesAway(call, frame) <= NEAR_FRAMES;
  const placed = (point: Point): Pixel => onPaper(toPixel(camera, point, DRAWN_BASE_MM));
  const nameOf = ({ id, side, role }: Figure): string => {
    const team = before?.names[side === 'offense' ? before.possession : opponent(before.possession)] ?? side;
    if (jerseys[id]) return `${team} #${jerseys[id]}`;
    return role === 'lineman' || role === 'quarterback' ? `${team} ${role}` : team;
  };
  const deciders = figures.filter(({ id }) => involved.includes(id));
  const lowest = Math.max(...deciders.flatMap(outlineOf).map((point) => placed(point).v));
  const draw = (figure: Figure): string => {
    const outline = outlineOf(figure).map(placed);
    const centre = placed(figure.centre);
    const decided = involved.includes(figure.id);
    // The figures in a call stand together, so their names are stacked under the lowest of them.
    const foot = decided ? lowest + 15 * unit * deciders.indexOf(figure) : Math.max(...outline.map(({ v }) => v));
    const below = { u: centre.u, v: foot + 14 * unit };
    const isLarge = figure.widthMm * pixelsPerMm(camera, figure.centre) > LETTERED_WIDTH * unit;
    const letter = jerseys[figure.id] ?? (figure.side === 'offense' ? 'O' : 'X');
    return (
      shape(outline, {
        stroke: SIDE_INKS[figure.side],
        'stroke-width': (decided && current ? 3 : 1.5) * unit,
        ...((!current || figure.hidden || !figure.sure) && { 'stroke-dasharray': `${4 * unit} ${3 * unit}` }),
      }) +
      (current && (decided || isLarge || jerseys[figure.id])
        ? caption(decided ? nameOf(figure) : letter, below, decided ? unit : 0.8 * unit, SIDE_INKS[figure.side])
        : '')
    );
  };
  // Away from the call the others have moved, so only the places that decided it are shown, dashed.
  return figures
    .filter(({ id }) => current || involved.includes(id))
    .map(draw)
    .join('');
}

function track(camera: Camera, { evidence: { ball, contacts } }: Call, unit: number): string {
  const met = contacts.map(({ time, at, with: what }) => ({ time, what, pixel: toPixel(camera, at, at.z) }));
  const path = [...ball, ...met].sort((a, b) => a.time - b.time).map(({ pixel }) => onPaper(pixel));
  const marks = met.map(({ what, pixel }, at) => {
    const { u, v } = onPaper(pixel);
    const ink = what === 'surface' ? INK.chalk : INK.yellow;
    const dashes = what === 'surface' ? `${4 * unit} ${3 * unit}` : 'none';
    const firstOfKind = met.findIndex((other) => other.what === what) === at;
    return (
      circle({ u, v }, 8 * unit, { stroke: ink, 'stroke-width': 2 * unit, 'stroke-dasharray': dashes }) +
      (firstOfKind
        ? caption(CONTACT_WORDS[what] ?? what, { u, v: v - (what === 'surface' ? 14 : 27) * unit }, unit, ink)
        : '')
    );
  });
  return line(path, { stroke: INK.yellow, 'stroke-width': 1.5 * unit, 'stroke-opacity': 0.7 }) + marks.join('');
}

/** Brackets, which leave the ball itself to be seen. */
function ballAt({ evidence }: Call, frame: number, unit: number): string {
  const ball = evidence.ball.find((each) => each.frame === frame);
  if (!ball) return '';
  const radius = 10 + 8 * unit;
  const quarter = (Math.PI * radius) / 4;
  return circle(onPaper(ball.pixel), radius, {
    stroke: INK.chalk,
    'stroke-width': 2 * unit,
    'stroke-dasharray': quarter,
    'stroke-dashoffset': -quarter / 2,
  });
}

/** Picks out one figure. */
export const ring = (camera: Camera, { centre, lengthMm }: Figure, unit: number): string =>
  circle(onPaper(toPixel(camera, centre, DRAWN_BASE_MM)), 0.8 * lengthMm * pixelsPerMm(camera, centre), {
    stroke: INK.chalk,
    'stroke-width': 3 * unit,
  });
