import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ifPossible } from '../journal/disk.ts';
import type { GameState, Settings, Team } from '../rules/index.ts';
import { playedOn } from './dates.ts';
import type { Game } from './game.ts';
import type { Setup } from './log-format.ts';
import { type BoxScore, boxScore } from './record/box-score.ts';
import { flagsOn, isAdjourned } from './record/flags.ts';

/** What a list of games shows of one. */
export interface Summary {
  readonly id: string;
  readonly started: string;
  /** When its last entry was made. */
  readonly lastPlayed: string;
  /** What its copies have in common. */
  readonly origin: string;
  /** Of two copies of a game, the one changed last counts. */
  readonly changed: string;
  readonly date: string;
  /** The season that it belongs to. A friendly has none. */
  readonly seasonId?: string;
  readonly mode: Setup['mode'];
  /** The name of its video's file. */
  readonly recording?: string;
  readonly table?: string;
  readonly teams: Record<Team, { readonly name: string; readonly colour?: string; readonly players: number }>;
  readonly score: GameState['score'];
  readonly quarter: number;
  readonly final: boolean;
  readonly adjourned: boolean;
  readonly forfeitedBy?: Team;
  readonly season: Settings['season'];
  readonly plays: number;
  readonly clips: number;
  /** Why its result cannot yet be relied on. */
  readonly flags: readonly string[];
}

/** All that a season needs of a game. */
export interface Digest {
  readonly summary: Summary;
  readonly box: BoxScore;
}

/** Raise this whenever a digest gains a field, or a log adds up to something else. */
const DIGEST_VERSION = 4;

export function summarise(game: Game): Summary {
  const { id, started, origin, changed, setup, state, plays } = game;
  const teamOf = (side: Team): Summary['teams'][Team] => {
    const { name, colour, roster } = setup.teams[side];
    return { name, colour, players: roster.length };
  };
  const last = plays.flatMap(({ entries }) => entries).at(-1);
  return {
    ...{ id, started, origin, changed },
    lastPlayed: last?.at ?? started,
    date: playedOn(game),
    seasonId: setup.seasonId,
    mode: setup.mode,
    recording: setup.recording?.name,
    table: setup.table,
    teams: { home: teamOf('home'), away: teamOf('away') },
    score: state.score,
    quarter: state.quarter,
    final: state.next === 'final',
    adjourned: isAdjourned(game),
    forfeitedBy: last?.events.find((event) => event.type === 'forfeit')?.team,
    season: state.settings.season,
    plays: plays.filter((play) => play.number).length,
    clips: plays.filter((play) => play.clip).length,
    flags: flagsOn(game),
  };
}

/** Reading a season's logs takes seconds, so each digest is kept beside its log for as long as that is unchanged. */
export function digestOf(log: string, read: () => Game): Digest {
  const cache = join(dirname(log), 'summary.cache');
  const { size, mtimeMs } = statSync(log);
  const stamp = `${DIGEST_VERSION} ${basename(dirname(log))} ${size} ${mtimeMs}`;
  const kept = ifPossible(() => JSON.parse(readFileSync(cache, 'utf8')));
  if (kept?.stamp === stamp) return kept.digest;
  const game = read();
  const digest = { summary: summarise(game), box: boxScore(game) };
  ifPossible(() => writeFileSync(cache, JSON.stringify({ stamp, digest })));
  return digest;
}
