/** What a camera and its recorder do to the picture. Whatever is left out is as a perfect one would have it. */
export interface Faults {
  /** One standard deviation of the sensor's noise, in levels of 255. */
  readonly noiseLevels?: number;
  /** From 0 to 1: how far exposure and white balance follow what is in the picture. */
  readonly autoExposure?: number;
  /** The share by which the light swings with the mains, which a rolling shutter shows as bands. */
  readonly flicker?: number;
  /** How far the camera shakes to each side. It is twice as far while the board runs. */
  readonly shakePx?: number;
  /** How far the camera creeps in a minute. */
  readonly driftPx?: number;
  /** A ticker scrolls along the bottom of the picture. */
  readonly caption?: boolean;
  /** Each picture is saved this many times, as when 30 frames a second are saved as 60. */
  readonly repeats?: number;
  /** The chance that a frame is lost. */
  readonly dropped?: number;
  /** Frames are stamped on arrival, up to this share of a period late. */
  readonly jitter?: number;
  /** Each frame is mixed with the one before it: all over, or line by line. */
  readonly mixed?: 'blended' | 'combed';
}

/** One fault of each kind, at a strength that cameras and recorders are known to have. */
export const FAULTS = {
  flicker: { flicker: 0.06 },
  shake: { shakePx: 0.4, driftPx: 3 },
  caption: { caption: true },
  repeats: { repeats: 2 },
  dropped: { dropped: 0.05 },
  jitter: { jitter: 0.7 },
  blended: { mixed: 'blended' },
  combed: { mixed: 'combed' },
} as const satisfies Record<string, Faults>;

/** An ordinary camera that has nothing wrong with it. */
export const USUAL_CAMERA: Faults = { noiseLevels: 1.2, autoExposure: 0.7 };
