import { distance, type Point, type Point3 } from '../../calibration/units.ts';
import { Random } from '../../maths/random.ts';
import { mean } from '../../maths/statistics.ts';
import { gapBetween, offsetFrom, turnBetween } from '../../observations/base.ts';
import type { Placing } from '../../simulator/scene/player.ts';
import { BALL_MM, BASE, type Tableau } from './studio.ts';

export const FPS = 60;
const EXPOSURE_SECONDS = 1 / 200;
const GRAVITY = 9810;
/** The arm comes in from the top of the picture. */
const BEARING = -2;
const AWAY: Point3 = { x: 120, y: -330, z: 60 };
const HAND_MM_PER_S = 900;
const LAUNCH_MM = 52;
const BALL_RADIUS_MM = 0.3 * BALL_MM;
/** A figure's body, as the ball meets it. */
const BODY = { radiusMm: 8, heightMm: 34 };

const mix = (a: number, b: number, share: number): number => a + (b - a) * share;
const between = (a: Point, b: Point, share: number): Point => ({ x: mix(a.x, b.x, share), y: mix(a.y, b.y, share) });
const gap = (a: Placing, b: Placing): number => gapBetween({ ...a, ...BASE }, { ...b, ...BASE }).mm;

/** Acts out what players do at a table, and keeps a tableau for each frame. */
export class Director {
  readonly shots: Tableau[] = [];
  figures: (Placing | undefined)[];
  passer: Placing | undefined;
  ball: Tableau['ball'];
  #tips: Point3 = AWAY;
  readonly #random = new Random(1);

  constructor(figures: Placing[]) {
    this.figures = figures;
  }

  get time(): number {
    return this.shots.length / FPS;
  }

  wait(seconds: number): void {
    this.#shoot();
    for (let frame = 1; frame < seconds * FPS; frame++) this.shots.push(this.shots.at(-1)!);
  }

  /** Moves the fingertips. `carry` moves whatever they hold, given the share of the way gone. */
  reach(to: Point3, carry: (share: number, tips: Point3) => void = () => {}): void {
    const from = this.#tips;
    const frames = Math.max(6, Math.ceil((FPS * distance(from, to)) / HAND_MM_PER_S));
    for (let frame = 1; frame <= frames; frame++) {
      const share = (1 - Math.cos((Math.PI * frame) / frames)) / 2;
      this.#tips = { ...between(from, to, share), z: mix(from.z, to.z, share) };
      carry(share, this.#tips);
      this.#shoot();
    }
  }

  leave(carry?: (share: number, tips: Point3) => void): void {
    this.reach(AWAY, carry);
  }

  /** Picks up a handful of figures and sets them down again, by their numbers. */
  move(targets: ReadonlyMap<number, Placing>): void {
    const starts = new Map([...targets].map(([id, to]) => [id, this.figures[id] ?? to]));
    const middle = (placings: Placing[]): Point3 => ({
      x: mean(placings.map(({ centre }) => centre.x)),
      y: mean(placings.map(({ centre }) => centre.y)),
      z: 42,
    });
    this.reach(middle([...starts.values()]));
    this.reach(middle([...targets.values()]), (share) => {
      for (const [id, to] of targets) {
        const from = starts.get(id)!;
        const heading = from.heading + share * turnBetween(from.heading, to.heading);
        this.figures[id] = { centre: between(from.centre, to.centre, share), heading };
      }
    });
  }

  /**
   * Runs the board. A figure goes ahead at his speed, and sidles along any base in his way. Returns the moment at
   * which `carrier` first met an opponent, and where he was.
   */
  run(seconds: number, speeds: readonly number[], carrier: number): { time: number; at: Placing } | undefined {
    let tackle: { time: number; at: Placing } | undefined;
    for (let frame = 0; frame < seconds * FPS; frame++) {
      this.figures.forEach((figure, id) => {
        if (!figure) return;
        const step = speeds[id]! / FPS;
        const others = this.figures.filter((other, i) => other && i !== id) as Placing[];
        const heading = figure.heading + this.#random.normal(0.01);
        const tries = [offsetFrom(figure, step, 0), offsetFrom(figure, 0, (id % 2 ? 0.6 : -0.6) * step)];
        const free = (moved: Placing): boolean =>
          others.every((other) => gap(moved, other) >= Math.min(-0.1, gap(figure, other)));
        const slid = tries.map((centre) => ({ centre, heading })).find(free);
        const creep = { centre: offsetFrom(figure, 0.1, 0), heading: figure.heading };
        this.figures[id] = slid ?? (free(creep) ? creep : figure);
      });
      const at = this.figures[carrier]!;
      const opponents = this.figures.filter((_, id) => id < 11 !== carrier < 11);
      if (opponents.some((other) => other && gap(at, other) < 0.3)) tackle ??= { time: this.time, at };
      this.#shoot();
    }
    return tackle;
  }

  /** The ball on the passer's hand. */
  load(): void {
    this.ball = { at: { ...offsetFrom(this.passer!, -4, 8), z: LAUNCH_MM } };
  }

  /** Sends the ball through `target` in `seconds`, and follows it to rest. Returns when it first hit a figure. */
  fly(target: Point3, seconds: number): number | undefined {
    let { x, y, z } = this.ball!.at;
    let [vx, vy] = [(target.x - x) / seconds, (target.y - y) / seconds];
    let vz = (target.z - z) / seconds + (GRAVITY * seconds) / 2;
    let hit: number | undefined;
    const steps = 20;
    const dt = 1 / FPS / steps;
    while (Math.hypot(vx, vy) > 15 || z > BALL_RADIUS_MM + 0.5) {
      for (let step = 0; step < steps; step++) {
        vz -= GRAVITY * dt;
        [x, y, z] = [x + vx * dt, y + vy * dt, z + vz * dt];
        if (z < BALL_RADIUS_MM) {
          const grip = vz < -100 ? 0.55 : 1 - 9 * dt;
          [z, vx, vy, vz] = [BALL_RADIUS_MM, grip * vx, grip * vy, -0.35 * vz];
        }
        const reach = BODY.radiusMm + BALL_RADIUS_MM;
        const struck = this.figures.find(
          (each) => each && z < BODY.heightMm && distance(each.centre, { x, y }) < reach,
        );
        if (!struck) continue;
        const [nx, ny] = [(x - struck.centre.x) / reach, (y - struck.centre.y) / reach];
        const closing = Math.min(0, vx * nx + vy * ny);
        [vx, vy] = [vx - 1.35 * closing * nx, vy - 1.35 * closing * ny];
        hit ??= this.time - 1 / FPS + step * dt;
      }
      const travel = { x: vx * EXPOSURE_SECONDS, y: vy * EXPOSURE_SECONDS, z: vz * EXPOSURE_SECONDS };
      this.ball = { at: { x, y, z }, travel };
      this.#shoot();
    }
    this.ball = { at: { x, y, z: BALL_RADIUS_MM } };
    return hit;
  }

  #shoot(): void {
    const hand = distance(this.#tips, AWAY) > 0.1 ? { tips: this.#tips, bearing: BEARING } : undefined;
    this.shots.push({ figures: [...this.figures], passer: this.passer, ball: this.ball, hand });
  }
}
