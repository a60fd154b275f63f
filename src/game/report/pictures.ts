import sharp from 'sharp';
import type { Camera } from '../../calibration/camera.ts';
import { drawEvidence, framesNeeded } from '../../evidence/pictures.ts';
import { clamp } from '../../maths/statistics.ts';
import type { Call } from '../../officiating/call.ts';
import { Recording } from '../../video/files/recording.ts';
import type { Frame } from '../../video/frame.ts';
import { frameAt, type PlayVideo, tableOf, videoOf } from '../files.ts';
import type { Game } from '../game.ts';
import type { Entry, Play } from '../play.ts';

/** At about 120 kB each, a report with this many can still be mailed. */
export const USUAL_PICTURES = 40;
const JPEG = { quality: 72, chromaSubsampling: '4:4:4' };
const WIDTH_PX = 1050;

export interface EvidencePicture {
  readonly call: Call;
  readonly overruled: boolean;
  readonly jpeg: Buffer;
}

/** How likely a call is to be argued over. */
function interest({ call, overruled, rulings }: Entry): number {
  if (overruled) return 4;
  if (rulings.some(({ kind, points }) => points || kind === 'interception' || kind === 'penalty')) return 3;
  if (call?.doubt) return 2;
  return call?.call === 'complete' || call?.straddle ? 1 : 0;
}

async function draw(call: Call, camera: Camera, recording: Recording, video: PlayVideo): Promise<Buffer> {
  const offset = call.frame - frameAt(recording, video, call.time);
  const inClip = (frame: number): number => clamp(frame - offset, 0, recording.times.length - 1);
  const { from, to } = framesNeeded(call);
  async function* frames(): AsyncGenerator<Frame> {
    for await (const frame of recording.frames(inClip(from), inClip(to)))
      yield { ...frame, index: frame.index + offset };
  }
  return sharp(await drawEvidence(call, camera, frames()))
    .resize(WIDTH_PX)
    .jpeg(JPEG)
    .toBuffer();
}

/** Pictures of the `most` calls that are likeliest to be argued over, by play. `missed` counts unreadable ones. */
export async function evidencePictures(
  game: Game,
  most: number,
): Promise<{ byPlay: Map<number, EvidencePicture[]>; missed: number }> {
  const filmed = game.plays.filter((play) => videoOf(game, play));
  const calls = filmed.flatMap(({ entries }) => entries.filter(({ call }) => call));
  const chosen = new Set(calls.toSorted((a, b) => interest(b) - interest(a)).slice(0, most));
  const recordings = new Map<string, Recording>();

  async function picture(play: Play, call: Call): Promise<Buffer | undefined> {
    const video = videoOf(game, play);
    if (!video) return undefined;
    try {
      const recording = recordings.get(video.path) ?? (await Recording.open(video.path, video));
      recordings.set(video.path, recording);
      return await draw(call, play.footage?.camera ?? (await tableOf(game, play)).camera, recording, video);
    } catch {
      // A spoilt clip, or evidence that does not match it, should not cost the whole report.
      return undefined;
    }
  }

  const byPlay = new Map<number, EvidencePicture[]>();
  let missed = 0;
  for (const play of filmed) {
    for (const { call, overruled } of play.entries.filter((entry) => chosen.has(entry))) {
      const jpeg = await picture(play, call!);
      if (jpeg) byPlay.set(play.id, [...(byPlay.get(play.id) ?? []), { call: call!, overruled: !!overruled, jpeg }]);
      else missed++;
    }
  }
  return { byPlay, missed };
}
