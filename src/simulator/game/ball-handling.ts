// The ball in people's hands: loaded, held, let go, fetched, tossed back and dropped.
import type { Point3 } from '../../calibration/units.ts';
import { maxBy, steps } from '../../maths/statistics.ts';
import { offsetFrom } from '../../observations/base.ts';
import { solidsOfArm } from '../arm.ts';
import { PASSER } from '../cast.ts';
import { aimed, type Body, ballAt, bodyOf, type Flight, fly, type Launch } from '../physics/ball.ts';
import { type Placing, place } from '../scene/player.ts';
import { goalPost, walls } from '../scene/props.ts';
import { hides } from '../scene/solid.ts';
import { ARMS, type Arm } from '../timeline.ts';
import type { Venue } from '../venue.ts';
import { ballBench, benchOf } from './bench.ts';
import { Hands } from './hands.ts';
import type { Rehearsal } from './rehearsal.ts';

/** A thing's place in the cast, or a part of the table. */
export type Struck = number | 'wall' | 'frame' | 'support';

const furniture = new WeakMap<Venue, Body<Struck>[]>();

function furnitureOf(venue: Venue): Body<Struck>[] {
  const { field, wall } = venue;
  const bodies = furniture.get(venue) ?? [
    ...walls(field, wall.heightMm, wall.thickMm, wall.colour).map((piece) => bodyOf<Struck>('wall', [piece])),
    ...[-1, 1].flatMap((end) =>
      (['frame', 'support'] as const).map((part) => bodyOf<Struck>(part, goalPost(field, end)[part])),
    ),
  ];
  furniture.set(venue, bodies);
  return bodies;
}

/** Gives a function that flies a ball among everything that now stands on the board, but for the passer. */
export function amongFigures(play: Rehearsal): (launch: Launch) => Flight<Struck> {
  const { venue, random } = play;
  const standing = play.onBoard().filter((id) => id !== PASSER);
  const figures = standing.map((id) => bodyOf<Struck>(id, place(venue.cast[id]!.mould, play.placing(id))));
  const bodies = [...figures, ...furnitureOf(venue)];
  return (launch) => fly(launch, venue.ball, bodies, random, venue.field);
}

export const onPasser = ({ cast }: Venue, passer: Placing): Point3 => ({
  ...offsetFrom(passer, -3, 9),
  z: cast[PASSER]!.heightMm + 3,
});

const TEE_MM = 8;
const GRIP_MM = 16;

export const onTee = ({ cast }: Venue, kicker: Placing): Point3 => ({
  ...offsetFrom(kicker, cast[PASSER]!.base.lengthMm / 2 + 2, 0),
  z: TEE_MM,
});

function gripOn(play: Rehearsal, hand: number): Arm {
  const { centre } = play.placing(PASSER);
  const { bearing } = play.hands.armAt(hand, { ...centre, z: GRIP_MM });
  const edge = offsetFrom({ centre, heading: bearing }, play.venue.cast[PASSER]!.base.lengthMm / 2 + 8, 0);
  return play.hands.armAt(hand, { ...edge, z: GRIP_MM });
}

/** The hand that works the passer is the one that is least in the way of the ball. */
export function workingHand(play: Rehearsal, flight: Flight): number {
  const { seed, camera } = play.venue;
  const way = steps(0, 250, 10).map((ms) => ballAt(flight, ms));
  return maxBy(steps(0, ARMS - 1), (hand) => {
    const arm = gripOn(play, hand);
    const solids = solidsOfArm(seed, hand, arm);
    return -way.filter((at) => hides(solids, camera.position, at)).length - play.toward() * Math.cos(arm.bearing);
  })!;
}

/** Puts the ball at `at`, if it is not there, and takes hold of the passer. */
export function load(play: Rehearsal, at: Point3, hand: number): void {
  const { hands, timeline } = play;
  for (const other of steps(0, ARMS - 1)) if (other !== hand) hands.withdraw(other);
  const { x, y, z } = timeline.ball.last;
  if (x !== at.x || y !== at.y || z !== at.z) hands.carryBall(at, hand);
  hands.reach(hand, gripOn(play, hand).tips);
  play.pause();
}

/** Plays a throw or a kick, and returns the time of its launch. */
export function release(play: Rehearsal, flight: Flight): number {
  const { time } = play.timeline;
  play.timeline.launch(flight, 'steady');
  play.pause(0.8);
  return time;
}

/** By habit, the ball falls off the passer and is put back. */
export function fumbleLoading(play: Rehearsal, hand: number): void {
  const { random, habits, timeline } = play;
  if (!random.chance(habits.dropsBall)) return;
  const from = timeline.ball.last;
  const way = offsetFrom({ ...play.placing(PASSER), centre: { x: 0, y: 0 } }, random.normal(0.08), 0.2);
  play.truth.stray.push({ what: 'fell off the passer', time: timeline.time });
  release(play, amongFigures(play)({ from, velocity: { ...way, z: 0 } }));
  load(play, from, hand);
}

/** By habit, the other player picks the ball up and tosses it back toward the passer. */
export function tossBack(play: Rehearsal): void {
  const { random, habits, timeline, hands, venue } = play;
  if (!random.chance(habits.tossesBack)) return;
  const lying = timeline.ball.last;
  const hand = Hands.from({ x: play.toward(), y: lying.y });
  const { centre } = play.placing(PASSER);
  const target = {
    x: centre.x + random.normal(30),
    y: centre.y + random.pick([-1, 1]) * random.between(50, 110),
    z: 3,
  };
  const along = (share: number, z: number): Point3 => ({
    x: lying.x + share * (target.x - lying.x),
    y: lying.y + share * (target.y - lying.y),
    z,
  });
  const from = along(0.15, random.between(60, 100));
  hands.carryBall(from, hand);
  hands.finish();
  hands.reach(hand, along(0.3, from.z + 25));
  hands.withdraw(hand);
  play.truth.stray.push({ what: 'tossed back', time: timeline.time });
  timeline.launch(amongFigures(play)(aimed(from, target, random.whole(200, 300), venue.ball)), 'sweeping');
  play.pause(0.6);
}

/** Before a run, the passer is taken off, and the ball too unless `mayLeaveBall` and habit leave it. */
export function clearAway(play: Rehearsal, mayLeaveBall: boolean): void {
  const { hands, venue, random, habits } = play;
  hands.carry(PASSER, benchOf(venue.field, PASSER));
  if (!(mayLeaveBall && random.chance(habits.leavesBall))) hands.carryBall(ballBench(venue));
  hands.finish();
}
