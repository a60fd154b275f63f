// What `--camera` takes: a stream's URL, or a device's number, name or path.
import { Refusal } from '../../refusal.ts';
import type { CameraDevice } from './devices.ts';

export const isStream = (source: string): boolean => /^(https?|rtsps?):\/\//i.test(source) && URL.canParse(source);

/** Refuses a source that could never work. */
export function checkSource(source: string): void {
  if (!isStream(source) && (source.includes('://') || source.trim() === ''))
    throw new Refusal("--camera takes a device's number or name, or a URL that begins http://, https:// or rtsp://.");
}

/** The source as it may be shown: a URL can hold a password or a token. */
export function publicName(source: string): string {
  if (!isStream(source)) return source;
  const { protocol, host, pathname } = new URL(source);
  return `${protocol}//${host}${pathname}`;
}

export const modeText = ({ width, height, fps }: { width: number; height: number; fps?: number }): string =>
  `${width}x${height}${fps ? ` at ${Number(fps.toFixed(2))} fps` : ''}`;

/** A device by its name and its best mode. */
export const cameraText = ({ name, modes: [best] }: CameraDevice): string =>
  `${name} (${best ? modeText(best) : 'it lists no modes'})`;
