/** The ways a game can be exported, by file ending, with their media types. */
export const EXPORTS = {
  txt: 'text/plain; charset=utf-8',
  json: 'application/json; charset=utf-8',
  csv: 'text/csv; charset=utf-8',
  html: 'text/html; charset=utf-8',
  refn: 'application/octet-stream',
} as const;

/** The tables of a game's record. A CSV file holds one. */
export const SHEETS = ['plays', 'drives', 'score', 'box', 'players'] as const;

export type ExportFormat = keyof typeof EXPORTS;
export type SheetName = (typeof SHEETS)[number];
