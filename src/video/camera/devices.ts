// The cameras attached to this machine, and which of a camera's modes suits the referee.
import { AV_PIX_FMT_NONE } from 'node-av/constants';
import { avGetPixFmtName, Device } from '../ffmpeg/ffmpeg.ts';

export interface Mode {
  readonly width: number;
  readonly height: number;
  /** The highest rate, exactly as the device states it. */
  readonly fps: number;
  /** FFmpeg's name for raw pixels, or `null` for compressed frames. */
  readonly pixels: string | null;
}

export interface CameraDevice {
  readonly name: string;
  /** What the system opens it by: a path on Linux, and elsewhere the name again. */
  readonly id: string;
  /** Best first. */
  readonly modes: readonly Mode[];
}

/** Narrower than this, the ball is too few pixels for any frame rate to help. */
const LEAST_WIDTH_PX = 1280;
/** Wider than this costs time and adds nothing. */
const BEST_WIDTH_PX = 1920;
/** Slower than this, a short pass can fall between two frames. */
const LEAST_FPS = 24;
/** Two cores keep up with 1080p only at this rate, and only if the frames need no encoding. */
const FULL_SIZE_FPS = 60;

/** Each measure decides only between modes that tie on those before it. Higher is better. */
function merits({ width, height, fps, pixels }: Mode): number[] {
  const rate = Math.round(fps);
  const bestWidth = pixels === null && rate <= FULL_SIZE_FPS ? BEST_WIDTH_PX : LEAST_WIDTH_PX;
  return [
    Math.min(rate, LEAST_FPS),
    Number(width > height),
    Math.min(width, LEAST_WIDTH_PX),
    rate,
    // A table's calibration fits any picture of its shape, and this shape is the usual one.
    Number(9 * width === 16 * height),
    Number(pixels === null),
    -Math.abs(width - bestWidth),
  ];
}

export const bestFirst = (modes: readonly Mode[]): Mode[] =>
  modes.toSorted((a, b) => {
    const [ofA, ofB] = [merits(a), merits(b)];
    return ofB.map((merit, at) => merit - ofA[at]!).find((lead) => lead !== 0) ?? 0;
  });

/** A device that will not tell has none. */
export async function modesOf(id: string): Promise<Mode[]> {
  const modes = await Device.modes(id).catch(() => []);
  return bestFirst(
    modes.map(({ width, height, maxFrameRate, pixelFormat }) => ({
      width,
      height,
      fps: maxFrameRate,
      pixels: pixelFormat === AV_PIX_FMT_NONE ? null : avGetPixFmtName(pixelFormat),
    })),
  );
}

/** In the system's order, by which a camera has its number. */
export async function findDevices(platform: NodeJS.Platform): Promise<Omit<CameraDevice, 'modes'>[]> {
  const cameras = (await Device.list()).filter(({ type }) => type === 'video');
  if (platform === 'win32' || platform === 'darwin') return cameras.map(({ name }) => ({ name, id: name }));
  return cameras
    .map(({ name, description }) => ({ name: description, id: name }))
    .sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
}
