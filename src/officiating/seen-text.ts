// Phrases that throws, kicks and runs share when they say what was seen.
import { FIELD_LENGTH } from '../rules/field.ts';

/** As the paint has it, from either goal line: "at the 12", "in the end zone". No yard line is past the 50. */
export function yardLineText(yards: number): string {
  const line = Math.round(Math.min(yards, FIELD_LENGTH - yards));
  return line > 0 ? `at the ${line}` : line < 0 ? 'in the end zone' : 'at the goal line';
}

/** "It may have bounced first. Likeliest: hit a defender on the fly at the 37, 24 mm up". */
export const doubtText = (why: string, likeliest: string): string =>
  `${why}. Likeliest: ${likeliest.charAt(0).toLowerCase()}${likeliest.slice(1)}`;
