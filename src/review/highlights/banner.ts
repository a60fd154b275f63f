// The score bug and the caption, as a band below the picture, where it hides none of the board.
import { drawing, INK, rectangle, tag, text, within, wrapped } from '../../evidence/svg.ts';
import { clamp } from '../../maths/statistics.ts';
import { TEAMS, type Team } from '../../rules/index.ts';
import { momentText } from '../../rules/words.ts';
import type { Caption } from './plan.ts';

/** It is drawn at this size, and scaled to the picture's width. */
const BANNER = { width: 1280, height: 72 };
const [TEAM_WIDTH, NAME_WIDTH, CLOCK_WIDTH] = [230, 150, 130];
const CAPTION_LEFT = 2 * TEAM_WIDTH + CLOCK_WIDTH + 22;
const BOLD = { 'font-weight': 700 };
/** In ems, for the widest font that may be used. */
const BOLD_LETTER_WIDTH = 0.66;

function side({ state }: Caption, team: Team, colour: string): string {
  const [left, name] = [TEAMS.indexOf(team) * TEAM_WIDTH, state.names[team]];
  const size = clamp(NAME_WIDTH / (name.length * BOLD_LETTER_WIDTH), 15, 26);
  const lines = size > 15 ? [name] : wrapped(name, 1.25 * size, NAME_WIDTH, 2);
  return [
    rectangle({ left, top: 0, width: TEAM_WIDTH, height: BANNER.height }, { fill: colour, 'fill-opacity': 0.3 }),
    rectangle({ left, top: 0, width: 10, height: BANNER.height }, { fill: colour }),
    within({ left: left + 20, top: 0, width: NAME_WIDTH, height: BANNER.height }, stacked(lines, 0, size, BOLD)),
    text(`${state.score[team]}`, { u: left + TEAM_WIDTH - 12, v: 49 }, 36, { ...BOLD, 'text-anchor': 'end' }),
  ].join('');
}

function stacked(lines: readonly string[], u: number, size: number, attributes: Record<string, string | number>) {
  const first = BANNER.height / 2 + size * (0.35 - 0.6 * (lines.length - 1));
  return lines.map((line, at) => text(line, { u, v: first + 1.2 * size * at }, size, attributes)).join('');
}

/** `isResult` marks the caption that gives the call. */
export function banner(caption: Caption, colours: Record<Team, string>, width: number, isResult: boolean): string {
  const room = BANNER.width - CAPTION_LEFT - 16;
  const fitted = (size: number, most: number): string[] => wrapped(caption.words, size, room, most);
  const size = [26, 22].find((each) => fitted(each, 3).length <= (each === 26 ? 1 : 2)) ?? 17;
  const clock = { left: 2 * TEAM_WIDTH, top: 0, width: CLOCK_WIDTH, height: BANNER.height };
  const scale = width / BANNER.width;
  const parts = [
    rectangle({ left: 0, top: 0, width: 2 * BANNER.width, height: 2 * BANNER.height }, { fill: INK.night }),
    ...TEAMS.map((team) => side(caption, team, colours[team])),
    rectangle(clock, { fill: INK.yellow }),
    stacked([momentText(caption.state)], clock.left + CLOCK_WIDTH / 2, 20, {
      ...BOLD,
      fill: INK.night,
      'text-anchor': 'middle',
    }),
    stacked(fitted(size, 3), CAPTION_LEFT, size, { fill: isResult ? INK.yellow : INK.chalk }),
  ];
  return drawing(width, bannerHeight(width), tag('g', { transform: `scale(${scale})` }, ...parts));
}

/** Even, as 4:2:0 video needs. */
export const bannerHeight = (width: number): number => 2 * Math.ceil((BANNER.height * width) / BANNER.width / 2);
