import type { Table } from '../../calibration/table.ts';
import type { Point } from '../../calibration/units.ts';
import type { Frame } from '../../video/frame.ts';
import { Background, type Foreground } from './background.ts';
import { type CellMasks, cellsLeft, shareChanged } from './cells.ts';
import { CELL_MM, type Glance, type Mask } from './grid.ts';
import { HandFinder } from './hands.ts';
import { motionBetween } from './motion.ts';

export interface Hands {
  readonly cells: Mask;
  readonly moving: boolean;
  /** Moving across the board, rather than trembling or aiming. */
  readonly sweeping: boolean;
  /** Whether a hand, or what it holds, hides this place on the surface or comes within `withinMm` of doing so. */
  covers(point: Point, withinMm?: number): boolean;
}

/** What is going on at the table in one frame, from a coarse look. */
export interface Scene extends Foreground {
  readonly frame: Frame;
  readonly hands: Hands | undefined;
  /** Where things have just moved with no hand near. */
  readonly stirring: readonly Point[];
  /** See `Motion.glints`. */
  readonly glints: number;
  /** The figures are elsewhere than a frame ago: the recording was cut. */
  readonly cut: boolean;
  /** The paint itself moved: the camera or the board was knocked. */
  readonly knocked: boolean;
}

/** Motion is measured over this long, in which a slow figure moves about a millimetre. */
export const MOTION_SECONDS = 0.06;
/** A scene's glance is overwritten after this long, which spares the garbage collector. */
export const GLANCE_SECONDS = 0.7;
/** Nothing here changes so fast that it needs more looks than about 30 a second. Under sweeping hands, half as many will do. */
const LOOK_SECONDS = 0.028;
/** A trembling hand stirs fewer blocks than this. */
const MOVING_BLOCKS = 5;
/** A sweeping hand leaves this share of the cells it covered in the time that motion is measured over. */
const SWEEP_SHARE = 0.25;
/** Figures cover a small part of the board, so only paint can move this share of it. */
const KNOCKED_SHARE = 0.3;
/** Between two frames, running figures leave a small share of the cells they covered. */
const CUT_SHARE = 0.45;
/** A cut moves whole teams. Fingertips leaving an empty board clear less than this. */
const CUT_LEAST_MM2 = 2500;
/** Across a longer gap, running figures may be anywhere without any cut. */
const CUT_GAP_SECONDS = 0.1;

/** The cheap look at the table: where are hands, what moves by itself, was there a cut? */
export class SceneWatch {
  readonly background: Background;
  #finder: HandFinder;
  /** Back to the one that motion is measured from. */
  #recent: Scene[] = [];
  /** Those whose glances have not yet been reused, oldest first. */
  readonly #glanced: Scene[] = [];

  constructor(table: Table) {
    this.background = new Background(table);
    this.#finder = this.#newFinder();
  }

  /** Only sweeping hands are moving, and it is too soon for another look at them. */
  isBustling(time: number): boolean {
    const last = this.#recent.at(-1);
    return last?.hands?.sweeping === true && last.stirring.length === 0 && time - last.frame.time < MOTION_SECONDS;
  }

  /** Nothing, for a frame that comes too soon after the last look. */
  see(frame: Frame): Scene | undefined {
    const last = this.#recent.at(-1);
    if (this.isBustling(frame.time) || (last && frame.time - last.frame.time < LOOK_SECONDS)) return undefined;
    const reading = this.background.read(frame, this.#spareAt(frame.time));
    const ranOn = last && last.stirring.length > 0 && frame.time - last.frame.time > CUT_GAP_SECONDS;
    const cut = last !== undefined && !ranOn && isCut(last, reading);
    if (cut) {
      this.#recent = [];
      this.#finder = this.#newFinder();
    }
    const cells = this.#finder.find(reading, frame.time);
    while (this.#recent.length > 1 && frame.time - this.#recent[1]!.frame.time >= MOTION_SECONDS) this.#recent.shift();
    const before = this.#recent[0];
    const now = { ...reading, hands: cells };
    const { byHands, elsewhere, glints, share } = motionBetween(
      this.background.grid,
      before ? marked(before) : now,
      now,
    );
    if (byHands > 0) this.#finder.sawMotion(frame.time);
    const hands = cells && this.#hands(cells, before?.hands?.cells, byHands >= MOVING_BLOCKS);
    const scene = { ...reading, frame, hands, stirring: elsewhere, glints, cut, knocked: share > KNOCKED_SHARE };
    this.#recent.push(scene);
    this.#glanced.push(scene);
    return scene;
  }

  #spareAt(time: number): Glance | undefined {
    const [oldest] = this.#glanced;
    const isSpent = oldest && time - oldest.frame.time > GLANCE_SECONDS && !this.#recent.includes(oldest);
    return isSpent ? this.#glanced.shift()!.glance : undefined;
  }

  #newFinder(): HandFinder {
    return new HandFinder(this.background.grid, this.background.empty);
  }

  #hands(cells: Mask, before: Mask | undefined, moving: boolean): Hands {
    const { grid } = this.background;
    const sweeping = moving && shareChanged(before, cells) > SWEEP_SHARE;
    return { cells, moving, sweeping, covers: (point, withinMm = 0) => grid.near(cells, point, withinMm) };
  }
}

const marked = ({ glance, things, hands }: Scene): CellMasks => ({ glance, things, hands: hands?.cells });

function isCut(last: Scene, now: Foreground): boolean {
  const { covered, left } = cellsLeft(marked(last), now);
  return left > CUT_SHARE * covered && left * CELL_MM ** 2 > CUT_LEAST_MM2;
}
