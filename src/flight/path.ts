// The ball's path, in mm and ms. In the air v' = g − k|v|v + w ẑ × v, with drag k and curl w;
// rolling, v' = −cv₀ until it stops, with slowing c.
// It is held as short cubic pieces (Taylor series of those equations), so that a fit can sample it cheaply.

export const GRAVITY_MM_PER_MS2 = 0.00981;

/** A cubic is true to a tenth of a millimetre for this long, even for a foam ball. */
const PIECE_MS = 45;
/** A start time, then position, velocity, acceleration and jerk for each of x, y and z. */
const STRIDE = 13;

export interface Velocity {
  vx: number;
  vy: number;
  vz: number;
}

export interface BallState extends Velocity {
  x: number;
  y: number;
  z: number;
}

/** Somewhere to write a ballState. Its fields start as fractions so that the engine keeps them as plain doubles. */
export const ballState = (): BallState => ({ x: 0.5, y: 0.5, z: 0.5, vx: 0.5, vy: 0.5, vz: 0.5 });

export class Path {
  private pieces = new Float64Array(16 * STRIDE);
  private end = 0;
  private cursor = 0;

  clear(): void {
    this.end = 0;
    this.cursor = 0;
  }

  /** Adds a leg through the air, and leaves `ball` at its end. */
  fly(ball: BallState, fromMs: number, toMs: number, dragPerMm: number, curlPerMs = 0): void {
    for (let time = fromMs; ; time += PIECE_MS) {
      const { vx, vy, vz } = ball;
      const speed = Math.sqrt(vx * vx + vy * vy + vz * vz) + 1e-9;
      const loss = dragPerMm * speed;
      const ax = -loss * vx - curlPerMs * vy;
      const ay = -loss * vy + curlPerMs * vx;
      const az = -loss * vz - GRAVITY_MM_PER_MS2;
      const lossRate = (dragPerMm * (vx * ax + vy * ay + vz * az)) / speed;
      const at = this.open(time);
      this.set(at + 1, ball.x, vx, ax, -loss * ax - lossRate * vx);
      this.set(at + 5, ball.y, vy, ay, -loss * ay - lossRate * vy);
      this.set(at + 9, ball.z, vz, az, -loss * az - lossRate * vz);
      this.read(at, Math.min(PIECE_MS, toMs - time), ball);
      if (!(time + PIECE_MS < toMs)) return;
    }
  }

  /** Adds a leg along the surface, and leaves `ball` at its end. */
  roll(ball: BallState, fromMs: number, toMs: number, slowingPerMs: number): void {
    const stopsAfter = slowingPerMs > 0 ? 1 / slowingPerMs : Infinity;
    const rolls = this.open(fromMs);
    this.set(rolls + 1, ball.x, ball.vx, -slowingPerMs * ball.vx, 0);
    this.set(rolls + 5, ball.y, ball.vy, -slowingPerMs * ball.vy, 0);
    this.set(rolls + 9, ball.z, 0, 0, 0);
    this.read(rolls, Math.min(stopsAfter, toMs - fromMs), ball);
    if (fromMs + stopsAfter >= toMs) return;
    const rests = this.open(fromMs + stopsAfter);
    this.set(rests + 1, ball.x, 0, 0, 0);
    this.set(rests + 5, ball.y, 0, 0, 0);
    this.set(rests + 9, ball.z, 0, 0, 0);
  }

  /** Before its launch the ball is where it was launched from. */
  at(timeMs: number, out: BallState = ballState()): BallState {
    const { pieces } = this;
    let at = this.cursor;
    while (at > 0 && pieces[at]! > timeMs) at -= STRIDE;
    while (at + STRIDE < this.end && pieces[at + STRIDE]! <= timeMs) at += STRIDE;
    this.cursor = at;
    this.read(at, Math.max(0, timeMs - pieces[at]!), out);
    return out;
  }

  private open(timeMs: number): number {
    if (this.end === this.pieces.length) {
      const larger = new Float64Array(2 * this.end);
      larger.set(this.pieces);
      this.pieces = larger;
    }
    this.pieces[this.end] = timeMs;
    this.end += STRIDE;
    return this.end - STRIDE;
  }

  private set(at: number, position: number, velocity: number, acceleration: number, jerk: number): void {
    const { pieces } = this;
    pieces[at] = position;
    pieces[at + 1] = velocity;
    pieces[at + 2] = acceleration;
    pieces[at + 3] = jerk;
  }

  private read(at: number, t: number, out: BallState): void {
    const p = this.pieces;
    const t2 = (t * t) / 2;
    const t3 = (t2 * t) / 3;
    out.x = p[at + 1]! + p[at + 2]! * t + p[at + 3]! * t2 + p[at + 4]! * t3;
    out.y = p[at + 5]! + p[at + 6]! * t + p[at + 7]! * t2 + p[at + 8]! * t3;
    out.z = p[at + 9]! + p[at + 10]! * t + p[at + 11]! * t2 + p[at + 12]! * t3;
    out.vx = p[at + 2]! + p[at + 3]! * t + p[at + 4]! * t2;
    out.vy = p[at + 6]! + p[at + 7]! * t + p[at + 8]! * t2;
    out.vz = p[at + 10]! + p[at + 11]! * t + p[at + 12]! * t2;
  }
}
