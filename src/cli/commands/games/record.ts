import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Option } from 'commander';
import { EXPORTS, type ExportFormat, SHEETS, type SheetName } from '../../../game/record/export-formats.ts';
import { stageOf } from '../../../game/record/stage.ts';
import { diskRefusal } from '../../../journal/disk.ts';
import { Refusal } from '../../../refusal.ts';
import { print, warn } from '../../output.ts';
import { findGame, gameCommand, type Options, openStore, saveAs, storeCommand } from './saved.ts';

const list = storeCommand('list', 'list the saved games, the latest first').action(async (options: Options) => {
  const { sheetText } = await import('../../../game/record/print.ts');
  const store = await openStore(options);
  const listing = store.list();
  for (const { reason } of listing.unreadable) warn(reason);
  const rows = listing.games.map((game) => {
    const { id, teams, score, plays, recording, flags } = game;
    const remarks = [recording, ...flags].filter(Boolean).join(' ');
    return [id, `${teams.home.name} ${score.home}, ${teams.away.name} ${score.away}`, stageOf(game), plays, remarks];
  });
  const table = sheetText({ title: 'Games', columns: ['Game', 'Score', 'Stage', 'Plays', ''], rows });
  print(options, listing, rows.length > 0 ? table : `There are no games in ${store.folder}.`);
});

const show = gameCommand('show', 'print a game’s box score, drives and play-by-play').action(
  async (name: string, options: Options) => {
    const { recordJson, recordText } = await import('../../../game/record/print.ts');
    const game = await findGame(name, options, 'read');
    print(options, recordJson(game), recordText(game));
  },
);

const standings = storeCommand('standings', 'rank the teams over all finished games')
  .addOption(new Option('--season <part>', 'count only these games').choices(['regular', 'post']))
  .addOption(new Option('--csv', 'print CSV').conflicts('json'))
  .action(async (options: Options & { season?: 'regular' | 'post'; csv?: boolean }) => {
    const { sheetCsv, sheetText } = await import('../../../game/record/print.ts');
    const { standingsSheet } = await import('../../../game/record/sheets.ts');
    const { standings } = await import('../../../game/record/standings.ts');
    const { games, unreadable } = (await openStore(options)).list();
    for (const { reason } of unreadable) warn(`not counted: ${reason}`);
    const table = standings(games, options.season);
    const sheet = standingsSheet(games, options.season);
    if (options.csv) process.stdout.write(sheetCsv(sheet));
    else
      print(
        options,
        { standings: table, flags: sheet.notes },
        table.length > 0 ? sheetText(sheet) : 'No game has been finished yet.',
      );
  });

interface ExportOptions extends Options {
  readonly output?: string;
  readonly format?: ExportFormat;
  readonly sheet: SheetName;
  readonly video: boolean;
  readonly allPictures?: boolean;
}

function formatOf({ format, output, json }: ExportOptions): ExportFormat {
  const named = format ?? (output ? extname(output).slice(1).toLowerCase() : json ? 'json' : 'txt');
  if (Object.hasOwn(EXPORTS, named)) return named as ExportFormat;
  throw new Refusal(`Name the file .${Object.keys(EXPORTS).join(', .')}, or give --format.`);
}

const exportCommand = gameCommand('export', 'write a game as text, JSON, CSV, an HTML report or one .refn file')
  .option('-o, --output <file>', 'where to write it; its ending sets the format')
  .addOption(new Option('--format <format>').choices(Object.keys(EXPORTS)))
  .addOption(new Option('--sheet <sheet>', 'the table that CSV holds').choices(SHEETS).default('plays'))
  .option('--no-video', 'leave clips and the recording out of a .refn file')
  .option('--all-pictures', 'put every call’s picture in a report, however many')
  .action(async (name: string, options: ExportOptions) => {
    const { exportAs } = await import('../../../game/record/export.ts');
    const { output } = options;
    const format = formatOf(options);
    if (!output && format === 'refn') throw new Refusal('A game file is not text: name it with -o GAME.refn.');
    const { recordingLoss } = await import('../../../game/files.ts');
    const game = await findGame(name, options, 'read');
    const loss = format === 'refn' && options.video && recordingLoss(game);
    if (loss) warn(`${loss} The game file is written without it.`);
    const content = await exportAs(game, format, options);
    if (!output) return pipeline(content, process.stdout, { end: false }).catch(unlessClosedEarly);
    await saveAs(output, content);
    print(options, { file: output }, `Wrote ${output}.`);
  });

function unlessClosedEarly(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw diskRefusal('write the export', error);
}

export const recordCommands = [list, show, standings, exportCommand];
