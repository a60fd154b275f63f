// The last half minute, frozen while the recording goes on.
import type { Camera } from '../../../calibration/camera.ts';
import type { Game } from '../../../game/game.ts';
import type { Moment } from '../../../game/log-format.ts';
import { Refusal } from '../../../refusal.ts';
import { Reel, type ReelFacts } from '../../../review/reel.ts';
import type { Chunk } from '../../../video/chunk.ts';
import { usualGap } from '../../../video/files/pace.ts';
import { noVideo, videoOfCall } from './call-replay.ts';
import { cut } from './chunk-buffer.ts';
import { ChunkReel } from './chunk-reel.ts';
import type { Recorder } from './recorder.ts';

const REPLAY_SECONDS = 30;
/** Of a longer burst, the end is what the players are arguing about. With no burst, it opens this far back. */
const LEAD_SECONDS = 4;
/** A call is replayed from this long before its moment to this long after. A run takes longer to develop. */
const AROUND_CALL_SECONDS = { run: 2, ball: 0.8, after: 0.4 };

/** What a page needs to show a replay. Its numbers are frames. */
export interface ReplayFacts {
  readonly reel: ReelFacts;
  /** Where things moved, oldest first. */
  readonly bursts: readonly { readonly from: number; readonly to: number }[];
  readonly opensAt: number;
  /** The time of its last frame, in seconds. */
  readonly endTime: number;
  /** As it stood during a play that the referee followed. */
  readonly camera?: Camera;
}

export interface InstantReplay {
  readonly facts: ReplayFacts;
  readonly frames: Pick<Reel, 'frame' | 'rest'>;
  /** For a replay of the camera, which is lost unless it is kept: its chunks, and when it ended by the wall clock. */
  readonly unsaved?: { readonly chunks: readonly Chunk[]; readonly endedMs: number };
}

function factsOf(reel: ReelFacts, bursts: ReplayFacts['bursts'], endTime: number): ReplayFacts {
  const { from, to } = bursts.at(-1) ?? { from: reel.first, to: reel.last };
  return { reel, bursts, endTime, opensAt: Math.max(from, to - Math.round(LEAD_SECONDS * reel.fps)) };
}

export function replayOfCamera(recorder: Recorder): InstantReplay {
  const endTime = recorder.chunks.at(-1)?.time ?? 0;
  const { chunks, first } = cut(recorder.chunks, endTime - REPLAY_SECONDS, endTime) ?? {};
  if (!chunks || !first || !recorder.size)
    throw new Refusal('There is nothing to replay: no camera is showing a picture.');
  const frames = new ChunkReel(chunks);
  const fps = 1 / (usualGap(chunks.map(({ time }) => time)) || 1);
  const bursts = recorder.bursts
    .filter(({ to }) => to > first.time)
    .map(({ from, to }) => ({ from: frames.indexAt(from), to: frames.indexAt(to) }));
  const facts = factsOf({ first: 0, last: chunks.length - 1, ...recorder.size, fps }, bursts, endTime);
  return { facts, frames, unsaved: { chunks, endedMs: Date.now() - recorder.silentMs } };
}

/** The demo's camera is a file, which is replayed up to `now`. Its bursts are the moments that led to its calls. */
export async function replayOfRecording(game: Game, file: string, now: Moment): Promise<InstantReplay> {
  const frames = await Reel.open({ path: game.pathOf(file), first: { frame: 0, time: 0 } });
  const { fps } = frames.facts;
  const first = Math.max(0, now.frame - Math.round(REPLAY_SECONDS * fps));
  const bursts = game.plays
    .flatMap(({ entries }) => entries.flatMap(({ call }) => call?.frame ?? []))
    .filter((frame) => frame > first && frame <= now.frame)
    .map((to) => ({ from: Math.max(first, to - Math.round(fps)), to }));
  return { facts: factsOf({ ...frames.facts, first, last: now.frame }, bursts, now.time), frames };
}

/** The whole picture round a call. It opens at the deciding frame. */
export async function replayOfEntry(game: Game, entryId: number): Promise<InstantReplay> {
  const { call, video } = videoOfCall(game, entryId);
  const frames = await Reel.open(video);
  const { fps, first, last } = frames.facts;
  if (call.frame > last) throw noVideo();
  const { run, ball, after } = AROUND_CALL_SECONDS;
  const from = Math.max(first, call.frame - Math.round(fps * (call.play === 'run' ? run : ball)));
  const to = Math.min(last, call.frame + Math.round(fps * after));
  const facts = factsOf({ ...frames.facts, first: from, last: to }, [], frames.momentOf(to).time);
  return { facts: { ...facts, opensAt: call.frame, camera: game.playOf(entryId).footage?.camera }, frames };
}
