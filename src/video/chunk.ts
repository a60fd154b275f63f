export type ChunkCodec = 'h264' | 'vp8' | 'vp9' | 'jpeg';

/** One encoded frame from a live camera. Chunks come in the order shown. H.264 is in Annex B form. */
export interface Chunk {
  readonly codec: ChunkCodec;
  readonly data: Uint8Array;
  /** True when decoding can start here. */
  readonly key: boolean;
  /** When it was captured, in seconds. */
  readonly time: number;
  /** Set when frames just before it are known to be lost. */
  readonly afterLoss?: boolean;
}
