import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import type { Team } from '../rules/index.ts';
import type { Game } from './game.ts';
import { GAME_LOG } from './game-log.ts';
import { setupSchema } from './log-format.ts';
import { flagsOn } from './record/flags.ts';

const team = z.object({ name: z.string(), colour: z.string().optional(), players: z.int() });

const summarySchema = z.object({
  id: z.string(),
  started: z.string(),
  /** When its last entry was made. */
  lastPlayed: z.string(),
  /** When a step was last made or undone. Of two copies of a game, the one changed last counts. */
  changed: z.string(),
  mode: setupSchema.shape.mode,
  /** The name of its video's file. */
  recording: z.string().optional(),
  table: z.string().optional(),
  teams: z.object({ home: team, away: team }),
  score: z.object({ home: z.int(), away: z.int() }),
  quarter: z.int(),
  final: z.boolean(),
  season: z.enum(['regular', 'post']),
  plays: z.int(),
  clips: z.int(),
  /** Why its result cannot yet be relied on. */
  flags: z.array(z.string()),
});

/** What a list of games shows of one. */
export type Summary = z.infer<typeof summarySchema>;

function summarise(game: Game): Summary {
  const { id, started, changed, setup, state, plays } = game;
  const teamOf = (side: Team): Summary['teams'][Team] => {
    const { name, colour, roster } = setup.teams[side];
    return { name, colour, players: roster.length };
  };
  return {
    id,
    started,
    lastPlayed: plays.flatMap(({ entries }) => entries).at(-1)?.at ?? started,
    changed,
    mode: setup.mode,
    recording: setup.recording?.name,
    table: setup.table,
    teams: { home: teamOf('home'), away: teamOf('away') },
    score: state.score,
    quarter: state.quarter,
    final: state.next === 'final',
    season: state.settings.season,
    plays: plays.filter((play) => play.number).length,
    clips: plays.filter((play) => play.clip).length,
    flags: flagsOn(game),
  };
}

/** Reading a season's logs takes seconds, so each summary is kept beside its log for as long as that is unchanged. */
export function summaryOf(log: string, read: () => Game): Summary {
  const cache = join(dirname(log), 'summary.cache');
  const { size, mtimeMs } = statSync(log);
  const stamp = `${GAME_LOG.version} ${basename(dirname(log))} ${size} ${mtimeMs}`;
  const kept = ifPossible(() => JSON.parse(readFileSync(cache, 'utf8')));
  const known = kept?.stamp === stamp ? summarySchema.safeParse(kept.summary).data : undefined;
  if (known) return known;
  const summary = summarise(read());
  ifPossible(() => writeFileSync(cache, JSON.stringify({ stamp, summary })));
  return summary;
}

/** A cache that cannot be read or written only makes a listing slower. */
function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
