import { toPixel } from '../../../calibration/camera.ts';
import type { Pixel } from '../../../calibration/units.ts';
import { type PlayVideo, tableOf, videoOf } from '../../../game/files.ts';
import type { Game } from '../../../game/game.ts';
import { clamp } from '../../../maths/statistics.ts';
import type { Call } from '../../../officiating/call.ts';
import { Recording } from '../../../video/files/recording.ts';
import { cropped } from '../../../video/pictures/crop.ts';
import { encodeJpeg } from '../../../video/pictures/jpeg.ts';
import { HttpRefusal } from '../../failure.ts';

/** A short loop around a call's deciding moment, cut close to it. Stills, because any browser can step through those. */
export interface CallReplay {
  /** JPEGs as data URLs, each with the ball's place in it where that is known. Places are shares of the picture. */
  readonly frames: readonly { readonly time: number; readonly picture: string; readonly ball?: Pixel }[];
  /** The deciding frame, and the place in it to magnify. */
  readonly deciding: number;
  readonly focus: Pixel;
}

/** A throw is over in a fraction of a second; a tackle takes longer to see coming. */
const BEFORE_SECONDS = { ball: 0.35, run: 0.8 };
const AFTER_SECONDS = 0.25;
const MAX_FRAMES = 40;
/** About 35 yards when the board fills the picture. */
const WINDOW_SHARE = 0.32;
const ASPECT = 16 / 9;
const MAX_WIDTH = 720;

const even = (pixels: number): number => 2 * Math.floor(pixels / 2);

async function focusOf(game: Game, entryId: number, { evidence, frame }: Call): Promise<Pixel | undefined> {
  const play = game.playOf(entryId);
  const figure = evidence.figures.find(({ id }) => id === evidence.involved[0]);
  const ball = evidence.ball.find((each) => each.frame >= frame) ?? evidence.ball.at(-1);
  const seen = evidence.margin?.pixel ?? ball?.pixel;
  return seen ?? (figure && toPixel(play.footage?.camera ?? (await tableOf(game, play)).camera, figure.centre));
}

export const noVideo = (): HttpRefusal => new HttpRefusal(404, 'There is no video of that call.');

export function videoOfCall(game: Game, entryId: number): { call: Call; video: PlayVideo } {
  const { call } = game.entry(entryId);
  const play = game.playOf(entryId);
  // A play still under way has no footage yet, but a recording already holds it.
  const moment = { frame: 0, time: 0 };
  const video = videoOf(game, { ...play, footage: play.footage ?? { from: moment, to: moment, notes: [] } });
  if (!call || !video || call.frame < video.first.frame) throw noVideo();
  return { call, video };
}

export async function replayOfCall(game: Game, entryId: number): Promise<CallReplay> {
  const { call, video } = videoOfCall(game, entryId);
  const recording = await Recording.open(video.path, video);
  const deciding = call.frame - video.first.frame;
  if (deciding >= recording.times.length) throw noVideo();
  const at = (seconds: number): number => recording.indexAt(recording.times[deciding]! + seconds / recording.pace);
  const [first, last] = [at(-BEFORE_SECONDS[call.play === 'run' ? 'run' : 'ball']), at(AFTER_SECONDS)];
  const stride = Math.ceil((last - first + 1) / MAX_FRAMES);

  const centre = (await focusOf(game, entryId, call)) ?? { u: recording.width / 2, v: recording.height / 2 };
  const width = even(Math.min(recording.width, Math.max(recording.width, recording.height) * WINDOW_SHARE));
  const height = even(Math.min(recording.height, width / ASPECT));
  const left = even(clamp(centre.u - width / 2, 0, recording.width - width));
  const top = even(clamp(centre.v - height / 2, 0, recording.height - height));
  const within = ({ u, v }: Pixel): Pixel => ({ u: (u + 0.5 - left) / width, v: (v + 0.5 - top) / height });

  const frames: CallReplay['frames'][number][] = [];
  for await (const frame of recording.frames(first, last)) {
    if ((frame.index - deciding) % stride !== 0) continue;
    const jpeg = encodeJpeg(cropped(frame, { left, top, width, height }), { width: Math.min(width, MAX_WIDTH) });
    const ball = call.evidence.ball.find((each) => each.frame === video.first.frame + frame.index);
    const picture = `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}`;
    frames.push({ time: frame.time, picture, ball: ball && within(ball.pixel) });
  }
  return { frames, deciding: Math.floor((deciding - first) / stride), focus: within(centre) };
}
