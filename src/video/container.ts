import { resolve } from 'node:path';
import {
  AV_DISPOSITION_ATTACHED_PIC,
  AV_PKT_DATA_DISPLAYMATRIX,
  AVDISCARD_ALL,
  AVMEDIA_TYPE_VIDEO,
} from 'node-av/constants';
import { Refusal } from '../refusal.ts';
import { type Display, turnsOf } from './converter.ts';
import { Dictionary, FormatContext, type Stream } from './ffmpeg.ts';

const CONTAINERS = 'mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,mxf,dv,ivf,yuv4mpegpipe,gif,h264,hevc,mpjpeg';

export interface Container {
  readonly format: FormatContext;
  readonly stream: Stream;
  readonly display: Display;
}

export async function openContainer(path: string, name: string): Promise<Container> {
  const format = new FormatContext();
  const options = Dictionary.fromObject({ protocol_whitelist: 'file', format_whitelist: CONTAINERS });
  if ((await format.openInput(`file:${resolve(path)}`, null, options)) < 0)
    throw new Refusal(`${name} is not a video or a photo that can be read. Save it as MP4, or as JPEG or PNG.`);
  await format.findStreamInfo();
  const stream = format.streams.find(
    (each) => each.codecpar.codecType === AVMEDIA_TYPE_VIDEO && !each.hasDisposition(AV_DISPOSITION_ATTACHED_PIC),
  );
  if (!stream) throw new Refusal(`${name} has no picture, only sound. Give a video.`);
  for (const other of format.streams) if (other.index !== stream.index) other.discard = AVDISCARD_ALL;
  const matrix = stream.codecpar.getCodedSideData(AV_PKT_DATA_DISPLAYMATRIX);
  const cell = (at: number) => matrix!.readInt32LE(4 * at);
  const { num, den } = stream.sampleAspectRatio;
  const turns = matrix ? turnsOf(cell(0), cell(1), cell(3), cell(4)) : [];
  return { format, stream, display: { turns, pixelAspect: num > 0 ? num / den : undefined } };
}
