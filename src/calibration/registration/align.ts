// Finds the camera that took a picture, starting from a calibrated one nearby.
import { maxBy } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';
import { type Camera, pixelsPerMm, toBoard, toPixel } from '../camera.ts';
import { fitPose, marksAt } from '../camera-fit.ts';
import { lumaOf, scalePixel, shrink } from '../plane.ts';
import type { Table } from '../table.ts';
import { mmPerYard, type Pixel, pixelsApart } from '../units.ts';
import { choosePatches, type Patch, searchFor, settle } from './patches.ts';

export interface Alignment {
  readonly camera: Camera;
  /** The share of the empty board's details that are where `camera` puts them. */
  readonly agreement: number;
}

/** A place in the empty board's picture, and where it is now. */
interface Match {
  readonly was: Pixel;
  readonly now: Pixel;
}

/** How far the field may have slid in the picture: a 20 mm knock and two degrees of tilt, a metre up. */
export const MAX_SLIDE_MM = 70;

/** The rough search works on pixels a yard across, in patches wide enough to hold a number as well as the lines. */
const ROUGH = { radiusPx: 7, cellPx: 14, likeness: 0.5, agreePx: 1.2 };
/** The exact one uses patches small enough to fit between figures, and stays short of the next hash mark. */
const EXACT = { pxPerYard: 11, radiusYards: 0.8, cellYards: 6, reachYards: 0.4, likeness: 0.85, agreePx: 0.7 };

const yardPx = ({ field, camera }: Table): number =>
  mmPerYard(field) * pixelsPerMm(camera, { x: field.lengthMm / 2, y: 0 });

/** Keeps patches on the painted field, since walls and posts stand above it and shift with parallax. */
function onField({ field, camera }: Table, factor: number, marginMm: number): (centre: Pixel) => boolean {
  return (centre) => {
    const { x, y } = toBoard(camera, scalePixel(centre, factor));
    const halfLength = field.lengthMm / 2 + field.endZoneMm;
    return Math.abs(x - field.lengthMm / 2) < halfLength + marginMm && Math.abs(y) < field.widthMm / 2 + marginMm;
  };
}

function poseFrom(table: Table, start: Camera, matches: readonly Match[]): Camera {
  return fitPose(
    start,
    matches.flatMap(({ was, now }) => marksAt(now, toBoard(table.camera, was))),
  );
}

/** To a pixel or two, anywhere within `MAX_SLIDE_MM`. */
export function alignRoughly(table: Table, picture: Picture): Camera {
  const factor = Math.max(1, Math.round(yardPx(table)));
  const [board, seen] = [shrink(lumaOf(table.emptyBoard), factor), shrink(lumaOf(picture), factor)];
  const reach = Math.ceil(((MAX_SLIDE_MM / mmPerYard(table.field)) * yardPx(table)) / factor);
  const matches = choosePatches(board, ROUGH.radiusPx, ROUGH.cellPx, onField(table, factor, 0)).flatMap((patch) => {
    const start = searchFor(patch, board, seen, patch.centre, reach);
    const found = start && settle(patch, board, seen, start);
    if (!found || !(found.likeness > ROUGH.likeness)) return [];
    return { was: scalePixel(patch.centre, factor), now: scalePixel(found.pixel, factor) };
  });
  const agreed = consensus(matches, ROUGH.agreePx * factor);
  return agreed.length < 3 ? table.camera : poseFrom(table, table.camera, agreed);
}

/** The field repeats every five yards, so some matches are a line out. These are the most that one motion explains. */
function consensus(matches: readonly Match[], withinPx: number): Match[] {
  const groups = matches.flatMap((a, i) =>
    matches.slice(i + 1).map((b) => {
      const [su, sv, tu, tv] = [b.was.u - a.was.u, b.was.v - a.was.v, b.now.u - a.now.u, b.now.v - a.now.v];
      const [cos, sin] = [(su * tu + sv * tv) / (su * su + sv * sv), (su * tv - sv * tu) / (su * su + sv * sv)];
      return matches.filter(({ was, now }) => {
        const [du, dv] = [was.u - a.was.u, was.v - a.was.v];
        return (
          (a.now.u + cos * du - sin * dv - now.u) ** 2 + (a.now.v + sin * du + cos * dv - now.v) ** 2 < withinPx ** 2
        );
      });
    }),
  );
  return maxBy(groups, (group) => group.length) ?? [];
}

const chosen = new WeakMap<Table, Patch[]>();

/** To a small fraction of a pixel, from a `guess` that is within a third of a yard. */
export function alignExactly(table: Table, picture: Picture, guess: Camera): Alignment {
  const factor = Math.max(1, Math.floor(yardPx(table) / EXACT.pxPerYard));
  const inPixels = (yards: number): number => Math.max(2, Math.round((yards * yardPx(table)) / factor));
  const [board, seen] = [shrink(lumaOf(table.emptyBoard), factor), shrink(lumaOf(picture), factor)];
  const keep = onField(table, factor, mmPerYard(table.field) / 2);
  const patches =
    chosen.get(table) ?? choosePatches(board, inPixels(EXACT.radiusYards), inPixels(EXACT.cellYards), keep);
  chosen.set(table, patches);

  const expected = (camera: Camera, was: Pixel): Pixel => toPixel(camera, toBoard(table.camera, was));
  const matches = patches.flatMap((patch) => {
    const was = scalePixel(patch.centre, factor);
    const start = searchFor(
      patch,
      board,
      seen,
      scalePixel(expected(guess, was), 1 / factor),
      inPixels(EXACT.reachYards),
    );
    const found = start && settle(patch, board, seen, start);
    return found && found.likeness > EXACT.likeness ? { was, now: scalePixel(found.pixel, factor) } : [];
  });
  if (matches.length < 3) return { camera: guess, agreement: 0 };
  const camera = poseFrom(table, guess, matches);
  const agreed = matches.filter(({ was, now }) => pixelsApart(expected(camera, was), now) < EXACT.agreePx * factor);
  return { camera, agreement: agreed.length / patches.length };
}
