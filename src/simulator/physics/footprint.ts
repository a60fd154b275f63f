import { cornerOf, type Outline } from '../../observations/base.ts';
import type { Placing } from '../scene/player.ts';

/** An outline that is moved in place. A staged game measures millions of gaps, so nothing here allocates. */
export class Footprint {
  x: number;
  y: number;
  heading: number;
  cos: number;
  sin: number;
  /** The unit vector across the gap last measured, away from this outline. */
  acrossX = 0.5;
  acrossY = 0.5;
  /** The outline is a rectangle with these half sides, grown all round by the corner radius. */
  readonly #ahead: number;
  readonly #aside: number;
  readonly #corner: number;
  readonly #radius: number;

  constructor(outline: Outline) {
    this.x = outline.centre.x;
    this.y = outline.centre.y;
    this.heading = outline.heading;
    this.cos = Math.cos(outline.heading);
    this.sin = Math.sin(outline.heading);
    this.#corner = cornerOf(outline);
    this.#ahead = outline.lengthMm / 2 - this.#corner;
    this.#aside = outline.widthMm / 2 - this.#corner;
    this.#radius = Math.sqrt(this.#ahead ** 2 + this.#aside ** 2) + this.#corner;
  }

  /** How far it reaches from its centre along each axis of the board. */
  get reachX(): number {
    return Math.abs(this.cos) * this.#ahead + Math.abs(this.sin) * this.#aside + this.#corner;
  }

  get reachY(): number {
    return Math.abs(this.sin) * this.#ahead + Math.abs(this.cos) * this.#aside + this.#corner;
  }

  placing(): Placing {
    return { centre: { x: this.x, y: this.y }, heading: this.heading };
  }

  advance(mm: number, turn: number): void {
    this.x += mm * this.cos;
    this.y += mm * this.sin;
    this.heading += turn;
    this.cos = Math.cos(this.heading);
    this.sin = Math.sin(this.heading);
  }

  isNear(other: Footprint, mm: number): boolean {
    return (this.x - other.x) ** 2 + (this.y - other.y) ** 2 < (this.#radius + other.#radius + mm) ** 2;
  }

  /** Negative when they overlap. The narrowest gap always runs from a corner of one of them. */
  gapTo(other: Footprint): number {
    const forth = this.#fromCorners(other);
    const back = other.#fromCorners(this);
    if (back < forth) {
      this.acrossX = -other.acrossX;
      this.acrossY = -other.acrossY;
    }
    return Math.min(forth, back) - this.#corner - other.#corner;
  }

  #fromCorners(other: Footprint): number {
    let least = Infinity;
    for (let corner = 0; corner < 4; corner++) {
      const forward = corner & 1 ? other.#ahead : -other.#ahead;
      const across = corner & 2 ? other.#aside : -other.#aside;
      const dx = other.x + forward * other.cos - across * other.sin - this.x;
      const dy = other.y + forward * other.sin + across * other.cos - this.y;
      const ahead = dx * this.cos + dy * this.sin;
      const aside = dy * this.cos - dx * this.sin;
      const a = Math.abs(ahead) - this.#ahead;
      const b = Math.abs(aside) - this.#aside;
      const isDiagonal = a > 0 && b > 0;
      const mm = isDiagonal ? Math.sqrt(a * a + b * b) : Math.max(a, b);
      if (mm >= least) continue;
      least = mm;
      const outAhead = Math.sign(ahead) * (isDiagonal ? a / mm : Number(a > b));
      const outAside = Math.sign(aside) * (isDiagonal ? b / mm : Number(a <= b));
      this.acrossX = outAhead * this.cos - outAside * this.sin;
      this.acrossY = outAhead * this.sin + outAside * this.cos;
    }
    return least;
  }
}
