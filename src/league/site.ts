// A season as a static site with its spreadsheets: plain files that open from a folder, with no script.
import { setImmediate } from 'node:timers/promises';
import type { Game } from '../game/game.ts';
import { sheetCsv, sheetsOf } from '../game/record/print.ts';
import type { Cell, Sheet } from '../game/record/sheets.ts';
import { stageOf } from '../game/record/stage.ts';
import { type Markup, markup } from '../game/report/markup.ts';
import { page, section, table } from '../game/report/page.ts';
import { reportHtml } from '../game/report/report.ts';
import type { League, SeasonView } from './league.ts';
import type { Result } from './results.ts';
import { differencesText } from './rule-file.ts';
import {
  divisionSheets,
  type Listed,
  leaderSheets,
  matchesOf,
  SEASON_SHEETS,
  teamsSheet,
  UNDECIDED,
} from './sheets.ts';
import { TIE_BREAKS } from './standings.ts';

const titled = (sheet: Sheet): Markup | false => sheet.rows.length > 0 && section(sheet.title, table(sheet));

const matchRow = ({ round, home = UNDECIDED, away = UNDECIDED, result }: Listed): Markup => {
  const game = result?.game;
  const link = game && markup`<a href="games/${game.id}.html">${game.score.home}–${game.score.away}</a>`;
  return markup`<tr><td>${round}</td><td>${game?.date}</td><td>${home}</td><td>${away}</td><td>${link}</td><td>${game && stageOf(game)}</td></tr>`;
};

function frontPage(view: SeasonView, spreadsheets: readonly string[]): string {
  const { name, rules, bracket, notes } = view;
  const house = differencesText(rules.settings);
  const headings = ['Round', 'Date', 'Home', 'Away', 'Score', 'Stage'].map((heading) => markup`<th>${heading}</th>`);
  return page(
    name,
    markup`<header><h1 class="title">${name}</h1>${bracket.champion && markup`<p class="eyebrow">Champion: ${bracket.champion}</p>`}</header>
  ${notes.map((note) => markup`<p class="remark">${note}</p>`)}
  ${divisionSheets(view).map(titled)}<p class="muted">${TIE_BREAKS}</p>
  ${section('Schedule and results', markup`<div class="scrolls"><table><tr>${headings}</tr>${matchesOf(view).map(matchRow)}</table></div>`)}
  ${titled(teamsSheet(view))}<div class="pair">${leaderSheets(view).map(titled)}</div>
  ${section(`${rules.name} rules`, markup`<p>${house.length > 0 ? `As REFN, except: ${house.join('; ')}.` : 'As REFN.'}</p>`)}
  <footer>Kept by refn. Spreadsheets: ${spreadsheets.map((file) => markup`<a href="${file}">${file}</a> `)}</footer>`,
  );
}

/** The game under its teams' present names. */
function renamed(league: League, result: Result): Game {
  const game = league.games.read(result.game.id).draft();
  const { home, away } = game.setup.teams;
  game.update({ teams: { home: { ...home, name: result.home }, away: { ...away, name: result.away } } });
  return game;
}

/** The site's files by their paths. */
export async function siteOf(league: League, id: string): Promise<Map<string, string>> {
  const view = league.view(id);
  const files = new Map(Object.entries(SEASON_SHEETS).map(([name, sheet]) => [`${name}.csv`, sheetCsv(sheet(view))]));
  const plays: Cell[][] = [];
  let columns: string[] = [];
  for (const result of matchesOf(view).flatMap(({ result }) => result ?? [])) {
    const game = renamed(league, result);
    files.set(`games/${game.id}.html`, await reportHtml(game, 0, markup`<a href="../index.html">${view.name}</a> · `));
    const sheet = sheetsOf(game, { home: 'Home points', away: 'Away points' }).plays;
    columns = ['Game', 'Date', 'Home', 'Away', ...sheet.columns];
    plays.push(...sheet.rows.map((row) => [game.id, result.game.date, result.home, result.away, ...row]));
    // A game may be being played on this server meanwhile.
    await setImmediate();
  }
  if (plays.length > 0) files.set('plays.csv', sheetCsv({ title: 'Plays', columns, rows: plays }));
  return files.set(
    'index.html',
    frontPage(
      view,
      [...files.keys()].filter((name) => name.endsWith('.csv')),
    ),
  );
}
