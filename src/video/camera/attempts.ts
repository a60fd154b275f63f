// What FFmpeg is asked for, to open a camera on each system.
import { findDevices, type Mode, modesOf } from './devices.ts';
import { isStream, publicName } from './source.ts';

/** One way to ask FFmpeg for a camera. */
export interface Attempt {
  /** For people. */
  readonly name: string;
  readonly url: string;
  /** FFmpeg's name for the system's capture interface. A stream's format is found from its first bytes. */
  readonly device?: string;
  readonly options: Readonly<Record<string, string | number>>;
}

const STREAM_OPTIONS = {
  // A stream may be anything that holds its own pictures, but not a playlist that names other addresses or files.
  protocol_whitelist: 'http,https,tcp,tls,rtp,udp',
  format_whitelist: 'mpjpeg,mjpeg,rtsp,mpegts,matroska,mov,flv,h264',
  // TCP loses no packets, but some cameras speak only UDP.
  rtsp_flags: 'prefer_tcp',
  // With a second track, FFmpeg times both by the camera's wall clock, which can step back.
  allowed_media_types: 'video',
};

/** A mode can be listed and still fail, as when a USB hub lacks the bandwidth. */
const MODES_TRIED = 3;
/** For a device that lists none. */
const USUAL_MODES: Mode[] = [120, 60, 30].map((fps) => ({ width: 1280, height: 720, fps, pixels: null }));
/** DirectShow drops frames once its buffer is 62% full, and by default that holds two raw ones. */
const DSHOW_BUFFER_BYTES = 256 * 2 ** 20;
const DSHOW_TICKS_PER_SECOND = 1e7;

/** FFmpeg turns the rate into whole ticks, rounding down, and refuses one that is a tick too few. */
const dshowRate = (fps: number): number => DSHOW_TICKS_PER_SECOND / (Math.round(DSHOW_TICKS_PER_SECOND / fps) + 0.5);

/** The ways to open a source, best first. Devices are looked up afresh, since one plugged in again can move. */
export async function attemptsFor(source: string, platform: NodeJS.Platform = process.platform): Promise<Attempt[]> {
  if (isStream(source)) return [{ name: publicName(source), url: new URL(source).href, options: STREAM_OPTIONS }];
  const { name, id, place, twins } = await deviceFor(source, platform);
  const listed = await modesOf(id);
  const modes = listed.length > 0 ? listed.slice(0, MODES_TRIED) : USUAL_MODES;
  const each = (device: string, url: string, always: Attempt['options'], of: (mode: Mode) => Attempt['options']) =>
    [...modes.map((mode) => ({ video_size: `${mode.width}x${mode.height}`, ...of(mode) })), {}].map((options) => ({
      name,
      device,
      url,
      options: { ...always, ...options },
    }));

  if (platform === 'win32')
    return each('dshow', `video=${id}`, { rtbufsize: DSHOW_BUFFER_BYTES, video_device_number: twins }, ({ fps }) => ({
      framerate: dshowRate(fps),
    }));
  if (platform === 'darwin') {
    // FFmpeg takes a name's leading digits for a number, and ends it at a colon. Its default rate is 29.97.
    const url = `${/^\d|:/.test(id) || twins > 0 ? place : id}:none`;
    return each('avfoundation', url, { pixel_format: 'nv12', framerate: 30 }, ({ fps }) => ({ framerate: fps }));
  }
  return each('v4l2', id, {}, ({ fps, pixels }) => ({ framerate: fps, input_format: pixels ?? 'mjpeg' }));
}

/** `place` counts the cameras listed before it, and `twins` those of them that have its name. */
async function deviceFor(source: string, platform: NodeJS.Platform) {
  const hasPaths = platform !== 'win32' && platform !== 'darwin';
  const isNumber = /^\d+$/.test(source);
  const devices = await findDevices(platform);
  if (hasPaths && (isNumber || source.includes('/'))) {
    const id = isNumber ? `/dev/video${source}` : source;
    return { name: devices.find((device) => device.id === id)?.name ?? id, id, place: 0, twins: 0 };
  }
  const wanted = source.trim().toLowerCase();
  const exact = devices.filter(({ name }) => name.toLowerCase() === wanted);
  const named = exact.length > 0 ? exact : devices.filter(({ name }) => name.toLowerCase().includes(wanted));
  const names = (some: typeof devices): string[] => [...new Set(some.map(({ name }) => `"${name}"`))];
  if (!isNumber && names(named).length > 1) throw new Error(`that could be ${names(named).join(' or ')}`);
  const device = isNumber ? devices[Number(source)] : named[0];
  if (!device) throw new Error(`it is not connected (found: ${names(devices).join(', ') || 'no camera'})`);
  const place = devices.indexOf(device);
  return { ...device, place, twins: devices.slice(0, place).filter(({ name }) => name === device.name).length };
}
