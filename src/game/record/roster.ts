import { Refusal } from '../../refusal.ts';
import { opponent, type Team } from '../../rules/index.ts';
import type { Game } from '../game.ts';
import { changeTeam } from '../setup.ts';
import { MAX_PLAYERS, type Player, plainJersey, playerSchema } from '../teams.ts';
import { type Row, readings } from './csv.ts';

/** Room for a full roster with dozens of columns of notes. */
export const MAX_ROSTER_BYTES = 1024 * 1024;

/** Headings in lower case, without spaces or punctuation. The likelier meaning comes first. */
const HEADINGS = {
  number: [
    /^(jersey|uniform|shirt|player)(number|num|no|#)$|^(jersey|uniform|shirt)$/,
    /^(number|num|no|nr|n°)$/,
    /^#$/,
  ],
  name: [/^(player|full)?name$/, /^players?$/],
  first: [/^(first|given|fore)(name)?$/],
  last: [/^(last|family|sur)(name)?$/],
  position: [/^pos(ition)?$/],
  team: [/^(team|club)(name)?$/],
};

type Columns = Record<keyof typeof HEADINGS, number>;

/** One list of players. A sheet may have several side by side, such as the offense and the defense. */
interface Layout {
  readonly columns: Columns;
  readonly rows: readonly Row[];
}

const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[^\p{L}\d#°]/gu, '');

const UNIT =
  /^(the)?(offen[cs]|defen[cs]|special|starter|reserve|bench|backs|line(men|backers)?$|receivers|kickers|secondary|(quarter|running)backs)/;

/** A row that only names a part of the squad, such as "Defense". */
function isSubHeading({ cells }: Row): boolean {
  const [only, ...others] = cells.filter(Boolean);
  return others.length === 0 && (only === undefined || UNIT.test(plain(only)) || only.endsWith(':'));
}

function columnsOf({ cells }: Row): Columns | undefined {
  const find = (patterns: RegExp[]): number =>
    patterns.map((pattern) => cells.findIndex((cell) => pattern.test(plain(cell)))).find((place) => place >= 0) ?? -1;
  const columns = Object.fromEntries(Object.entries(HEADINGS).map(([key, all]) => [key, find(all)])) as Columns;
  return columns.number >= 0 && (columns.name >= 0 || columns.last >= 0) ? columns : undefined;
}

/** "#7", "07" and "7.0" are 7; "00" is a number of its own. */
function jerseyIn(cell = ''): string | undefined {
  const digits = /^(?:#|no\.?)?\s*(\d{1,3})(?:[.,]0*)?$/i.exec(cell.normalize('NFKC'))?.[1];
  return digits && plainJersey(digits);
}

/** Where each list starts: a heading that has come before begins the next. */
function listStarts({ cells }: Row): number[] {
  const starts = [0];
  for (const [place, cell] of cells.entries()) {
    const before = cells.slice(starts.at(-1), place);
    if (plain(cell) && before.some((other) => plain(other) === plain(cell)) && columnsOf({ line: 0, cells: before }))
      starts.push(place);
  }
  return starts;
}

function underHeadings(rows: readonly Row[]): Layout[] | undefined {
  const place = rows.findIndex(columnsOf);
  if (place < 0) return undefined;
  const starts = listStarts(rows[place]!);
  return starts.flatMap((start, list) => {
    const [headings, ...below] = rows
      .slice(place)
      .map(({ line, cells }) => ({ line, cells: cells.slice(start, starts[list + 1]) }));
    const columns = columnsOf(headings!);
    return columns ? [{ columns, rows: below.filter((row) => !columnsOf(row)) }] : [];
  });
}

/** With no headings, every row has to be a number and a name in either order, then perhaps a position. */
function withoutHeadings(all: readonly Row[]): Layout[] | undefined {
  const rows = all.filter((row) => !isSubHeading(row));
  const number = [0, 1].find((place) => rows.every(({ cells }) => jerseyIn(cells[place]) && cells[1 - place]));
  if (number === undefined || rows.length === 0) return undefined;
  return [{ columns: { number, name: 1 - number, position: 2, first: -1, last: -1, team: -1 }, rows }];
}

/** A league's sheet lists several teams: only the named one is wanted. */
function rowsOfTeam({ columns, rows }: Layout, source: string, team: string, other?: string): readonly Row[] {
  const teamOf = (row: Row): string => row.cells[columns.team] ?? '';
  const teams = [...new Set(rows.map(teamOf).filter(Boolean))];
  if (other && teams.length > 0 && teams.every((name) => plain(name) === plain(other)))
    throw new Refusal(`${source} lists the players of ${other}, not of ${team}. Import it for the other team.`);
  if (new Set(teams.map(plain)).size < 2) return rows;
  if (!teams.some((name) => plain(name) === plain(team))) {
    throw new Refusal(`${source} lists several teams (${teams.join(', ')}), and none is called ${team}.`);
  }
  // A sheet often names a team only on its first row.
  let current = '';
  return rows.filter((row) => {
    current = teamOf(row) || current;
    return plain(current) === plain(team);
  });
}

/** Reads `team`'s roster from CSV. `source` names the file in refusals. */
export function parseRoster(bytes: Uint8Array, source: string, team: string, other?: string): Player[] {
  if (bytes.length > MAX_ROSTER_BYTES) throw new Refusal(`${source} is over 1 MB, too large for a roster.`);
  const tables = readings(bytes, source);
  const sound = tables.filter((rows) => rows !== undefined);
  const layouts = sound.map(underHeadings).find(Boolean) ?? sound.map(withoutHeadings).find(Boolean);
  if (!layouts && sound.length < tables.length)
    throw new Refusal(`${source} has a quotation mark that is never closed.`);
  if (!layouts) throw new Refusal(`${source} needs a row of headings with Number and Name; Position is optional.`);

  const roster = new Map<string, Player>();
  const listed = layouts.flatMap((layout) =>
    rowsOfTeam(layout, source, team, other).map((row) => ({ ...row, columns: layout.columns })),
  );
  for (const { line, cells, columns } of listed) {
    const refuse = (cause: string): Refusal => new Refusal(`${source}, line ${line}: ${cause}.`);
    const name = cells[columns.name] || `${cells[columns.first] ?? ''} ${cells[columns.last] ?? ''}`.trim();
    const written = cells[columns.number] ?? '';
    const number = jerseyIn(written);
    // With neither, it is a note under the table.
    if (!number && (!name || isSubHeading({ line, cells }))) continue;
    if (!number) throw refuse(written ? `"${written}" is not a jersey number` : `${name} has no jersey number`);
    if (roster.has(number)) throw refuse(`number ${number} is already worn by ${roster.get(number)!.name}`);
    const player = playerSchema.safeParse({ number, name, position: cells[columns.position] || undefined });
    if (!player.success) throw refuse(`the ${String(player.error.issues[0]!.path[0])} is too long`);
    roster.set(number, player.data);
  }
  if (roster.size === 0) throw new Refusal(`${source} lists no players.`);
  if (roster.size > MAX_PLAYERS) throw new Refusal(`${source} lists more than ${MAX_PLAYERS} players.`);
  return [...roster.values()];
}

export function importRoster(game: Game, team: Team, bytes: Uint8Array, source: string): Player[] {
  const { teams } = game.setup;
  const roster = parseRoster(bytes, source, teams[team].name, teams[opponent(team)].name);
  changeTeam(game, team, { roster });
  return roster;
}
