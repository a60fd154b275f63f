import { angleOf, sizeOf } from '../../../calibration/pixels.ts';
import type { Pixel } from '../../../calibration/units.ts';
import { clamp, median } from '../../../maths/statistics.ts';
import type { Capsule, FittedCapsule } from './capsule.ts';
import type { Colour } from './colour.ts';
import { type Crop, colourOf, inLight, type Lattice } from './crop.ts';

/** The ball as found in one frame. */
export interface Detection extends FittedCapsule {
  readonly frame: number;
  readonly time: number;
  /** The colour, in proportion to light, that would account for it. */
  readonly colour: Colour;
}

/** How this ball looks to this camera. It is learnt afresh from each flight. */
export interface BallLook {
  readonly ballPx: number;
  readonly colour: Colour;
  readonly widthPx: number;
  /** How long the shutter is open, in seconds. */
  readonly exposure: number;
}

/** A football is about this much narrower than it is long. */
export const WIDTH_BALLS = 0.7;

/** What a ball at `centre`, moving at `velocity` pixels a second, should leave in a frame. */
export function expectedCapsule(look: BallLook, centre: Pixel, velocity: Pixel): Capsule {
  const lengthPx = Math.hypot(look.ballPx, sizeOf(velocity) * look.exposure);
  return { centre, angle: angleOf(velocity), lengthPx, widthPx: look.widthPx, peak: look.ballPx / lengthPx };
}

/** A streak two balls long shows its own direction and length. A shorter one shows the ball's tumble. */
export const isLong = ({ lengthPx }: Capsule, { ballPx }: BallLook): boolean => lengthPx > 2 * ballPx;

/** How far the ball went while the shutter was open. */
export const travelOf = ({ lengthPx }: Capsule, ballPx: number): number =>
  Math.sqrt(Math.max(lengthPx ** 2 - ballPx ** 2, 0));

/** The colour that, spread over `capsule`, turns `under` into `seen`. */
export function colourIn(lattice: Lattice, seen: Crop, under: Crop, capsule: Capsule, ballPx: number): Colour {
  const { centre, angle, lengthPx, widthPx } = capsule;
  const [now, was] = [inLight(seen), inLight(under)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const cover = Math.min(1, ballPx / lengthPx);
  const guesses: { colour: Colour; change: number }[] = [];
  for (let sample = 0; sample < lattice.columns * lattice.rows; sample++) {
    const du = lattice.left + (sample % lattice.columns) * lattice.step - centre.u;
    const dv = lattice.top + Math.floor(sample / lattice.columns) * lattice.step - centre.v;
    if (Math.hypot((du * cos + dv * sin) / lengthPx, (dv * cos - du * sin) / widthPx) > 0.5) continue;
    const [i, b] = [colourOf(now, sample), colourOf(was, sample)];
    const colour: Colour = [b[0] + (i[0] - b[0]) / cover, b[1] + (i[1] - b[1]) / cover, b[2] + (i[2] - b[2]) / cover];
    const [a, c] = [colourOf(seen, sample), colourOf(under, sample)];
    guesses.push({ colour, change: Math.hypot(a[0] - c[0], a[1] - c[1], a[2] - c[2]) });
  }
  const core = guesses.sort((a, b) => b.change - a.change).slice(0, Math.ceil(guesses.length / 2));
  return middleColour(core.map(({ colour }) => colour));
}

function middleColour(colours: readonly Colour[]): Colour {
  const channel = (k: number): number => median(colours.map((colour) => colour[k]!)) || 0;
  return [Math.max(channel(0), 0), channel(1), channel(2)];
}

/** Only marks this clean are learnt from. */
const CLEAN = 0.7;
/** The ball's size and shade drift as it climbs and falls, so only the latest marks count. */
const REMEMBERED = 9;

/** The look that `marks`, in order of time, show. */
export function learnLook(look: BallLook, marks: readonly Detection[]): BallLook {
  const clean = marks.filter((mark) => mark.explained > CLEAN).slice(-REMEMBERED);
  if (clean.length === 0) return look;
  const exposures = marks.slice(1).flatMap((mark, i) => {
    const last = marks[i]!;
    const step = Math.hypot(mark.centre.u - last.centre.u, mark.centre.v - last.centre.v);
    const share = (travelOf(mark, look.ballPx) + travelOf(last, look.ballPx)) / (2 * step);
    return step > look.ballPx ? [{ step, seconds: Math.min(share, 1) * (mark.time - last.time) }] : [];
  });
  const fastest = exposures.sort((a, b) => b.step - a.step).slice(0, Math.ceil(exposures.length / 2) + 1);
  return {
    ballPx: look.ballPx,
    colour: middleColour(clean.map((mark) => mark.colour)),
    widthPx: clamp(median(clean.map((mark) => mark.widthPx)), 0.3 * look.ballPx, 1.2 * look.ballPx),
    exposure: fastest.length > 0 ? median(fastest.map(({ seconds }) => seconds)) : look.exposure,
  };
}
