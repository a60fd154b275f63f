import { AV_PIX_FMT_YUV420P, SWS_BICUBIC } from 'node-av/constants';
import { must, Frame as RawFrame, SoftwareScaleContext } from './ffmpeg.ts';
import type { Picture } from './frame.ts';
import { packPlanes, unpackPlanes } from './planes.ts';

/** The same view at another size. */
export function resized(picture: Picture, width: number, height: number): Picture {
  if (width === picture.width && height === picture.height) return picture;
  const format = AV_PIX_FMT_YUV420P;
  const from = RawFrame.fromVideoBuffer(packPlanes(picture), { width: picture.width, height: picture.height, format });
  const to = new RawFrame();
  const scaler = new SoftwareScaleContext();
  try {
    to.alloc();
    Object.assign(to, { width, height, format });
    must(to.getBuffer(), 'resize a picture');
    scaler.getContext(picture.width, picture.height, format, width, height, format, SWS_BICUBIC);
    must(scaler.scaleFrameSync(to, from), 'resize a picture');
    return unpackPlanes(to.toBuffer(), width, height);
  } finally {
    scaler.freeContext();
    to.free();
    from.free();
  }
}
