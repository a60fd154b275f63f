// Turns a rig's measurements into plain advice. The grades follow from the ball: 8 mm long, at 1 to 5 m/s.
import type { Optics } from './optics.ts';

export type Grade = 'good' | 'fair' | 'poor';

export interface Reading {
  readonly of: keyof RigMeasures;
  readonly name: string;
  readonly value: string;
  readonly grade: Grade;
  readonly advice: string;
}

export interface RigMeasures extends Partial<Optics> {
  readonly fps?: number;
  readonly flicker?: number;
  /** How far the ball moved during one exposure, in the test throws. */
  readonly smearMm?: number;
}

interface Gauge {
  readonly name: string;
  readonly of: keyof RigMeasures;
  readonly show: (value: number) => string;
  /** The worst values that are still good, and still fair. Their order says which way is better. */
  readonly limits: readonly [number, number];
  readonly advice: Readonly<Record<Grade, string>>;
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

const GAUGES: readonly Gauge[] = [
  {
    name: 'Frame rate',
    of: 'fps',
    show: (fps) => `${Math.round(fps)} fps`,
    limits: [50, 24],
    advice: {
      good: 'Even a short pass is seen several times.',
      fair: 'A short pass lasts only two or three frames, so more throws will be in doubt. A 60 fps camera is better.',
      poor: 'Too slow to follow a throw. Add light, shorten the exposure, close other programs, or try another camera.',
    },
  },
  {
    name: 'Pixels on the ball',
    of: 'ballPx',
    show: (px) => `${px.toFixed(0)} px`,
    limits: [8, 5],
    advice: {
      good: 'The ball is large enough everywhere on the field.',
      fair: 'The ball is small. Lower the camera until the board fills the picture.',
      poor: 'The ball is too small to follow. Fill the picture with the board, or use a camera of 1280 by 720 or more.',
    },
  },
  {
    name: 'Focus blur',
    of: 'blurMm',
    show: (mm) => `${mm.toFixed(1)} mm`,
    limits: [1.8, 2.8],
    advice: {
      good: 'The lines are sharp.',
      fair: 'The lines are soft, so you will be asked about close spots. Focus on the field, and wipe the lens.',
      poor: 'Out of focus. Focus on the field, and turn autofocus off so that a hand cannot pull it away.',
    },
  },
  {
    name: 'Motion blur',
    of: 'smearMm',
    show: (mm) => `${mm.toFixed(0)} mm`,
    limits: [25, 60],
    advice: {
      good: 'A thrown ball stays bright and compact.',
      fair: 'A thrown ball is a faint streak. Shorten the exposure, and add light.',
      poor: 'A thrown ball is smeared almost away. Shorten the exposure, and add light.',
    },
  },
  {
    name: 'Brightness',
    of: 'white',
    show: percent,
    limits: [0.5, 0.28],
    advice: {
      good: 'There is enough light.',
      fair: 'The picture is dim, and noise can hide a dark ball. Bring a lamp closer.',
      poor: 'Too dark. Add a lamp, or choose a longer exposure.',
    },
  },
  {
    name: 'Glare',
    of: 'glare',
    show: percent,
    limits: [0.2, 0.45],
    advice: {
      good: 'No reflection hides the field. One lamp off to the side gives the ball the clearest shadow.',
      fair: 'A reflection pales part of the field. Move the lamp further to one side.',
      poor: 'A reflection washes out part of the field. Move the lamp to one side, or shade the window.',
    },
  },
  {
    name: 'Flicker',
    of: 'flicker',
    show: (share) => `${(100 * share).toFixed(1)}%`,
    limits: [0.01, 0.05],
    advice: {
      good: 'The light is steady.',
      fair: 'The lamp flickers a little. Turn its dimmer fully up, or set Exposure to your mains: 60 Hz in North America, 50 Hz in Europe.',
      poor: 'The lamp flickers enough to hide a ball. Use daylight or another lamp, or set Exposure to your mains: 60 Hz in North America, 50 Hz in Europe.',
    },
  },
];

/** A reading for everything that has been measured so far. */
export function readingsOf(rig: RigMeasures): Reading[] {
  return GAUGES.flatMap(({ name, of, show, limits: [good, fair], advice }) => {
    const value = rig[of];
    if (value === undefined || !Number.isFinite(value)) return [];
    const meets = (limit: number): boolean => (value - limit) * (good - fair) >= 0;
    const grade = meets(good) ? 'good' : meets(fair) ? 'fair' : 'poor';
    return { of, name, value: show(value), grade, advice: advice[grade] };
  });
}
