/**
 * A picture as displayed (upright, square pixels), in 8-bit limited-range YUV 4:2:0 with no row padding.
 * `u` and `v` are `ceil(width / 2)` by `ceil(height / 2)`. The planes are never changed once handed over.
 */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly y: Uint8Array;
  readonly u: Uint8Array;
  readonly v: Uint8Array;
}

export interface Frame extends Picture {
  /** Counts the frames shown, from 0. */
  readonly index: number;
  /** Seconds from the first frame, as a player shows it. */
  readonly fileTime: number;
  /** Real seconds from the first frame, for physics. It differs from `fileTime` in slow motion. */
  readonly time: number;
  /** Set when this frame is damaged, or frames just before it are known to be lost. */
  readonly afterLoss?: boolean;
}
