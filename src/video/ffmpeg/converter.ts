import {
  AV_FRAME_FLAG_INTERLACED,
  AV_FRAME_FLAG_TOP_FIELD_FIRST,
  AV_PIX_FMT_YUV420P,
  AVCOL_RANGE_JPEG,
} from 'node-av/constants';
import type { Picture } from '../frame.ts';
import { checkSize, MAX_VIDEO_PIXELS } from '../limits.ts';
import type { Frame as RawFrame } from './ffmpeg.ts';
import { FilterChain } from './filter-chain.ts';
import { Lender } from './lender.ts';
import { unpackPlanes } from './planes.ts';

/** How a track's stored pictures become the displayed ones. */
export interface Orientation {
  /** FFmpeg filters that turn and mirror the picture. */
  readonly turns: readonly string[];
  /** A pixel's width over its height, where the container overrides the codec. */
  readonly pixelAspect?: number;
}

/** The filters for the first two rows `a b / c d` of a display matrix. Only quarter turns and mirrors occur. */
export function turnsOf(a: number, b: number, c: number, d: number): string[] {
  if (Math.abs(b) > Math.abs(a))
    return [`transpose=${b > 0 ? (c < 0 ? 'clock' : 'cclock_flip') : c < 0 ? 'clock_flip' : 'cclock'}`];
  return [...(a < 0 ? ['hflip'] : []), ...(d < 0 ? ['vflip'] : [])];
}

/** Makes a `Picture` of whatever a decoder gives: any depth, range, chroma layout, pixel shape or rotation. */
export class Converter {
  readonly #display: Orientation;
  readonly #name: string;
  readonly #chain = new FilterChain();
  readonly #lender = new Lender();

  constructor(display: Orientation, name: string) {
    this.#name = name;
    this.#display = display;
  }

  /** A picture that is `lent` is overwritten by the next one. */
  convert(raw: RawFrame, lent = false): Picture {
    const filters = this.#filtersFor(raw);
    const plain = filters.length > 0 ? this.#chain.apply(raw, filters) : raw;
    return lent ? this.#lender.lend(plain) : unpackPlanes(plain.toBuffer(), plain.width, plain.height);
  }

  close(): void {
    this.#chain.close();
    this.#lender.close();
  }

  #filtersFor(raw: RawFrame): string[] {
    const { num, den } = raw.sampleAspectRatio;
    const width = Math.max(2, Math.round(raw.width * (this.#display.pixelAspect ?? (num > 0 ? num / den : 1))));
    checkSize(this.#name, width, raw.height, MAX_VIDEO_PIXELS);
    // Two fields are two moments, and a fast ball would be in both places. Keep the one that the frame's time names.
    const field = raw.hasFlags(AV_FRAME_FLAG_INTERLACED)
      ? [`field=${raw.hasFlags(AV_FRAME_FLAG_TOP_FIELD_FIRST) ? 'top' : 'bottom'}`]
      : [];
    const plain =
      raw.format === AV_PIX_FMT_YUV420P && raw.colorRange !== AVCOL_RANGE_JPEG && width === raw.width && !field.length;
    const scale = plain ? [] : [`scale=${width}:${raw.height}:out_range=limited:flags=bicubic`, 'format=yuv420p'];
    return [...field, ...scale, ...this.#display.turns];
  }
}
