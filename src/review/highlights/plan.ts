import { DEFAULT_COLOURS } from '../../game/colours.ts';
import { atSnap } from '../../game/count/seam.ts';
import { type PlayVideo, recordingLoss, videoOf } from '../../game/files.ts';
import type { Game } from '../../game/game.ts';
import type { Play } from '../../game/play.ts';
import { snapsOf } from '../../game/record/snaps.ts';
import { Refusal } from '../../refusal.ts';
import { describeState, type GameState, type RulingKind, type Team } from '../../rules/index.ts';
import { listPlay } from '../play-list.ts';
import { type Stretch, stretchesOf } from './stretches.ts';

export interface Caption {
  readonly state: GameState;
  readonly words: string;
}

export interface Highlight {
  readonly number: number;
  readonly video: PlayVideo;
  readonly shown: readonly Stretch[];
  readonly slow: readonly Stretch[];
  readonly during: Caption;
  readonly after: Caption;
}

/** Plain data, so that another thread can make the video while the game goes on. */
export interface Plan {
  readonly highlights: readonly Highlight[];
  readonly colours: Record<Team, string>;
  /** The numbers of plays that belong in it, and have no video. */
  readonly missing: readonly number[];
}

const LONG_YARDS: Partial<Record<RulingKind, number>> = { run: 20, reception: 20, return: 30 };

function notablePlays(game: Game): Play[] {
  const notable = snapsOf(game).filter(({ play, facts }) => {
    const isLong = facts.some(({ kind, yards = 0 }) => yards >= (LONG_YARDS[kind] ?? Infinity));
    const { tags } = listPlay({ ...play, rulings: facts });
    return isLong || tags.includes('scores') || tags.includes('turnovers');
  });
  return [...new Set(notable.map(({ play }) => play))];
}

function resultOf(play: Play): string {
  const { result, tags, hasQuestion } = listPlay(play);
  return hasQuestion ? `Not settled: ${result}` : tags.includes('overrules') ? `Overruled: ${result}` : result;
}

/** The scores, turnovers and long plays as they now stand, or every play. */
export function planHighlights(game: Game, { everyPlay = false } = {}): Plan {
  const plays = (everyPlay ? game.plays : notablePlays(game)).filter(({ number }) => number !== null);
  if (plays.length === 0)
    throw new Refusal(
      everyPlay
        ? 'This game has no plays yet.'
        : 'This game has no score, turnover or long play. Choose Every play, or give --every-play.',
    );
  const highlights: Highlight[] = [];
  const missing: number[] = [];
  for (const play of plays) {
    const [number, video, snap] = [play.number!, videoOf(game, play), atSnap(play)];
    const during = { state: snap, words: describeState(snap) };
    const after = { state: play.after, words: resultOf(play) };
    if (video) highlights.push({ number, video, ...stretchesOf(play, !everyPlay), during, after });
    else missing.push(number);
  }
  if (highlights.length === 0)
    throw new Refusal(
      recordingLoss(game) ?? 'There is no video of those plays: it was never kept, or has been deleted.',
    );
  const { home, away } = game.setup.teams;
  const colours = { home: home.colour ?? DEFAULT_COLOURS.home, away: away.colour ?? DEFAULT_COLOURS.away };
  return { highlights, colours, missing };
}
