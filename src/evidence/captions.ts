import type { Call, Evidence } from '../officiating/call.ts';
import { capitalised } from '../rules/words.ts';
import { type Box, INK, rectangle, text, within, wrapped } from './svg.ts';

/** The verdict and what was seen. */
export function headline(call: Call, box: Box, aside = ''): string {
  const undecided = call.doubt !== null && call.play !== 'pass';
  const verdict = undecided ? 'to the table' : call.call.replaceAll('-', ' ');
  const colour = call.doubt ? INK.yellow : call.call === 'incomplete' ? INK.muted : INK.good;
  const size = wrapped(call.seen, 22, box.width - 24, 2).length > 1 ? 17 : 22;
  const lines = wrapped(call.seen, size, box.width - 24, 2);
  return within(
    box,
    rectangle({ left: 0, top: 0, width: 6, height: box.height }, { fill: colour }),
    text(verdict.toUpperCase(), { u: 22, v: 30 }, 36, { 'font-weight': 700, 'letter-spacing': 1, fill: colour }),
    text(aside, { u: box.width, v: 22 }, 15, { fill: INK.muted, 'text-anchor': 'end' }),
    ...lines.map((words, i) => text(words, { u: 22, v: (lines.length > 1 ? 55 : 66) + 21 * i }, size)),
  );
}

/** "Height at the contact: 24 ± 3 mm". */
export function marginText({ of, mm, bandMm }: NonNullable<Evidence['margin']>): string {
  const digits = bandMm < 2 ? 1 : 0;
  return `${capitalised(of)}: ${mm.toFixed(digits)} ± ${bandMm.toFixed(digits)} mm`;
}

const percent = (chance: number): string =>
  chance > 0.999 ? '> 99.9%' : chance < 0.001 ? '< 0.1%' : `${(100 * chance).toFixed(1)}%`;

const RIVAL_ROW = 62;

/** The explanations that were weighed, each with its chance as a bar. */
export function rivalBars({ rivals }: Evidence, box: Box): string {
  const width = box.width - 32;
  const rows = rivals.slice(0, Math.floor((box.height - 40) / RIVAL_ROW)).flatMap(({ explanation, chance }, i) => {
    const top = 44 + i * RIVAL_ROW;
    const lines = wrapped(explanation, 15, width - 76, 2);
    const bar = { left: 16, top: top + 42, width, height: 5 };
    const fill = i === 0 ? INK.chalk : INK.muted;
    return [
      ...lines.map((words, n) => text(words, { u: 16, v: top + 33 - 18 * (lines.length - 1 - n) }, 15, { fill })),
      text(percent(chance), { u: 16 + width, v: top + 33 }, 15, { fill, 'font-weight': 700, 'text-anchor': 'end' }),
      rectangle(bar, { fill: INK.edge, rx: 2 }),
      rectangle({ ...bar, width: width * chance }, { fill: INK.yellow, rx: 2 }),
    ];
  });
  return within(
    box,
    rectangle({ ...box, left: 0, top: 0 }, { fill: INK.panel }),
    text('Explanations weighed', { u: 16, v: 26 }, 15, { fill: INK.muted }),
    ...rows,
  );
}
