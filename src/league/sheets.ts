// A season as titled tables, laid out once for the terminal, spreadsheets, pages and the site.
import type { Figures } from '../game/record/players.ts';
import { type Sheet, STANDING_COLUMNS, sheetOf } from '../game/record/sheets.ts';
import { stageOf } from '../game/record/stage.ts';
import { plural } from '../rules/words.ts';
import type { PlayerTotals, TeamAverages } from './leaders.ts';
import type { SeasonView } from './league.ts';
import type { Result } from './results.ts';
import type { TeamStanding } from './standings.ts';

const remarksOn = ({ aheadBy, provisional }: TeamStanding): string =>
  [aheadBy && `Ahead by ${aheadBy}`, provisional > 0 && plural(provisional, 'provisional result')]
    .filter(Boolean)
    .join('; ');

export const divisionSheets = ({ divisions }: SeasonView): Sheet[] =>
  divisions.map(({ name, standings }) =>
    sheetOf<TeamStanding>(name || 'Standings', standings, [...STANDING_COLUMNS, ['Remarks', remarksOn]]),
  );

const standingsSheet = ({ divisions }: SeasonView): Sheet =>
  sheetOf<TeamStanding>(
    'Standings',
    divisions.flatMap(({ standings }) => standings),
    [['Division', (p) => p.division], ...STANDING_COLUMNS, ['Remarks', remarksOn]],
  );

export interface Listed {
  readonly round: string;
  readonly home?: string;
  readonly away?: string;
  readonly result?: Result;
}

/** Every match, played or not: the schedule's, then the playoffs', then any playoff game outside the bracket. */
export const matchesOf = ({ matches, bracket, otherPlayoffs }: SeasonView): Listed[] => [
  ...matches.map((match) => ({ ...match, round: match.week ? `Week ${match.week}` : 'Unscheduled' })),
  ...bracket.rounds.flatMap(({ name, matches }) => matches.map((match) => ({ ...match, round: name }))),
  ...otherPlayoffs.map((result) => ({ ...result, result, round: 'Postseason' })),
];

export const UNDECIDED = 'To be decided';

export const resultsSheet = (view: SeasonView): Sheet =>
  sheetOf('Schedule and results', matchesOf(view), [
    ['Round', (m) => m.round],
    ['Date', (m) => m.result?.game.date ?? ''],
    ['Home', (m) => m.home ?? UNDECIDED],
    ['Home points', (m) => m.result?.game.score.home ?? ''],
    ['Away', (m) => m.away ?? UNDECIDED],
    ['Away points', (m) => m.result?.game.score.away ?? ''],
    ['Stage', (m) => (m.result ? stageOf(m.result.game) : '')],
  ]);

const FIGURE_NAMES: Record<keyof Figures, string> = {
  passes: 'Passes',
  completions: 'Completions',
  passingYards: 'Passing yards',
  rushes: 'Rushes',
  rushingYards: 'Rushing yards',
  catches: 'Catches',
  receivingYards: 'Receiving yards',
  returnYards: 'Return yards',
  touchdowns: 'Touchdowns',
  fieldGoals: 'Field goals',
  tackles: 'Tackles',
  interceptions: 'Interceptions',
  fieldGoalsTried: 'Field goals tried',
  kickedTries: 'Kicked tries',
  kickoffs: 'Kickoffs',
  punts: 'Punts',
  puntYards: 'Punting yards',
};
const LED_IN = [
  'passingYards',
  'rushingYards',
  'receivingYards',
  'touchdowns',
  'tackles',
  'interceptions',
  'returnYards',
  'fieldGoals',
  'puntYards',
] as const;
const LEADERS_SHOWN = 5;

const column = (figure: keyof Figures): [string, (player: PlayerTotals) => number] => [
  FIGURE_NAMES[figure],
  (player) => Math.round(player[figure]) + 0,
];
const WHO: [string, (player: PlayerTotals) => string | number][] = [
  ['Player', (p) => p.name],
  ['Team', (p) => p.team],
  ['Games', (p) => p.games],
];

/** A table for each figure in which anybody has been credited. Whoever is level with the last shown is shown too. */
export const leaderSheets = ({ players }: SeasonView): Sheet[] =>
  LED_IN.flatMap((figure) => {
    const best = players.filter((player) => player[figure] > 0).sort((a, b) => b[figure] - a[figure]);
    const shown = best.filter((player) => player[figure] >= (best[LEADERS_SHOWN - 1]?.[figure] ?? 0));
    return shown.length > 0 ? [sheetOf(FIGURE_NAMES[figure], shown, [...WHO, column(figure)])] : [];
  });

const mean =
  (figure: Exclude<keyof TeamAverages, 'team'>) =>
  (team: TeamAverages): number =>
    Math.round(10 * team[figure]) / 10 + 0;

export const teamsSheet = ({ averages }: SeasonView): Sheet =>
  sheetOf('Team averages per game', averages, [
    ['Team', (t) => t.team],
    ['Games', (t) => t.games],
    ['Points', mean('points')],
    ['Points allowed', mean('pointsAllowed')],
    ['Rushing yards', mean('rushingYards')],
    ['Passing yards', mean('passingYards')],
    ['Yards allowed', mean('yardsAllowed')],
    ['Takeaways', mean('takeaways')],
  ]);

const playersSheet = ({ players }: SeasonView): Sheet =>
  sheetOf('Players', players, [...WHO, ...(Object.keys(FIGURE_NAMES) as (keyof Figures)[]).map(column)]);

/** The spreadsheets, by file name. */
export const SEASON_SHEETS = {
  standings: standingsSheet,
  results: resultsSheet,
  teams: teamsSheet,
  players: playersSheet,
};
