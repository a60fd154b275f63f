import type { Table } from '../../calibration/table.ts';
import type { Frame } from '../../video/frame.ts';
import { type Activity, type Hands, NO_HANDS } from './activity.ts';
import { CELL_MM, differs, type Glance, Grid } from './grid.ts';
import { HandFinder } from './hands.ts';
import { type Motion, motionBetween } from './motion.ts';

/** Motion is measured over this long, in which a slow figure moves about a millimetre. */
const MOTION_SECONDS = 0.06;
/** Nothing here changes so fast that it needs more looks than about 30 a second. */
const LOOK_SECONDS = 0.028;
/** A running board moves figures all over the field. A ball and its shadows, or a figure it hits, stir fewer blocks. */
const BOARD_ON_BLOCKS = 12;
const BOARD_OFF_BLOCKS = 5;
/** The board counts as switched once the picture has said so for this long. */
const SWITCH_SECONDS = 0.1;
/** A hand's shadow and the figures it sets down stir the picture too, but not for this long. */
const SWITCH_NEAR_HANDS_SECONDS = 0.22;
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

interface Look {
  readonly time: number;
  readonly glance: Glance;
  /** The cells that differ from the empty board. */
  readonly things: Uint8Array;
  readonly hands: Uint8Array | undefined;
}

/** The cheap look at every frame: is the board on, where are hands, was there a cut? */
export class ActivityWatch {
  #grid!: Grid;
  #empty!: Glance;
  #finder!: HandFinder;
  #looks: Look[] = [];
  #spare: Glance | undefined;
  #activity: Activity = { board: 'off', since: 0, hands: NO_HANDS, still: false, cut: false, knocked: false };
  /** Since when the picture has contradicted `board`. */
  #switching: number | undefined;
  #handsMoved = -Infinity;

  constructor(table: Table) {
    this.register(table);
  }

  /** Takes the camera's new place. */
  register(table: Table): void {
    this.#grid = new Grid(table);
    this.#empty = this.#grid.glance(table.emptyBoard);
    this.#finder = new HandFinder(this.#grid, this.#empty);
    this.#looks = [];
    this.#spare = undefined;
  }

  see(frame: Frame): Activity {
    const last = this.#looks.at(-1);
    if (last && frame.time - last.time < LOOK_SECONDS) return { ...this.#activity, cut: false };

    const glance = this.#grid.glance(frame, this.#spare);
    const things = new Uint8Array(this.#grid.cells);
    for (let cell = 0; cell < things.length; cell++) if (differs(glance, this.#empty, cell)) things[cell] = 1;
    const ranOn = last && this.#activity.board === 'on' && frame.time - last.time > CUT_GAP_SECONDS;
    const cut = last !== undefined && !ranOn && this.#isCut(last, glance, things);
    if (cut) {
      this.#looks = [];
      this.#finder.forget();
      this.#switching = undefined;
      this.#activity = { ...this.#activity, board: 'off', since: frame.time };
    }
    const look = { time: frame.time, glance, things, hands: this.#finder.find(glance, things, frame.time) };
    this.#looks.push(look);
    const stale = this.#looks.length > 2 && frame.time - this.#looks[1]!.time >= MOTION_SECONDS;
    this.#spare = stale ? this.#looks.shift()!.glance : undefined;

    const before = this.#looks[0]!;
    const masks = [before.hands, look.hands].filter((mask) => mask !== undefined);
    const motion = motionBetween(this.#grid, before.glance, glance, masks);
    const knocked = motion.elsewhere > KNOCKED_SHARE * motion.blocks;
    const measured = frame.time - before.time >= MOTION_SECONDS;
    if (measured && !knocked) this.#switchBoard(motion, frame.time);
    const hands = this.#hands(before, look, motion);
    const still = measured && this.#activity.board === 'off' && !hands.moving && motion.elsewhere < BOARD_OFF_BLOCKS;
    this.#activity = { ...this.#activity, hands, still, cut, knocked };
    return this.#activity;
  }

  #isCut(last: Look, glance: Glance, things: Uint8Array): boolean {
    let covered = 0;
    let left = 0;
    for (let cell = 0; cell < things.length; cell++) {
      if (!last.things[cell] || last.hands?.[cell]) continue;
      covered++;
      if (!things[cell] && differs(glance, last.glance, cell)) left++;
    }
    return left > CUT_SHARE * covered && left * CELL_MM ** 2 > CUT_LEAST_MM2;
  }

  #switchBoard({ elsewhere }: Motion, time: number): void {
    const on = this.#activity.board === 'on';
    if (on ? elsewhere >= BOARD_OFF_BLOCKS : elsewhere < BOARD_ON_BLOCKS) {
      this.#switching = undefined;
      return;
    }
    this.#switching ??= time;
    const nearHands = !on && this.#switching - this.#handsMoved < SWITCH_NEAR_HANDS_SECONDS;
    if (time - this.#switching < (nearHands ? SWITCH_NEAR_HANDS_SECONDS : SWITCH_SECONDS)) return;
    // Motion shows partway through the span it is measured over, and lingers for most of it.
    const since = this.#switching - (on ? MOTION_SECONDS : MOTION_SECONDS / 2);
    this.#activity = { ...this.#activity, board: on ? 'off' : 'on', since };
    this.#switching = undefined;
  }

  #hands(before: Look, { hands: mask, time }: Look, { byHands }: Motion): Hands {
    if (!mask) return NO_HANDS;
    const grid = this.#grid;
    const moving = byHands >= BOARD_OFF_BLOCKS;
    if (byHands > 0) this.#finder.sawMotion(time);
    if (moving) this.#handsMoved = time;
    let [either, one] = [0, 0];
    for (let cell = 0; cell < mask.length; cell++) {
      const was = before.hands?.[cell] ?? 0;
      either += mask[cell]! | was;
      one += mask[cell]! ^ was;
    }
    const sweeping = moving && one > SWEEP_SHARE * either;
    return { present: true, moving, sweeping, covers: (point, withinMm = 0) => grid.near(mask, point, withinMm) };
  }
}
