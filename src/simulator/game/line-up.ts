// Between plays: hands clear the board, move the markers, and stand each team in its formation.

import type { Point, Point3 } from '../../calibration/units.ts';
import { clamp } from '../../maths/statistics.ts';
import { farthestPoint, type Outline } from '../../observations/base.ts';
import { opponent, type Team } from '../../rules/index.ts';
import { CHAIN, MARKER, PASSER, SPARES, SQUADS } from '../cast.ts';
import { fromWalls, isClearOf } from '../physics/board.ts';
import type { Placing } from '../scene/player.ts';
import { ballBench, benchOf } from './bench.ts';
import type { Formation, Sizes, Spot } from './formations.ts';
import { firstOf, type Rehearsal } from './rehearsal.ts';

export function sizesOf({ venue, yardMm }: Rehearsal): Sizes {
  return { yardMm, sideMm: venue.field.widthMm / 2, baseMm: venue.cast[0]!.base };
}

/** The placing nearest to `wanted` that is inside the walls and clear of `others`. */
export function roomFor(
  play: Rehearsal,
  id: number,
  wanted: Placing,
  others: readonly Outline[],
  allows: (outline: Outline) => boolean = () => true,
): Placing {
  const { random, venue } = play;
  let spread = 0;
  return firstOf(300, () => {
    const near = (mm: number): number => mm + random.between(-spread, spread);
    const placing = { centre: { x: near(wanted.centre.x), y: near(wanted.centre.y) }, heading: wanted.heading };
    const outline = play.outline(id, placing);
    spread += 0.5;
    return fromWalls(venue.field, outline) > 1 && allows(outline) && isClearOf(outline, others, 0.8)
      ? placing
      : undefined;
  });
}

export const outlinesBut = (play: Rehearsal, ...ids: number[]): Outline[] =>
  play
    .onBoard()
    .filter((id) => !ids.includes(id))
    .map((id) => play.outline(id));

/** Takes a figure out of play: off the board, or to a clear place by the wall. */
export function liftOff(play: Rehearsal, id: number, hand?: number): void {
  const { venue, random, habits, hands } = play;
  play.roles.delete(id);
  const x = clamp(play.placing(id).centre.x - play.toward() * random.between(60, 160), 0, venue.field.lengthMm);
  const aside = { centre: { x, y: venue.field.walls.top + 13 }, heading: 0 };
  const inside = random.chance(habits.setsAside);
  hands.carry(id, inside ? roomFor(play, id, aside, outlinesBut(play, id)) : benchOf(venue.field, id), hand);
}

/** Where everything is to stand for a play. */
export type LineUp = Map<number, Placing>;

/**
 * Draws where everyone stands about the line `lineMm`, as people would place them by eye, and gives them their roles.
 * `kicker` is where the passer stands, if he is to kick.
 */
export function drawLineUp(play: Rehearsal, formation: Formation, lineMm: number, kicker?: Point): LineUp {
  const { venue, habits, random, state } = play;
  const toward = play.toward();
  const lineUp: LineUp = new Map(markersFor(play, lineMm));
  const taken = [
    ...[...lineUp].map(([id, placing]) => play.outline(id, placing)),
    ...SPARES.map((id) => play.outline(id)),
  ];
  const stand = (id: number, wanted: Placing, allows?: (outline: Outline) => boolean): void => {
    lineUp.set(id, roomFor(play, id, wanted, taken, allows));
    taken.push(play.outline(id, lineUp.get(id)));
  };
  const field = (team: Team, spots: readonly Spot[]): void => {
    const way = play.toward(team);
    const facing = way > 0 ? 0 : Math.PI;
    const slant = state.next !== 'kickoff' && random.chance(habits.angledBlocks) ? random.normal(0.25) : 0;
    const isOnside = (outline: Outline): boolean =>
      state.next === 'kickoff' || way * (farthestPoint(outline, facing).x - lineMm) < -1.5;
    for (const [i, { role, ahead, y }] of spots.entries()) {
      const id = SQUADS[team][i]!;
      const x = clamp(lineMm + toward * ahead, venue.field.walls.left + 17, venue.field.walls.right - 17);
      const centre = { x: x + random.normal(0.6), y: y + random.normal(0.9) };
      const heading = facing + (Math.abs(ahead) < 25 ? slant : 0) + random.normal(0.04);
      stand(id, { centre, heading }, isOnside);
      play.roles.set(id, role);
    }
  };
  play.roles.clear();
  if (kicker) stand(PASSER, { centre: kicker, heading: toward > 0 ? 0 : Math.PI });
  field(state.possession, formation.offense);
  field(opponent(state.possession), formation.defense);
  return lineUp;
}

function markersFor(play: Rehearsal, lineMm: number): [number, Placing][] {
  const { venue, habits, state } = play;
  if (!habits.markers) return [];
  const at = (x: number, y: number): Placing => ({ centre: { x, y }, heading: 0 });
  const [inner, outer] = [venue.field.walls.bottom - 18, venue.field.walls.bottom - 6.5];
  const measuring = state.next === 'down' && state.lineToGain !== 'goal';
  const chain = play.xOf(measuring ? state.lineToGain - 5 : state.next === 'kickoff' ? 10 : 60);
  return [
    [MARKER, at(state.next === 'kickoff' ? play.xOf(state.ballOn) : lineMm, inner)],
    [CHAIN, at(chain, outer)],
  ];
}

/** Hands stand everything as drawn, offense first. `ball` is where the ball waits, if it is on the board. */
export function setUp(play: Rehearsal, lineUp: LineUp, ball?: Point3): void {
  const { venue, habits, random, hands, timeline, state } = play;
  const isDefense = (id: number): boolean => play.roles.get(id) === 'defender';
  const late = random.chance(habits.lateTurn) ? [random.pick([...play.roles.keys()])] : [];
  const stand = (id: number, placing: Placing): void => {
    const { centre, heading } = play.placing(id);
    if (centre.x === placing.centre.x && centre.y === placing.centre.y && heading === placing.heading) return;
    hands.carry(id, late.includes(id) ? { ...placing, heading: placing.heading + random.normal(0.15) } : placing);
  };
  if (timeline.ball.last.y !== ballBench(venue).y) hands.carryBall(ballBench(venue));
  for (const id of play.onBoard()) {
    if (lineUp.has(id) || SPARES.includes(id)) continue;
    hands.carry(id, benchOf(venue.field, id));
  }
  for (const [id, placing] of lineUp) if (!isDefense(id)) stand(id, placing);
  if (state.next !== 'kickoff' || random.chance(0.5)) {
    hands.leave();
    play.pause(0.7);
  }
  for (const [id, placing] of lineUp) if (isDefense(id)) stand(id, placing);
  hands.finish();
  if (ball) hands.carryBall(ball);
  hands.leave();
  for (const id of late) {
    play.pause();
    hands.carry(id, lineUp.get(id)!);
    hands.leave();
  }
  play.truth.from = timeline.time;
  play.pause(1.3);
}

/** Where the teams take the line of scrimmage to be. */
export const lineByEye = (play: Rehearsal): number =>
  play.xOf(play.state.ballOn + clamp(play.random.normal(), -2, 2) * play.habits.byEyeYards);
