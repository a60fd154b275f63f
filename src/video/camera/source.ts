import { Refusal } from '../../refusal.ts';

/** One way to ask FFmpeg for a camera. */
export interface Attempt {
  readonly url: string;
  /** FFmpeg's name for the system's capture interface. A stream's format is found from its first bytes. */
  readonly device?: string;
  readonly options: Readonly<Record<string, string | number>>;
}

/** A stream may be anything that holds its own pictures, but not a playlist that names other addresses or files. */
const STREAM_OPTIONS = {
  protocol_whitelist: 'http,https,tcp,tls,rtp,udp',
  format_whitelist: 'mpjpeg,mjpeg,rtsp,mpegts,matroska,mov,flv,h264',
  rtsp_transport: 'tcp',
};

/** 720p at a high rate sees more of a throw than 1080p at a low one. */
const DEVICE_MODES = [120, 60, 30].map((framerate) => ({ video_size: '1280x720', framerate }));

/** The ways to open what was given to `--camera`, best first: a stream's URL, or a device's number, path or name. */
export function attemptsFor(source: string, platform: NodeJS.Platform = process.platform): Attempt[] {
  if (/^(https?|rtsps?):\/\//i.test(source) && URL.canParse(source))
    return [{ url: new URL(source).href, options: STREAM_OPTIONS }];
  if (source.includes('://') || source.trim() === '')
    throw new Refusal("--camera takes a device's number or name, or a URL that begins http://, https:// or rtsp://.");
  const modes = (extra = {}) => DEVICE_MODES.map((mode) => ({ ...mode, ...extra }));
  const each = (device: string, url: string, all: Attempt['options'][]) =>
    [...all, {}].map((options) => ({ url, device, options }));
  if (platform === 'darwin') return each('avfoundation', `${source}:none`, [...modes(), { framerate: 30 }]);
  if (platform === 'win32') return each('dshow', `video=${source}`, modes());
  const path = /^\d+$/.test(source) ? `/dev/video${source}` : source;
  // Over USB 2, only compressed frames reach a high rate.
  return each('v4l2', path, [...modes({ input_format: 'mjpeg' }), ...modes()]);
}

/** The source as it may be shown: a URL can hold a password or a token. */
export function publicName(source: string): string {
  if (!source.includes('://') || !URL.canParse(source)) return source;
  const { protocol, host, pathname } = new URL(source);
  return `${protocol}//${host}${pathname}`;
}
