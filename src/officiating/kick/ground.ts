import { equipmentOf, type Size } from '../../calibration/equipment.ts';
import type { Rig } from '../../calibration/table.ts';
import { mmPerYard, type Point, type Point3 } from '../../calibration/units.ts';
import { attacks, type GameState } from '../../rules/index.ts';
import { yardLineText } from '../seen-text.ts';
import type { IsPast, Margin } from './margins.ts';

/** The table as the offense sees it. `downfield` is mm from their own goal line. */
export interface Ground extends Rig {
  /** +1 when they attack the right. */
  readonly way: 1 | -1;
  /** The line of the snap or the kick, in yards. */
  readonly line: number;
  readonly yardMm: number;
  /** How far the centre of a ball is from its outline, which depends on how it lies. */
  readonly ballRadius: Size;
  downfield(point: Point): number;
}

export function groundOf(table: Rig, state: GameState): Ground {
  const way = attacks(state) === 'right' ? 1 : -1;
  const { ballLength, ballWidth } = equipmentOf(table);
  const errorMm = Math.hypot(ballLength.mm - ballWidth.mm, ballLength.errorMm, ballWidth.errorMm) / 4;
  return {
    ...table,
    ballRadius: { mm: (ballLength.mm + ballWidth.mm) / 4, errorMm },
    way,
    line: state.ballOn,
    yardMm: mmPerYard(table.field),
    downfield: ({ x }) => (way > 0 ? x : table.field.lengthMm - x),
  };
}

/** A place, with one standard deviation of it along the field. */
export interface Spot {
  readonly at: Point3;
  readonly errorMm: number;
}

/** Places are stored to this many yards. */
const GRAIN = 0.01;

export const yardsTo = (ground: Ground, point: Point): number =>
  Math.round(ground.downfield(point) / ground.yardMm / GRAIN) / (1 / GRAIN);

/** Asks which side of a yard line a spot is on, and gives its yard line on that side, for the rules to agree with. */
export function against(
  ground: Ground,
  { at, errorMm }: Spot,
  line: number,
  about: Pick<Margin, 'of' | 'doubt'>,
  isPast: IsPast,
): { past: boolean; yards: number } {
  const past = isPast({ ...about, mm: ground.downfield(at) - line * ground.yardMm, errorMm, at });
  const yards = yardsTo(ground, at);
  return { past, yards: past ? Math.max(yards, line + GRAIN) : Math.min(yards, line - GRAIN) };
}

export const whereText = (ground: Ground, point: Point): string => yardLineText(yardsTo(ground, point));
