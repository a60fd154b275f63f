// The record as text, JSON and CSV.

import { describeState } from '../../rules/index.ts';
import { dayOf, playedOn } from '../dates.ts';
import type { GameRecord } from '../play.ts';
import { boxScore } from './box-score.ts';
import { makeCsv } from './csv.ts';
import { drivesOf } from './drives.ts';
import type { SheetName } from './export-formats.ts';
import { flagsOn } from './flags.ts';
import { type PlayLine, playByPlay, videoText } from './play-by-play.ts';
import {
  driveSheet,
  figureColumns,
  playerSheet,
  playSheet,
  quarterName,
  type Sheet,
  scoreSheet,
  teamSheet,
} from './sheets.ts';
import { snapsOf } from './snaps.ts';

/** `scoreHeadings` head the play-by-play's two columns of points. */
export function sheetsOf(game: GameRecord, scoreHeadings = game.state.names): Record<SheetName, Sheet> {
  const snaps = snapsOf(game);
  const box = boxScore(game, snaps);
  return {
    plays: playSheet(scoreHeadings, playByPlay(game)),
    drives: driveSheet(game, drivesOf(game, snaps)),
    score: scoreSheet(game, box),
    box: teamSheet(game, box),
    players: playerSheet(game, box),
  };
}

/** Notes get a column of their own, so that every row is still a row of the table. */
export const sheetCsv = ({ columns, rows, notes = [] }: Sheet): string =>
  notes.length === 0
    ? makeCsv([columns, ...rows])
    : makeCsv([[...columns, 'Notes'], ...rows.map((row, place) => [...row, place === 0 ? notes.join(' ') : ''])]);

export function sheetText(sheet: Sheet): string {
  const lines = [sheet.columns, ...sheet.rows].map((row) => row.map(String));
  const widths = sheet.columns.map((_, place) => Math.max(...lines.map((line) => line[place]!.length)));
  const right = figureColumns(sheet);
  const pad = (cell: string, place: number): string => cell[right[place] ? 'padStart' : 'padEnd'](widths[place]!);
  return [...lines.map((line) => line.map(pad).join('  ').trimEnd()), ...(sheet.notes ?? [])].join('\n');
}

function playText(line: PlayLine): string {
  const { number, quarter, clock, situation, text, rules, players, remarks, scored, score, seam, video } = line;
  const ruling = `${text}${rules.length > 0 ? ` (${rules.join(', ')})` : ''}${scored ? ` ${score.home}-${score.away}` : ''}`;
  const heading =
    number === null
      ? []
      : [
          `${`${number}.`.padEnd(4)} ${quarterName(quarter)} ${clock}  ${situation}${video ? ` (${videoText(video)})` : ''}`,
        ];
  return [
    ...(seam ? [`---- ${seam}`] : []),
    ...heading,
    ...[ruling, players, ...remarks].filter(Boolean).map((line) => `     ${line}`),
  ].join('\n');
}

export function recordText(game: GameRecord): string {
  const { names } = game.state;
  const { score, box, players, drives } = sheetsOf(game);
  return [
    `${names.home} v ${names.away}, ${playedOn(game)}\n${describeState(game.state)}`,
    [sheetText(score), ...game.resultNotes.map(({ at, text }) => `${dayOf(at)}: ${text}`)].join('\n'),
    ...[box, players, drives].flatMap((sheet) => (sheet.rows.length > 0 ? `${sheet.title}\n${sheetText(sheet)}` : [])),
    ['Play-by-play', ...playByPlay(game).map(playText)].join('\n'),
  ].join('\n\n');
}

/** Distances here are unrounded. */
export const recordJson = (game: GameRecord) => ({
  format: 'refn-record',
  version: 1,
  id: game.id,
  started: game.started,
  date: playedOn(game),
  seasonId: game.setup.seasonId,
  teams: game.setup.teams,
  settings: game.setup.settings,
  final: game.state.next === 'final',
  score: game.state.score,
  flags: flagsOn(game),
  approval: game.resultNotes,
  box: boxScore(game),
  drives: drivesOf(game),
  plays: playByPlay(game),
});
