import { insertPlay } from '../../../game/correct/plays.ts';
import type { Game } from '../../../game/game.ts';
import type { Play } from '../../../game/play.ts';
import { Refusal } from '../../../refusal.ts';
import type { Chunk } from '../../../video/chunk.ts';
import { cut } from './chunk-buffer.ts';
import type { Clips } from './clips.ts';

/** Kept on either side of the moment: the whole of a run or a throw. */
const AROUND_SECONDS = 5;

/**
 * A result is entered after it happens, so a moment belongs to the first play that had an entry after it, or that is
 * still under way. If there is none, its play has yet to be entered.
 */
function playOf({ plays }: Game, happenedMs: number): Play | undefined {
  const numbered = plays.filter(({ number }) => number !== null);
  const last = numbered.at(-1);
  const entered = numbered.find(({ entries }) =>
    entries.some(({ at, events }) => Date.parse(at) >= happenedMs && events.some(({ type }) => type !== 'wait')),
  );
  return entered ?? (last && (last.after.play || last.entries.length === 0) ? last : undefined);
}

/**
 * Saves the seconds around `time` as its play's clip, and returns that play. A clip that the play has is lengthened,
 * since its calls count its frames. `chunks` is all of the camera's video that is still to be had.
 */
export async function keepMoment(
  game: Game,
  clips: Clips,
  chunks: readonly Chunk[],
  { time, happenedMs }: { time: number; happenedMs: number },
): Promise<Play> {
  await clips.saved;
  const play = playOf(game, happenedMs);
  const known = play?.clip?.first ?? play?.footage?.from;
  const end = play?.footage?.to.time ?? play?.entries.findLast(({ moment }) => moment)?.moment?.time ?? -Infinity;
  if (play?.clip && known && time >= known.time && time <= end) return play;
  if (play?.clip && !chunks.some((chunk) => chunk.time === known?.time))
    throw new Refusal(`Play ${play.number} already has its video, and this moment is too far from it to be added.`);

  const [from, to] = [Math.min(time - AROUND_SECONDS, known?.time ?? Infinity), Math.max(time + AROUND_SECONDS, end)];
  const kept = cut(chunks, from, to, play?.clip?.first);
  if (!kept || kept.chunks.length < 2) throw new Refusal('There is too little video of that moment to keep.');
  const span = {
    from: kept.first,
    to: { frame: kept.first.frame + kept.chunks.length - 1, time: kept.chunks.at(-1)!.time },
  };
  const id = play?.id ?? insertPlay(game, { span }).id;
  await clips.save(id, kept);
  // The referee gives a play that it is still following its span when it ends.
  const { footage, entries } = game.play(id);
  if (footage || !entries.some(({ by }) => by === 'camera')) game.setFootage(id, { notes: [], ...footage, ...span });
  return game.play(id);
}
