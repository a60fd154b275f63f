// Opposite margins match on a factory board, so each checks, or stands in for, the other. Distances run outward from a
// boundary line's inner edge. A camera `out` from that line and `up` above the surface sees the top of a wall h high,
// whose foot is at m, against the point out + (m - out) up / (up - h) of the surface.

/** In mm: to the likeliest foot of the wall, and to every edge however faint. */
export interface Margin {
  readonly widthMm: number;
  readonly edgesMm: readonly number[];
}

export interface Side {
  readonly seen: Margin | undefined;
  readonly camera: { readonly outMm: number; readonly upMm: number };
}

/** Both margins of a pair, and their error. */
type Settled = [number, number, number];

/** The margin assumed, and its error, where no wall can be seen. */
export const USUAL_MARGIN_MM = 25;
/** A wall's foot is found to about a pixel of colour. */
const LEAST_ERROR_MM = 0.5;
/** The error of a margin that only one side shows. */
const UNCHECKED_ERROR_MM = 2;
/** Opposite margins this close are taken to be printed alike. */
const MATCHING_MM = 1.2;
/** A wall has to stop a base, and to let a hand reach the passer. */
const WALL_HEIGHT_MM = { least: 5, most: 35 };

export function settleMargins(sides: readonly Side[]): Settled {
  const [a, b] = sides as [Side, Side];
  if (hidesItsFoot(a)) return behindRim(a, b);
  if (hidesItsFoot(b)) {
    const [near, far, error] = behindRim(b, a);
    return [far, near, error];
  }
  return a.seen && b.seen ? bothSeen(a.seen, b.seen) : oneSeen(a.seen ?? b.seen);
}

const hasEdgeAt = ({ edgesMm }: Margin, mm: number): boolean =>
  edgesMm.some((edge) => Math.abs(edge - mm) < MATCHING_MM);

/** A shadow or a dark wall fools one side, which the other then puts right. */
function bothSeen(a: Margin, b: Margin): Settled {
  const apart = Math.abs(a.widthMm - b.widthMm);
  if (apart < MATCHING_MM) return [a.widthMm, b.widthMm, LEAST_ERROR_MM + apart / 2];
  const shared = [a.widthMm, b.widthMm].sort((x, y) => x - y).find((mm) => hasEdgeAt(a, mm) && hasEdgeAt(b, mm));
  return shared === undefined ? [a.widthMm, b.widthMm, LEAST_ERROR_MM + apart] : [shared, shared, MATCHING_MM];
}

const oneSeen = (only: Margin | undefined): Settled =>
  only ? [only.widthMm, only.widthMm, UNCHECKED_ERROR_MM] : [USUAL_MARGIN_MM, USUAL_MARGIN_MM, USUAL_MARGIN_MM];

/** Where the foot of a wall `heightMm` high is, if its top is seen against `rimMm`. */
const footUnder = ({ camera }: Side, rimMm: number, heightMm: number): number =>
  rimMm + ((camera.outMm - rimMm) * heightMm) / camera.upMm;

/** How high a wall with its foot at `footMm` is, if its top is seen against `rimMm`. */
const heightOf = ({ camera }: Side, rimMm: number, footMm: number): number =>
  (camera.upMm * (footMm - rimMm)) / (camera.outMm - rimMm);

/** From beyond a wall, the camera sees its top where the margin seems to end. Less than the least error is ignored. */
const hidesItsFoot = (side: Side): boolean =>
  side.seen !== undefined &&
  footUnder(side, side.seen.widthMm, WALL_HEIGHT_MM.most) > side.seen.widthMm + LEAST_ERROR_MM;

/** The far wall shows its foot and its top, and so both the margin and the height that explain the near wall's top. */
function behindRim(near: Side, far: Side): Settled {
  const rim = near.seen!.widthMm;
  const [least, most] = [footUnder(near, rim, WALL_HEIGHT_MM.least), footUnder(near, rim, WALL_HEIGHT_MM.most)];
  const [middle, spread] = [(least + most) / 2, LEAST_ERROR_MM + (most - least) / 2];
  if (!far.seen) return [middle, middle, Math.max(spread, UNCHECKED_ERROR_MM)];

  const { widthMm, edgesMm } = far.seen;
  const isPossible = (mm: number): boolean => mm > least - MATCHING_MM && mm < most + MATCHING_MM;
  const explainsRim = (foot: number): boolean =>
    edgesMm.some((top) => {
      const height = heightOf(far, top, foot);
      const isWall = height > WALL_HEIGHT_MM.least && height < WALL_HEIGHT_MM.most;
      return isWall && Math.abs(footUnder(near, rim, height) - foot) < MATCHING_MM;
    });
  const checked = [widthMm, ...edgesMm].find(explainsRim);
  if (checked !== undefined)
    return [checked, checked, MATCHING_MM + (isPossible(widthMm) ? Math.abs(checked - widthMm) : 0)];
  if (isPossible(widthMm)) return oneSeen(far.seen);
  return [middle, widthMm, spread + Math.abs(middle - widthMm)];
}
