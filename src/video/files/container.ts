import { resolve } from 'node:path';
import {
  AV_DISPOSITION_ATTACHED_PIC,
  AV_PKT_DATA_DISPLAYMATRIX,
  AVDISCARD_ALL,
  AVMEDIA_TYPE_AUDIO,
  AVMEDIA_TYPE_VIDEO,
} from 'node-av/constants';
import { Refusal } from '../../refusal.ts';
import { type Orientation, turnsOf } from '../ffmpeg/converter.ts';
import { Dictionary, FormatContext, type Stream } from '../ffmpeg/ffmpeg.ts';
import { checkSize, MAX_VIDEO_PIXELS } from '../limits.ts';
import { isCutOff } from './cut-off.ts';

/**
 * Only containers that hold their own pictures. Playlists, scripts and image patterns (HLS, DASH, concat, SDP) name
 * other files and URLs, so they are left out; MP4's references to other files are off unless asked for.
 * The sound formats are here only so that they are refused for the right reason.
 */
const SELF_CONTAINED =
  'mov,matroska,avi,mpegts,mpeg,mpegvideo,flv,asf,ogg,mxf,dv,ivf,yuv4mpegpipe,gif,h264,hevc,mpjpeg,mp3,wav,aac,flac';

/** An open file or camera, and its video track. */
export interface Container {
  readonly format: FormatContext;
  readonly stream: Stream;
  readonly display: Orientation;
}

export async function openContainer(path: string, name: string): Promise<Container> {
  const format = new FormatContext();
  const options = Dictionary.fromObject({ protocol_whitelist: 'file', format_whitelist: SELF_CONTAINED });
  // The prefix keeps a file named like a URL from being taken for one.
  const status = format.openInputSync(`file:${resolve(path)}`, null, options);
  options.free();
  if (status < 0 && (await isCutOff(path)))
    throw new Refusal(`${name} was cut off before its index, so no frame can be read. Copy the whole file again.`);
  if (status < 0)
    throw new Refusal(`${name} is not a video or a photo that can be read. Save it as MP4, or as JPEG or PNG.`);
  try {
    // MP4's header says all that is needed. For the others, FFmpeg has to decode a little.
    if (!format.iformat?.name?.startsWith('mov')) await format.findStreamInfo();
    return videoTrack(format, name);
  } catch (error) {
    format.closeInputSync();
    throw error;
  }
}

/** Picks the largest video track, which passes over cover art and thumbnails, and switches the others off. */
export function videoTrack(format: FormatContext, name: string): Container {
  const streams = format.streams ?? [];
  const area = ({ codecpar }: Stream) => codecpar.width * codecpar.height;
  const [stream] = streams
    .filter((each) => each.codecpar.codecType === AVMEDIA_TYPE_VIDEO)
    .filter((each) => !each.hasDisposition(AV_DISPOSITION_ATTACHED_PIC))
    .sort((a, b) => area(b) - area(a));
  if (!stream) {
    const sound = streams.some((each) => each.codecpar.codecType === AVMEDIA_TYPE_AUDIO);
    throw new Refusal(`${name} ${sound ? 'is audio only' : 'holds no video'}. Give a recording with a picture.`);
  }
  checkSize(name, stream.codecpar.width, stream.codecpar.height, MAX_VIDEO_PIXELS);
  for (const other of streams) if (other.index !== stream.index) other.discard = AVDISCARD_ALL;
  const matrix = stream.codecpar.getCodedSideData(AV_PKT_DATA_DISPLAYMATRIX);
  const cell = (at: number) => matrix!.readInt32LE(4 * at);
  const { num, den } = stream.sampleAspectRatio;
  const turns = matrix ? turnsOf(cell(0), cell(1), cell(3), cell(4)) : [];
  return { format, stream, display: num > 0 && den > 0 ? { turns, pixelAspect: num / den } : { turns } };
}
