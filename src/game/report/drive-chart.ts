// Each drive as an arrow on a field. The home team always drives to the right, whichever end it really had.

import { clamp } from '../../maths/statistics.ts';
import type { Team } from '../../rules/index.ts';
import { DEFAULT_COLOURS } from '../colours.ts';
import type { GameRecord } from '../play.ts';
import type { Drive } from '../record/drives.ts';
import { quarterName } from '../record/sheets.ts';
import { type Markup, markup } from './markup.ts';

const YARD = 6;
const ROW = 30;
const LEFT = 150;
const RIGHT = 170;
const TOP = 24;
const WIDTH = LEFT + 120 * YARD + RIGHT;
const NAME_LETTERS = 14;

export const teamColour = ({ setup }: GameRecord, team: Team): string =>
  setup.teams[team].colour ?? DEFAULT_COLOURS[team];

const xOf = (yards: number): number => Math.round((LEFT + (yards + 10) * YARD) * 10) / 10;

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 1).join('')}…` : name;
}

function driveRow(game: GameRecord, { team, quarter, spots, from, to, result }: Drive, place: number): Markup {
  const x = (yards: number): number => xOf(team === 'home' ? yards : 100 - yards);
  const y = TOP + (place + 0.5) * ROW + 6;
  const ahead = (x(to) === x(from) ? team === 'home' : x(to) > x(from)) ? 1 : -1;
  const head = clamp(Math.abs(x(to) - x(from)), 4, 10);
  const [tail, neck] = [x(to) - ahead * Math.max(head, Math.abs(x(to) - x(from))), x(to) - ahead * head];
  const scored = result === 'Touchdown' || result === 'Field goal';
  const inside = spots.filter((spot) => spot > Math.min(from, to) && spot < Math.max(from, to));
  return markup`
    <text x="0" y="${y + 5}" opacity=".65">${quarterName(quarter)}</text>
    <text x="30" y="${y + 5}">${shortened(game.state.names[team])}</text>
    <path d="M${tail} ${y - 8}H${neck}L${x(to)} ${y}L${neck} ${y + 8}H${tail}Z" fill="${teamColour(game, team)}" stroke="#fff"/>
    ${inside.map((spot) => markup`<path d="M${x(spot)} ${y - 7}v14" stroke="#0b2e1a" stroke-width="1.5"/>`)}
    <text x="${xOf(110) + 12}" y="${y + 5}" font-weight="${scored ? 700 : 400}">${result}</text>`;
}

/** An SVG document with light text, for a dark ground. */
export function driveChart(game: GameRecord, drives: readonly Drive[]): Markup {
  const field = drives.length * ROW + 12;
  const lines = Array.from({ length: 11 }, (_, tens) => tens * 10);
  const endZone = (team: Team, from: number): Markup =>
    markup`<rect x="${xOf(from)}" y="${TOP}" width="${10 * YARD}" height="${field}" fill="${teamColour(game, team)}"/>`;
  return markup`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${TOP + field}" role="img" aria-label="Drive chart"
    font-family="system-ui, sans-serif" font-size="14" fill="#f5f7fb">
    <rect x="${xOf(-10)}" y="${TOP}" width="${120 * YARD}" height="${field}" fill="#17683a"/>
    ${endZone('home', -10)}${endZone('away', 100)}
    ${lines.map(
      (line) => markup`
      <path d="M${xOf(line)} ${TOP}v${field}" stroke="#fff" opacity="${line % 50 === 0 ? 0.8 : 0.25}"/>
      <text x="${xOf(line)}" y="${TOP - 8}" text-anchor="middle" opacity=".65">${Math.min(line, 100 - line) || 'G'}</text>`,
    )}
    ${drives.map((drive, place) => driveRow(game, drive, place))}
  </svg>`;
}
