// The record as titled tables, laid out once for the terminal, spreadsheets, pages and the report.

import { TEAMS, type Team } from '../../rules/index.ts';
import { minutesText, plural } from '../../rules/words.ts';
import type { GameRecord } from '../play.ts';
import type { Summary } from '../summary.ts';
import type { BoxScore, TeamBox } from './box-score.ts';
import type { Drive } from './drives.ts';
import { flagsOn } from './flags.ts';
import type { PlayLine } from './play-by-play.ts';
import type { PlayerLine } from './players.ts';
import { counted, flagLines, type Standing, standings } from './standings.ts';

export type Cell = string | number;

export interface Sheet {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** Sentences that go under it. */
  readonly notes?: readonly string[];
}

/** Whether each column holds figures, which line up on the right. */
export const figureColumns = ({ columns, rows }: Sheet): boolean[] =>
  columns.map(
    (_, place) => place > 0 && rows.every((row) => /^-?\d[\d.:–]*( (of|for) -?\d+| plays?)?$/.test(`${row[place]}`)),
  );

/** A long table as two, to stand side by side. */
export function halves(sheet: Sheet): Sheet[] {
  const middle = Math.ceil(sheet.rows.length / 2);
  return [sheet.rows.slice(0, middle), sheet.rows.slice(middle)].map((rows) => ({ ...sheet, rows }));
}

/** Whole yards are for display only (BASE-25). */
const whole = (yards: number): number => Math.round(yards) + 0;

export const quarterName = (quarter: number): string => (quarter > 4 ? 'OT' : `Q${quarter}`);

export const periodName = (quarter: number): string =>
  quarter > 4 ? 'Overtime' : `${['First', 'Second', 'Third', 'Fourth'][quarter - 1]} quarter`;

function clockSpent({ state }: GameRecord, clock: number): string {
  const seconds = Math.round(clock);
  if (state.settings.timing === 'play-count') return plural(seconds, 'play');
  return minutesText(seconds);
}

export function scoreSheet(game: GameRecord, box: BoxScore): Sheet {
  const { state } = game;
  const given = (team: Team): number => box[team].byQuarter.reduce((left, points) => left - points, box[team].points);
  const anyGiven = TEAMS.some(given);
  return {
    title: 'Score',
    notes: flagsOn(game),
    columns: ['Team', ...(anyGiven ? ['Set'] : []), ...box.home.byQuarter.map((_, i) => quarterName(i + 1)), 'Total'],
    rows: TEAMS.map((team) => [
      state.names[team],
      ...(anyGiven ? [given(team)] : []),
      ...box[team].byQuarter,
      box[team].points,
    ]),
  };
}

/** Pairs are spelt "3 of 7", since a spreadsheet would read 3/7 or 3-7 as a date. */
export function teamSheet(game: GameRecord, box: BoxScore): Sheet {
  const figures: [string, (team: TeamBox) => Cell][] = [
    ['First downs', (t) => t.firstDowns],
    ['Total yards', (t) => whole(t.rushingYards) + whole(t.passingYards) + whole(t.sackYards)],
    ['Rushes', (t) => t.rushes],
    ['Rushing yards', (t) => whole(t.rushingYards)],
    ['Passes complete', (t) => `${t.completions} of ${t.passes}`],
    ['Throws', (t) => t.throws],
    ['Passing yards', (t) => whole(t.passingYards)],
    ['Sacked', (t) => `${t.sacked} for ${whole(t.sackYards)}`],
    ['Intercepted', (t) => t.interceptionsThrown],
    ['Fumbles lost', (t) => `${t.fumblesLost} of ${t.fumbles}`],
    ['Third downs', (t) => `${t.thirdDownsMade} of ${t.thirdDowns}`],
    ['Fourth downs', (t) => `${t.fourthDownsMade} of ${t.fourthDowns}`],
    ['Touchdowns', (t) => t.touchdowns],
    ['Tries', (t) => `${t.triesGood} of ${t.tries}`],
    ['Field goals', (t) => `${t.fieldGoals} of ${t.fieldGoalsTried}`],
    ['Punts', (t) => `${t.punts} for ${whole(t.puntYards)}`],
    ['Returns', (t) => `${t.returns} for ${whole(t.returnYards)}`],
    ['Penalties', (t) => `${t.penalties} for ${whole(t.penaltyYards)}`],
    ['Possession', (t) => clockSpent(game, t.possession)],
  ];
  return {
    title: 'Box score',
    columns: ['Figure', game.state.names.home, game.state.names.away],
    rows: figures.map(([label, of]) => [label, of(box.home), of(box.away)]),
  };
}

type Column<Row> = [heading: string, cell: (row: Row) => Cell];

export const sheetOf = <Row>(title: string, rows: readonly Row[], columns: Column<Row>[]): Sheet => ({
  title,
  columns: columns.map(([heading]) => heading),
  rows: rows.map((row) => columns.map(([, cell]) => cell(row))),
});

export function playerSheet({ state }: GameRecord, box: BoxScore): Sheet {
  const players = TEAMS.flatMap((team) => box[team].players.map((player) => ({ team, ...player })));
  return sheetOf('Players', players, [
    ['Team', (p) => state.names[p.team]],
    ['No.', (p) => p.number],
    ['Name', (p) => p.name],
    ['Passes', (p) => `${p.completions} of ${p.passes}`],
    ['Pass yds', (p) => whole(p.passingYards)],
    ['Rushes', (p) => p.rushes],
    ['Rush yds', (p) => whole(p.rushingYards)],
    ['Catches', (p) => p.catches],
    ['Catch yds', (p) => whole(p.receivingYards)],
    ['Return yds', (p) => whole(p.returnYards)],
    ['TD', (p) => p.touchdowns],
    ['FG', (p) => p.fieldGoals],
    ['Tackles', (p) => p.tackles],
    ['Int', (p) => p.interceptions],
    ['FG tried', (p) => p.fieldGoalsTried],
    ['Kickoffs', (p) => p.kickoffs],
    ['Punts', (p) => p.punts],
    ['Punt yds', (p) => whole(p.puntYards)],
    ...(state.settings.kickedTryPoints > 0 ? [['Kicked tries', (p) => p.kickedTries] as Column<PlayerLine>] : []),
  ]);
}

function spotName(x: number): string {
  const line = Math.round(x);
  return line === 50 ? 'the 50' : line < 50 ? `own ${line}` : `their ${100 - line}`;
}

export const driveSheet = (game: GameRecord, drives: readonly Drive[]): Sheet =>
  sheetOf('Drives', drives, [
    ['Team', (d) => game.state.names[d.team]],
    ['Quarter', (d) => quarterName(d.quarter)],
    ['From', (d) => spotName(d.from)],
    ['Plays', (d) => d.plays],
    ['Yards', (d) => whole(d.to - d.from)],
    ['Clock', (d) => clockSpent(game, d.clock)],
    ['Result', (d) => d.result],
  ]);

export const playSheet = (names: Record<Team, string>, lines: readonly PlayLine[]): Sheet =>
  sheetOf('Play-by-play', lines, [
    ['Play', (p) => p.number ?? ''],
    ['Quarter', (p) => quarterName(p.quarter)],
    ['Clock', (p) => p.clock],
    ['Situation', (p) => p.situation],
    ['Ruling', (p) => p.text],
    ['Rules', (p) => p.rules.join(' ')],
    [names.home, (p) => p.score.home],
    [names.away, (p) => p.score.away],
    ['By', (p) => p.by],
    ['Players', (p) => p.players],
    ['Remarks', (p) => [p.seam ?? [], p.remarks].flat().join(' ')],
    ['Video seconds', (p) => (p.video ? Number(p.video.time.toFixed(3)) : '')],
    ['Frame', (p) => p.video?.frame ?? ''],
  ]);

export const STANDING_COLUMNS: Column<Standing>[] = [
  ['Team', (t) => t.team],
  ['Won', (t) => t.won],
  ['Lost', (t) => t.lost],
  ['Tied', (t) => t.tied],
  ['Pct', (t) => t.share.toFixed(3)],
  ['For', (t) => t.pointsFor],
  ['Against', (t) => t.pointsAgainst],
];

export const standingsSheet = (games: readonly Summary[], season?: Summary['season']): Sheet => ({
  ...sheetOf('Standings', standings(games, season), STANDING_COLUMNS),
  notes: flagLines(counted(games, season)),
});
