import { Readable } from 'node:stream';
import type { Game } from '../game.ts';
import { exportGame } from '../keeping/game-file.ts';
import type { ExportFormat, SheetName } from './export-formats.ts';
import { recordJson, recordText, sheetCsv, sheetsOf } from './print.ts';

export interface ExportOptions {
  readonly sheet?: SheetName;
  /** Whether a game file holds the clips and the recording. */
  readonly video?: boolean;
  readonly allPictures?: boolean;
}

async function textOf(
  game: Game,
  format: ExportFormat,
  { sheet = 'plays', allPictures }: ExportOptions,
): Promise<string> {
  if (format === 'csv') return sheetCsv(sheetsOf(game)[sheet]);
  if (format === 'json') return `${JSON.stringify(recordJson(game), null, 2)}\n`;
  if (format === 'txt') return `${recordText(game)}\n`;
  // Only the report needs the video libraries.
  const { reportHtml } = await import('../report/report.ts');
  return reportHtml(game, allPictures ? Number.POSITIVE_INFINITY : undefined);
}

export async function exportAs(game: Game, format: ExportFormat, options: ExportOptions = {}): Promise<Readable> {
  return format === 'refn'
    ? exportGame(game, options)
    : Readable.from([Buffer.from(await textOf(game, format, options))]);
}
