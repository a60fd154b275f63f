import { useState } from 'preact/hooks';
import type { Pixel } from '../../calibration/units.ts';
import { clamp } from '../../maths/statistics.ts';
import type { Look, Size } from './viewport.tsx';

const MAX_ZOOM = 24;

/** A place in the box, in the screen's pixels from its middle. */
export interface Offset {
  readonly x: number;
  readonly y: number;
}

export interface Zoom {
  readonly level: number;
  readonly look: Look;
  pixelAt(offset: Offset): Pixel;
  /** Zooms, and moves what was at `from` to `to`. */
  change(factor: number, from?: Offset, to?: Offset): void;
}

/** Zooming and panning of a `picture` in a `box`. The picture never leaves the box. */
export function useZoom(picture: Size, box: Size): Zoom {
  const [wanted, setWanted] = useState({ level: 1, centre: { u: 0, v: 0 } });
  const lookOf = ({ level, centre }: typeof wanted): Look => {
    const unit = Math.max(picture.width / box.width, picture.height / box.height) / level;
    const kept = (at: number, length: number, seen: number): number =>
      seen >= length ? (length - 1) / 2 : clamp(at, (seen - 1) / 2, length - (seen + 1) / 2);
    return {
      unit,
      centre: {
        u: kept(centre.u, picture.width, box.width * unit),
        v: kept(centre.v, picture.height, box.height * unit),
      },
    };
  };
  const pixelIn = ({ centre, unit }: Look, { x, y }: Offset): Pixel => ({
    u: centre.u + x * unit,
    v: centre.v + y * unit,
  });
  const look = lookOf(wanted);
  return {
    level: wanted.level,
    look,
    pixelAt: (offset) => pixelIn(look, offset),
    change: (factor, from = { x: 0, y: 0 }, to = from) =>
      setWanted((now) => {
        const level = clamp(now.level * factor, 1, MAX_ZOOM);
        const held = pixelIn(lookOf(now), from);
        const { unit } = lookOf({ ...now, level });
        return { level, centre: { u: held.u - to.x * unit, v: held.v - to.y * unit } };
      }),
  };
}
