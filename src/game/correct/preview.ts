// What a correction changes, for a person to see before it is saved.
import { describeState, type GameState } from '../../rules/index.ts';
import { plural, scoreText, standingText } from '../../rules/words.ts';
import { atLineUp, isSamePosition } from '../count/seam.ts';
import type { GameRecord, Play } from '../play.ts';
import { boxScore } from '../record/box-score.ts';
import { playByPlay } from '../record/play-by-play.ts';
import { type Cell, playerSheet, type Sheet, teamSheet } from '../record/sheets.ts';

/** Something as it is and as it would be. A play that is added or removed lacks one of the two. */
export interface Difference {
  readonly of: string;
  readonly was?: Cell;
  readonly now?: Cell;
}

export interface Preview {
  /** The score, whether or not it changes, and what is due next if that does. */
  readonly game: readonly Difference[];
  readonly corrected: readonly Difference[];
  /** What becomes of the later plays, in sentences. */
  readonly later: readonly string[];
  readonly statistics: readonly Difference[];
  /** Plays that would be lost, a game that would be unfinished, and a result that would change. */
  readonly warnings: readonly string[];
}

/** "play 4", "plays 4 to 9 and 12". */
function playsText(plays: readonly Play[]): string {
  const numbers = plays.map(({ number }) => number!);
  const runs = numbers
    .filter((number) => !numbers.includes(number - 1))
    .map((first) => {
      const last = numbers.find((number) => number >= first && !numbers.includes(number + 1));
      return last === first ? `${first}` : `${first} to ${last}`;
    });
  return `${plays.length === 1 ? 'play' : 'plays'} ${new Intl.ListFormat('en-GB').format(runs)}`;
}

/** The cells that differ between two tables whose rows are named by their first `keys` cells. */
function cellChanges(
  was: Sheet,
  now: Sheet,
  keys: number,
  name: (row: string, column: string) => string,
): Difference[] {
  const byName = ({ rows }: Sheet) => new Map(rows.map((row) => [row.slice(0, keys).join(' ').trim(), row]));
  const [old, fresh] = [byName(was), byName(now)];
  const nothing = (cell: Cell | undefined): Cell => (typeof cell === 'number' ? 0 : '0 of 0');
  return [...new Set([...old.keys(), ...fresh.keys()])].flatMap((row) =>
    was.columns.flatMap((column, place) => {
      const [before, after] = [old.get(row)?.[place], fresh.get(row)?.[place]];
      const cell = { of: name(row, column), was: before ?? nothing(after), now: after ?? nothing(before) };
      return place < keys || cell.was === cell.now ? [] : [cell];
    }),
  );
}

function statistics(game: GameRecord, draft: GameRecord): Difference[] {
  const [was, now] = [boxScore(game), boxScore(draft)];
  return [
    ...cellChanges(teamSheet(game, was), teamSheet(draft, now), 1, (figure, team) => `${team}: ${figure}`),
    ...cellChanges(playerSheet(game, was), playerSheet(draft, now), 3, (player, figure) => `${player}: ${figure}`),
  ];
}

const written = (play?: Play): string => JSON.stringify(play?.entries.map(({ id, by, events }) => [id, by, events]));

function gameChanges(was: GameState, now: GameState): Difference[] {
  const due = (state: GameState): string =>
    state.next === 'final' ? 'Final' : `${standingText(state).split('. ')[0]}: ${describeState(state)}`;
  const score = { of: 'Score', was: scoreText(was), now: scoreText(now) };
  return due(was) === due(now) ? [score] : [score, { of: 'The game', was: due(was), now: due(now) }];
}

export function previewOf(game: GameRecord, draft: GameRecord): Preview {
  const [old, fresh] = [game, draft].map(({ plays }) => new Map(plays.map((play) => [play.id, play]))) as [
    Map<number, Play>,
    Map<number, Play>,
  ];
  const isCorrected = (id: number): boolean => written(old.get(id)) !== written(fresh.get(id));
  const [oldLines, freshLines] = [playByPlay(game), playByPlay(draft)];
  const corrected = [...new Set([...old.keys(), ...fresh.keys()])]
    .filter((id) => isCorrected(id) && (fresh.get(id) ?? old.get(id))!.entries.length > 0)
    .map((id) => {
      const [was, now] = [oldLines, freshLines].map((lines) => lines.find((line) => line.id === id));
      const number = (now ?? was)?.number;
      return { of: number ? `Play ${number}` : 'Between plays', was: was?.text, now: now?.text };
    });

  const first = draft.plays.findIndex(
    (play, place) =>
      play.id !== game.plays[place]?.id || isCorrected(play.id) || play.seam?.text !== old.get(play.id)?.seam?.text,
  );
  const after = first < 0 ? [] : draft.plays.slice(first);
  const later = after.filter(({ id, number }) => number && !isCorrected(id));
  const counts = ({ entries }: Play): number => entries.filter(({ setAside }) => !setAside).length;
  const gained = (play: Play): number => counts(play) - counts(old.get(play.id)!);
  const tries = later.filter(
    (play) => gained(play) < 0 && play.entries.every(({ setAside, lapsed }) => !setAside || lapsed),
  );
  const lost = later.filter((play) => gained(play) < 0 && !tries.includes(play));
  const back = later.filter((play) => gained(play) > 0);
  const rest = later.filter((play) => gained(play) === 0 && play.rulings.length > 0);
  const moved = rest.filter((play) => !isSamePosition(atLineUp(play), atLineUp(old.get(play.id)!)));
  const standing = rest.length - moved.length;
  const seams = after.filter(({ id, seam }) => seam && seam.text !== old.get(id)?.seam?.text);
  const said = (plays: readonly Play[], sentence: string): string[] =>
    plays.length > 0 ? [`${sentence}: ${playsText(plays)}.`] : [];
  const reopens = game.state.next === 'final' && draft.state.next !== 'final';
  return {
    game: gameChanges(game.state, draft.state),
    corrected,
    later: [
      ...(standing > 0
        ? [`${plural(standing, 'later play')} ${standing === 1 ? 'stays as it was' : 'stay as they were'}.`]
        : []),
      ...said(moved, 'Counted from another down, spot or clock'),
      ...said(tries, 'The try no longer counts, since its touchdown is gone'),
      ...said(back, 'Counted again, having been set aside'),
      ...seams.map(
        ({ number, seam }) =>
          `${number ? `Play ${number}` : 'What comes next'} no longer follows from the play before. ${seam!.text}`,
      ),
    ],
    statistics: statistics(game, draft),
    warnings: [
      ...said(lost, `${plural(lost.length, 'play')} would no longer count`),
      ...(reopens ? ['The game would no longer be finished.'] : []),
      ...(draft.resultFlag && draft.resultFlag !== game.resultFlag ? [draft.resultFlag] : []),
    ],
  };
}

function differenceText({ of, was, now }: Difference): string {
  if (was === now) return `${of}: ${now} (no change)`;
  if (was === undefined || now === undefined) return `${of}: ${was === undefined ? 'added' : 'removed'}. ${now ?? was}`;
  return `${of}: ${was} → ${now}`;
}

export const previewText = ({ game, corrected, later, statistics, warnings }: Preview): string[] => [
  ...[...corrected, ...game].map(differenceText),
  ...later,
  ...statistics.map((figure) => `  ${differenceText(figure)}`),
  ...warnings,
];
