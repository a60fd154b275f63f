// Everything that happened at a table, as a function of time. Observations and video are both made from it.
import type { Point3 } from '../calibration/units.ts';
import { turnBetween } from '../observations/base.ts';
import { ballAt, type Flight } from './physics/ball.ts';
import { type Board, STEPS_PER_SECOND } from './physics/board.ts';
import type { Placing } from './scene/player.ts';

export interface Arm {
  readonly tips: Point3;
  /** The way from the fingers to the shoulder. */
  readonly bearing: number;
}

/** The table at one instant. Whatever has not moved between two instants is the same object in both. */
export interface Tableau {
  /** In the order of the cast. */
  readonly things: readonly (Placing | undefined)[];
  readonly arms: readonly (Arm | undefined)[];
  readonly ball: Point3 | undefined;
}

/** What one thing did. */
export class Keyframes<Value> {
  readonly #first: Value;
  #legs: { from: number; to: number; at: (seconds: number) => Value; end: Value }[] = [];

  constructor(first: Value) {
    this.#first = first;
  }

  /** Where the last move left it. */
  get last(): Value {
    return this.#legs.length > 0 ? this.#legs.at(-1)!.end : this.#first;
  }

  /** Moves must be added in order of time. `at` is given the seconds since `from`. */
  move(from: number, seconds: number, at: (seconds: number) => Value, end = at(seconds)): void {
    this.#legs.push({ from, to: from + seconds, at, end });
  }

  at(time: number): Value {
    let [low, high] = [0, this.#legs.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#legs[middle]!.from <= time) low = middle + 1;
      else high = middle;
    }
    const leg = this.#legs[low - 1];
    return !leg ? this.#first : time >= leg.to ? leg.end : leg.at(time - leg.from);
  }

  rewind(time: number): void {
    this.#legs = this.#legs.filter(({ from }) => from < time);
  }
}

export interface Launched {
  readonly time: number;
  readonly flight: Flight;
  /** What the nearest hand was doing. */
  readonly hand: 'none' | 'steady' | 'sweeping';
}

export const ARMS = 4;

export class Timeline {
  /** How far it has been written, in seconds. */
  time = 0;
  readonly things: readonly Keyframes<Placing>[];
  readonly arms = Array.from({ length: ARMS }, () => new Keyframes<Arm | undefined>(undefined));
  readonly ball: Keyframes<Point3>;
  runs: { readonly on: number; readonly off: number }[] = [];
  launches: Launched[] = [];

  constructor(things: readonly Placing[], ball: Point3) {
    this.things = things.map((placing) => new Keyframes(placing));
    this.ball = new Keyframes(ball);
  }

  at(time: number): Tableau {
    return {
      things: this.things.map((track) => track.at(time)),
      arms: this.arms.map((track) => track.at(time)),
      ball: this.ball.at(time),
    };
  }

  /** Plays a run of the board. `ids` are its movers' places in the cast. */
  run({ steps, seconds }: Board, ids: readonly number[]): void {
    for (const [i, id] of ids.entries()) {
      if (steps.at(-1)![i] === steps[0]![i]) continue;
      const at = (elapsed: number): Placing => {
        const step = Math.min(elapsed * STEPS_PER_SECOND, steps.length - 1.001);
        return between(steps[Math.floor(step)]![i]!, steps[Math.floor(step) + 1]![i]!, step % 1);
      };
      this.things[id]!.move(this.time, seconds, at, steps.at(-1)![i]!);
    }
    this.runs.push({ on: this.time, off: this.time + seconds });
    this.time += seconds;
  }

  /** Plays a flight until the ball rests. */
  launch(flight: Flight, hand: Launched['hand']): void {
    const seconds = flight.path.length / 1000;
    this.ball.move(this.time, seconds, (elapsed) => ballAt(flight, 1000 * elapsed));
    this.launches.push({ time: this.time, flight, hand });
    this.time += seconds;
  }

  /** Forgets whatever began at `time` or later. */
  rewind(time: number): void {
    for (const track of [...this.things, ...this.arms, this.ball]) track.rewind(time);
    this.runs = this.runs.filter(({ on }) => on < time);
    this.launches = this.launches.filter((launch) => launch.time < time);
    this.time = time;
  }
}

export function between(from: Placing, to: Placing, share: number): Placing {
  if (from === to) return from;
  const mix = (axis: 'x' | 'y'): number => from.centre[axis] + share * (to.centre[axis] - from.centre[axis]);
  return {
    centre: { x: mix('x'), y: mix('y') },
    heading: from.heading + share * turnBetween(from.heading, to.heading),
  };
}
