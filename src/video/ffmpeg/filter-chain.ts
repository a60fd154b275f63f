import { AV_BUFFERSRC_FLAG_KEEP_REF, AV_PIX_FMT_YUV420P } from 'node-av/constants';
import type { Picture } from '../frame.ts';
import { FilterGraph, must, Frame as RawFrame } from './ffmpeg.ts';
import { packPlanes } from './planes.ts';

/** A picture as FFmpeg holds it. The caller frees it. */
export function toRaw(picture: Picture, pts = 0n): RawFrame {
  const { width, height } = picture;
  return RawFrame.fromVideoBuffer(packPlanes(picture), { width, height, format: AV_PIX_FMT_YUV420P, pts });
}

/** Runs frames through FFmpeg's filters, one out for each in. It is set up again whenever the job changes. */
export class FilterChain {
  readonly #filtered = new RawFrame();
  #graph: FilterGraph | undefined;
  #recipe = '';

  constructor() {
    this.#filtered.alloc();
  }

  /** The result is valid until the next call. */
  apply(raw: RawFrame, filters: readonly string[]): RawFrame {
    const shape = `video_size=${raw.width}x${raw.height}:pix_fmt=${raw.format}:time_base=1/1`;
    const colour = `range=${raw.colorRange}:colorspace=${raw.colorSpace}`;
    const graph = this.#graphFor(`buffer@in=${shape}:${colour},${filters.join(',')},buffersink@out`);
    this.#filtered.unref();
    must(graph.getFilter('buffer@in')!.buffersrcAddFrameSync(raw, AV_BUFFERSRC_FLAG_KEEP_REF), 'convert a frame');
    must(graph.getFilter('buffersink@out')!.buffersinkGetFrameSync(this.#filtered), 'convert a frame');
    return this.#filtered;
  }

  applyTo(picture: Picture, filters: readonly string[]): RawFrame {
    const raw = toRaw(picture);
    try {
      return this.apply(raw, filters);
    } finally {
      raw.free();
    }
  }

  close(): void {
    this.#graph?.free();
    this.#filtered.free();
  }

  #graphFor(recipe: string): FilterGraph {
    if (this.#graph && this.#recipe === recipe) return this.#graph;
    this.#graph?.free();
    this.#graph = new FilterGraph();
    this.#recipe = '';
    this.#graph.alloc();
    this.#graph.nbThreads = 1;
    must(this.#graph.parse2(recipe), 'set up the picture conversion');
    must(this.#graph.configSync(), 'set up the picture conversion');
    this.#recipe = recipe;
    return this.#graph;
  }
}
