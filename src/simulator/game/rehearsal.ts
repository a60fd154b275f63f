// One attempt at staging a play. The table obeys its physics, so a play that must end in a given way is tried again
// until it does.
import { mmPerYard, type Point, toYards } from '../../calibration/units.ts';
import type { Random } from '../../maths/random.ts';
import { farthestPoint, type Outline } from '../../observations/base.ts';
import {
  apply,
  attacks,
  fromLeft,
  type GameEvent,
  type GameState,
  inEndZone,
  inField,
  onStripe,
  type Place,
  type Team,
} from '../../rules/index.ts';
import { outlineOf } from '../cast.ts';
import { type Board, fromWalls } from '../physics/board.ts';
import type { Placing } from '../scene/player.ts';
import type { Timeline } from '../timeline.ts';
import type { Venue } from '../venue.ts';
import type { Habits } from './habits.ts';
import { Hands } from './hands.ts';
import type { Plan } from './plan.ts';
import type { Production } from './production.ts';
import type { Role, TruePlay } from './truth.ts';

/** The play cannot end as planned from here, and must begin again from its line-up. */
export class Retake extends Error {}

/** The first result of `attempt`, which is tried so many times. */
export function firstOf<Result>(tries: number, attempt: () => Result | undefined): Result {
  for (let tried = 0; tried < tries; tried++) {
    const result = attempt();
    if (result !== undefined) return result;
  }
  throw new Retake();
}

const RETAKES = 60;

/** Stages one play, from the beginning again for as long as `perform` calls for a retake. */
export function retaking<Result>(
  production: Production,
  state: GameState,
  planned: () => Plan,
  perform: (play: Rehearsal) => Result,
): Result {
  const began = production.timeline.time;
  for (let take = 0; take < RETAKES; take++) {
    try {
      return perform(new Rehearsal(production, state, planned()));
    } catch (error) {
      if (!(error instanceof Retake)) throw error;
      production.timeline.rewind(began);
    }
  }
  throw new RangeError(`${JSON.stringify(planned())} could not be staged from the ${Math.round(state.ballOn)}.`);
}

export class Rehearsal implements Production {
  readonly venue: Venue;
  readonly habits: Habits;
  readonly random: Random;
  readonly timeline: Timeline;
  readonly hands: Hands;
  readonly truth: TruePlay;
  /** Who is playing, by their places in the cast. */
  readonly roles = new Map<number, Role>();

  constructor({ venue, habits, random, timeline }: Production, before: GameState, plan: Plan) {
    [this.venue, this.habits, this.random, this.timeline] = [venue, habits, random, timeline];
    this.hands = new Hands(venue, timeline);
    this.truth = { plan, from: 0, to: 0, calls: [], stray: [], board: [], events: [], before, after: before };
  }

  get state(): GameState {
    return this.truth.after;
  }

  get yardMm(): number {
    return mmPerYard(this.venue.field);
  }

  /** 1 if the team attacks the right on this play, and -1 if the left. */
  toward(team: Team = this.truth.before.possession): number {
    return attacks(this.truth.before, team) === 'right' ? 1 : -1;
  }

  /** The board's x of a yard line, counted from the offense's goal line. */
  xOf(yards: number): number {
    return fromLeft(this.truth.before, yards) * this.yardMm;
  }

  yardsAt({ x }: Point): number {
    return fromLeft(this.truth.before, x / this.yardMm);
  }

  /** GL-7, BASE-25: the place of a base whose figure has the ball. */
  placeOf(base: Outline, team: Team): Place {
    const edges = [0, Math.PI].map((bearing) => this.yardsAt(farthestPoint(base, bearing)));
    const [least, most] = [Math.min(...edges), Math.max(...edges)];
    const forward = team === this.truth.before.possession ? most : least;
    const spot = this.state.settings.spot === 'base-centre' ? this.yardsAt(base.centre) : forward;
    const stripe = this.venue.field.stripeMm / 2 / this.yardMm;
    if (least > 100 + stripe) return inEndZone('far', spot - 100);
    if (most < -stripe) return inEndZone('own', -spot);
    return most >= 100 - stripe ? onStripe('far') : least <= stripe ? onStripe('own') : inField(spot);
  }

  teamOf(id: number): Team {
    return this.venue.cast[id]!.team!;
  }

  placing(id: number): Placing {
    return this.timeline.things[id]!.last;
  }

  outline(id: number, placing = this.placing(id)): Outline {
    return outlineOf(this.venue.cast[id]!, placing);
  }

  /** Everything that is inside the walls. */
  onBoard(): number[] {
    return [...this.venue.cast.keys()].filter((id) => fromWalls(this.venue.field, this.outline(id)) > -5);
  }

  playing(...roles: Role[]): number[] {
    return [...this.roles].filter(([, role]) => roles.includes(role)).map(([id]) => id);
  }

  pause(share = 1): void {
    this.hands.finish();
    this.timeline.time += share * this.habits.pauseSeconds * this.random.between(0.7, 1.4);
  }

  /** Plays a run of the board that has been worked out. */
  run(board: Board, ids: readonly number[]): void {
    const figures = [...this.roles].map(([id, role]) => ({
      team: this.teamOf(id),
      role,
      ...toYards(this.venue.field, this.placing(id).centre),
    }));
    this.timeline.run(board, ids);
    this.truth.board.push({ ...this.timeline.runs.at(-1)!, figures });
  }

  tell(event: GameEvent): void {
    const outcome = apply(this.state, event);
    if (!outcome.ok) throw new Error(`The rules refuse a staged ${event.type}: ${outcome.reason}`);
    this.truth.events.push(event);
    this.truth.after = outcome.state;
  }
}
