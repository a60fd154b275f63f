// The board, switched on. Each base drives ahead along an arc, and bases that overlap are pushed apart.
import type { Field } from '../../calibration/table.ts';
import type { Random } from '../../maths/random.ts';
import type { Outline } from '../../observations/base.ts';
import { outlineOf, type Thing } from '../cast.ts';
import type { Placing } from '../scene/player.ts';
import { Footprint } from './footprint.ts';

export const STEPS_PER_SECOND = 60;

export interface Gait {
  /** In mm a second. At 0 he is on a magnet, and cannot be pushed. */
  readonly speed: number;
  /** In radians for each mm that he goes. */
  readonly curve: number;
  /** He falls over by himself after this many seconds, if there is room to. */
  readonly fallsAt?: number;
}

export interface Mover {
  readonly thing: Thing;
  readonly from: Placing;
  readonly gait: Gait;
}

export const TOUCHING_MM = 0.2;
/** The share of his speed that a figure keeps while he pushes a teammate. */
const FOLLOWING = 0.5;
/** The range of a base's random turning, in radians for the root of each mm. */
const WANDER = 0.014;
const FIXED = -1;
const FALLEN = 1.45;

export class Board {
  /** Everyone's placing at the start, and after each step. */
  readonly steps: Placing[][];
  readonly #movers: readonly Mover[];
  readonly #bases: Footprint[];
  readonly #field: Field;
  readonly #random: Random;
  readonly #shove: number;
  /** The share of his speed that each has, given what he is pushing; -1 for one who cannot move. */
  readonly #pace: Float64Array;

  /** `shove` is the share of his speed that a figure keeps while he pushes an opponent. */
  constructor(field: Field, movers: readonly Mover[], shove: number, random: Random) {
    this.steps = [movers.map(({ from }) => from)];
    this.#movers = movers;
    this.#bases = movers.map(({ thing, from }) => new Footprint(outlineOf(thing, from)));
    this.#pace = Float64Array.from(movers, ({ from, gait }) => (gait.speed === 0 || from.tilt ? FIXED : 1));
    this.#field = field;
    this.#random = random;
    this.#shove = shove;
  }

  get seconds(): number {
    return (this.steps.length - 1) / STEPS_PER_SECOND;
  }

  /** Where a mover is now. */
  outline(i: number): Outline {
    return outlineOf(this.#movers[i]!.thing, this.steps.at(-1)![i]!);
  }

  /** The narrowest gap between a mover and those for whom `counts`. Wide gaps are given as infinite. */
  gapTo(i: number, counts: (other: number) => boolean): number {
    const own = this.#bases[i]!;
    let least = Infinity;
    for (let j = 0; j < this.#bases.length; j++) {
      if (j !== i && own.isNear(this.#bases[j]!, 5) && counts(j)) least = Math.min(least, own.gapTo(this.#bases[j]!));
    }
    return least;
  }

  step(): void {
    const placings = this.steps.at(-1)!.map((placing, i) => this.#drive(placing, i));
    if (this.#part()) this.#part();
    this.steps.push(placings.map((placing, i) => (this.#pace[i] === FIXED ? placing : this.#bases[i]!.placing())));
  }

  /** Moves a base ahead, or gives the placing of a figure who falls. */
  #drive(placing: Placing, i: number): Placing {
    const { thing, gait } = this.#movers[i]!;
    if (this.#pace[i] === FIXED) return placing;
    if (gait.fallsAt !== undefined && Math.abs(this.seconds - gait.fallsAt) <= 0.5 / STEPS_PER_SECOND) {
      const fallen = { ...placing, tilt: { bearing: (this.#random.pick([1, -1]) * Math.PI) / 2, angle: FALLEN } };
      const lying = new Footprint(outlineOf(thing, fallen));
      const hasRoom = this.#bases.every((other, j) => j === i || lying.gapTo(other) > 4);
      if (hasRoom && fromWalls(this.#field, outlineOf(thing, fallen)) > 0) {
        [this.#bases[i], this.#pace[i]] = [lying, FIXED];
        return fallen;
      }
    }
    const mm = (gait.speed * this.#pace[i]!) / STEPS_PER_SECOND;
    this.#bases[i]!.advance(mm, gait.curve * mm + (this.#random.next() - 0.5) * WANDER * Math.sqrt(mm));
    this.#pace[i] = 1;
    return placing;
  }

  /** Says whether any bases were deep enough in each other to need parting again. */
  #part(): boolean {
    const { walls } = this.#field;
    let deepest = 0;
    for (let i = 0; i < this.#bases.length; i++) {
      const base = this.#bases[i]!;
      for (let j = 0; j < i; j++) {
        const free = Number(this.#pace[i] !== FIXED) + Number(this.#pace[j] !== FIXED);
        if (free === 0 || !base.isNear(this.#bases[j]!, 0)) continue;
        const mm = base.gapTo(this.#bases[j]!);
        if (mm > TOUCHING_MM) continue;
        deepest = Math.min(deepest, mm);
        const keeps = this.#movers[i]!.thing.team === this.#movers[j]!.thing.team ? FOLLOWING : this.#shove;
        this.#resist(i, base.acrossX, base.acrossY, mm / free, keeps);
        this.#resist(j, -base.acrossX, -base.acrossY, mm / free, keeps);
      }
      this.#resist(i, 1, 0, walls.right - base.x - base.reachX, FOLLOWING);
      this.#resist(i, -1, 0, base.x - base.reachX - walls.left, FOLLOWING);
      this.#resist(i, 0, 1, walls.bottom - base.y - base.reachY, FOLLOWING);
      this.#resist(i, 0, -1, base.y - base.reachY - walls.top, FOLLOWING);
    }
    return deepest < -0.5;
  }

  /** Something lies `mm` off in the direction `x`, `y`. It pushes a base out of itself, and slows one that faces it. */
  #resist(i: number, x: number, y: number, mm: number, keeps: number): void {
    const base = this.#bases[i]!;
    if (mm > TOUCHING_MM || this.#pace[i] === FIXED) return;
    base.x += x * Math.min(0, mm);
    base.y += y * Math.min(0, mm);
    if (x * base.cos + y * base.sin > 0.5) this.#pace[i] = Math.min(this.#pace[i]!, keeps);
  }
}

/** Whether two outlines could be within `mm` of each other. */
export function areNear(a: Outline, b: Outline, mm = 0): boolean {
  const reach = 0.58 * (a.lengthMm + b.lengthMm) + mm;
  return (a.centre.x - b.centre.x) ** 2 + (a.centre.y - b.centre.y) ** 2 < reach * reach;
}

export const isClearOf = (outline: Outline, others: readonly Outline[], mm: number): boolean =>
  others.every((other) => !areNear(outline, other, mm) || new Footprint(outline).gapTo(new Footprint(other)) > mm);

/** The gap to the nearest wall, which is negative beyond it. */
export function fromWalls({ walls }: Field, outline: Outline): number {
  const { x, y, reachX, reachY } = new Footprint(outline);
  return Math.min(walls.right - x - reachX, x - reachX - walls.left, walls.bottom - y - reachY, y - reachY - walls.top);
}
