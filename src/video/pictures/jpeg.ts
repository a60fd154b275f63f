import { AV_CODEC_ID_MJPEG, AV_PIX_FMT_YUV420P, AVCOL_RANGE_JPEG } from 'node-av/constants';
import { Codec, CodecContext, configure, must, Packet, Rational } from '../ffmpeg/ffmpeg.ts';
import { FilterChain } from '../ffmpeg/filter-chain.ts';
import type { Picture } from '../frame.ts';

/** JPEG's quantiser: `fine` still shows a faint streak under a magnifier, and `preview` is a third of the size. */
const QUANTISERS = { fine: 1, preview: 5 };
/** Every JPEG is shown by BT.601's matrix at full range. */
const JPEG_COLOUR = 'in_range=limited:out_range=full:in_color_matrix=bt709:out_color_matrix=bt601';

const chain = new FilterChain();

/** A JPEG straight from the planes, without waiting on another thread. */
export function encodeJpeg(
  picture: Picture,
  { width = picture.width, quality = 'preview' }: { width?: number; quality?: keyof typeof QUANTISERS } = {},
): Uint8Array {
  const height = Math.max(1, Math.round((picture.height * width) / picture.width));
  const raw = chain.applyTo(picture, [`scale=${width}:${height}:${JPEG_COLOUR}:flags=bilinear`]);
  const codec = Codec.findEncoder(AV_CODEC_ID_MJPEG);
  const context = new CodecContext();
  const packet = new Packet();
  try {
    packet.alloc();
    context.allocContext3(codec);
    Object.assign(context, { width, height, pixelFormat: AV_PIX_FMT_YUV420P, colorRange: AVCOL_RANGE_JPEG });
    context.timeBase = new Rational(1, 1);
    configure(context, { qmin: QUANTISERS[quality], qmax: QUANTISERS[quality], huffman: 'default', threads: 1 });
    must(context.open2Sync(codec), 'start the JPEG encoder');
    must(context.sendFrameSync(raw), 'encode a JPEG');
    must(context.receivePacketSync(packet), 'encode a JPEG');
    return packet.data!;
  } finally {
    packet.free();
    context.freeContext();
  }
}
