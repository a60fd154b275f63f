// The few SVG shapes that evidence pictures are made of, in the colours of the pages.
import type { Pixel } from '../calibration/units.ts';

export const INK = {
  night: '#080d18',
  panel: '#121b2e',
  edge: '#36486c',
  chalk: '#f5f7fb',
  muted: '#a3b1cc',
  yellow: '#ffd21f',
  offense: '#45a6ff',
  defense: '#ff6b5e',
  good: '#4ade8b',
  turf: '#17683a',
} as const;

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

type Attributes = Readonly<Record<string, string | number>>;

/** The widest of these sets how many letters fit on a line. */
const FONTS = "Barlow, 'Segoe UI', 'Helvetica Neue', Arial, 'DejaVu Sans Condensed', sans-serif";
const LETTER_WIDTH_EMS = 0.53;

const escaped = (words: string): string =>
  words.replace(/\p{Cc}/gu, ' ').replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

export function tag(name: string, attributes: Attributes, ...children: readonly string[]): string {
  const listed = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? Number(value.toFixed(2)) : escaped(value)}"`,
  );
  return `<${name}${listed.join('')}>${children.join('')}</${name}>`;
}

export const drawing = (width: number, height: number, ...children: readonly string[]): string =>
  tag('svg', { xmlns: 'http://www.w3.org/2000/svg', width, height, 'font-family': FONTS }, ...children);

/** Draws in `box`'s own coordinates, and nothing outside it. */
export const within = ({ left, top, width, height }: Box, ...children: readonly string[]): string =>
  tag('svg', { x: left, y: top, width, height }, ...children);

export const rectangle = ({ left, top, width, height }: Box, attributes: Attributes): string =>
  tag('rect', { x: left, y: top, width, height, ...attributes });

export const circle = ({ u, v }: Pixel, r: number, attributes: Attributes): string =>
  tag('circle', { cx: u, cy: v, r, fill: 'none', ...attributes });

const listOf = (points: readonly Pixel[]): string =>
  points.map(({ u, v }) => `${u.toFixed(1)},${v.toFixed(1)}`).join(' ');

export const line = (points: readonly Pixel[], attributes: Attributes): string =>
  tag('polyline', { points: listOf(points), fill: 'none', 'stroke-linejoin': 'round', ...attributes });

export const shape = (points: readonly Pixel[], attributes: Attributes): string =>
  tag('polygon', { points: listOf(points), fill: 'none', ...attributes });

export const text = (words: string, { u, v }: Pixel, size: number, attributes: Attributes = {}): string =>
  tag('text', { x: u, y: v, 'font-size': size, fill: INK.chalk, ...attributes }, escaped(words));

/** A heading that stays legible over a picture. */
export function label(words: string, { u, v }: Pixel, colour: string = INK.chalk): string {
  const plate = { left: u, top: v, width: words.length * 15 * LETTER_WIDTH_EMS + 20, height: 28 };
  return (
    rectangle(plate, { rx: 4, fill: INK.night, 'fill-opacity': 0.8 }) +
    text(words, { u: u + 10, v: v + 19 }, 15, { fill: colour })
  );
}

/** Breaks `words` into at most `most` lines that fit `width`. */
export function wrapped(words: string, size: number, width: number, most: number): string[] {
  const letters = Math.floor(width / (size * LETTER_WIDTH_EMS));
  const unbroken = words.replace(/(\d) mm/g, '$1\u00a0mm');
  const lines = unbroken.match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S{${letters}}`, 'g')) ?? [];
  return lines.length > most ? [...lines.slice(0, most - 1), `${lines[most - 1]}…`] : lines;
}
