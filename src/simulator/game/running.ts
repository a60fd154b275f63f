// Runs of the board: how each figure goes, and what becomes of the one with the ball.
import { distance, toYards } from '../../calibration/units.ts';
import { farthestPoint, type Outline, offsetFrom } from '../../observations/base.ts';
import { carryingTeam, type Place, yardLine } from '../../rules/index.ts';
import { SPARES } from '../cast.ts';
import { areNear, Board, fromWalls, type Gait, isClearOf, TOUCHING_MM } from '../physics/board.ts';
import type { LineUp } from './line-up.ts';
import type { Plan, RunEnd } from './plan.ts';
import { firstOf, type Rehearsal } from './rehearsal.ts';
import type { Role } from './truth.ts';

/** In mm a second. */
const SPEEDS: Record<Role, readonly [number, number]> = {
  lineman: [20, 50],
  receiver: [45, 125],
  quarterback: [6, 18],
  coverage: [40, 110],
  defender: [30, 100],
};
const STILL: Gait = { speed: 0, curve: 0 };
const SHOVE = { locked: 0.02, loose: 0.3 };
const LONGEST_RUN_SECONDS = 7;
/** A gap narrower than this that does not close, or a spot this near a line that matters, is nobody's to call. */
const TOO_CLOSE_MM = 2;

/** A run of the board that has been worked out, but not yet played. */
export interface Run {
  readonly board: Board;
  /** The movers' places in the cast. */
  readonly ids: readonly number[];
}

function gaitOf(play: Rehearsal, id: number, isFree: boolean): Gait {
  const { random, habits } = play;
  const role = play.roles.get(id);
  if (!role || (role === 'defender' && isFree && random.chance(habits.magnets))) return STILL;
  const circles = isFree && role !== 'quarterback' && random.chance(habits.circles);
  return {
    speed: random.between(...SPEEDS[role]),
    curve: circles ? random.pick([-1, 1]) / random.between(15, 35) : random.normal(0.002),
    fallsAt: isFree && role !== 'quarterback' && random.chance(habits.falls) ? random.between(0.3, 2) : undefined,
  };
}

/** Everything that stands at `placings`, about to run. `gaits` holds any that are not left to chance. */
export function startRun(play: Rehearsal, placings: LineUp, gaits: ReadonlyMap<number, Gait> = new Map()): Run {
  const { venue, habits, random } = play;
  const ids = [...placings.keys()];
  const outlines = ids.map((id) => play.outline(id, placings.get(id)));
  const movers = ids.map((id, i) => {
    const isFree = outlines.every((other, j) => j === i || !areNear(other, outlines[i]!, 6));
    return { thing: venue.cast[id]!, from: placings.get(id)!, gait: gaits.get(id) ?? gaitOf(play, id, isFree) };
  });
  const shove = random.chance(habits.lockedLines) ? SHOVE.locked : SHOVE.loose;
  return { board: new Board(venue.field, movers, shove, random), ids };
}

/** A line-up, with the spares that stand about it. */
export const withSpares = (play: Rehearsal, lineUp: LineUp): LineUp =>
  new Map([
    ...lineUp,
    ...play.onBoard().flatMap((id) => (SPARES.includes(id) ? [[id, play.placing(id)] as const] : [])),
  ]);

/** The narrowest gap between the figure `id` and those for whom `counts`. */
const gapTo = ({ board, ids }: Run, id: number, counts: (id: number) => boolean): number =>
  board.gapTo(ids.indexOf(id), (i) => counts(ids[i]!));

/** A snap of `seconds` in which no defender reaches the passer or kicker `id`, if this one turns out so. */
export function protectedSnap(play: Rehearsal, lineUp: LineUp, id: number, seconds: number): Run | undefined {
  const run = startRun(play, withSpares(play, lineUp));
  const isDefender = (other: number): boolean => play.roles.get(other) === 'defender';
  while (run.board.seconds < seconds - 1e-6) {
    run.board.step();
    if (gapTo(run, id, isDefender) < 2 * TOO_CLOSE_MM) return undefined;
  }
  return run;
}

export function playSnap(play: Rehearsal, { board, ids }: Run): void {
  play.run(board, ids);
  play.tell({ type: 'board', seconds: board.seconds });
  play.pause();
}

export interface Carry extends Run {
  readonly call: RunEnd;
  readonly ends: 'tackle' | 'wall' | 'untouched';
  readonly seconds: number;
  /** The carrier, as the play ended. */
  readonly base: Outline;
  readonly to: Place;
  readonly toward: number;
  readonly leftEndZone: boolean;
}

/** Runs the board until the carrier's play is over. It gives nothing for an ending that is off the plan, or unclear. */
export function carry(play: Rehearsal, run: Run, carrier: number, plan: Plan): Carry | undefined {
  const { board, ids } = run;
  const team = play.teamOf(carrier);
  const toward = play.toward(team);
  const isOffense = team === play.truth.before.possession;
  const opposes = (id: number): boolean => play.roles.has(id) && play.teamOf(id) !== team;
  const isBystander = (id: number): boolean => !play.roles.has(id) || !!board.steps.at(-1)![ids.indexOf(id)]!.tilt;
  const start = board.outline(ids.indexOf(carrier));
  let [best, closest, leftEndZone] = [-Infinity, Infinity, false];
  while (board.seconds < LONGEST_RUN_SECONDS) {
    board.step();
    const base = board.outline(ids.indexOf(carrier));
    const [fromOpponent, fromWall] = [gapTo(run, carrier, opposes), fromWalls(play.venue.field, base)];
    const gap = Math.min(fromOpponent, fromWall);
    const to = play.placeOf(base, team);
    best = Math.max(best, toward * base.centre.x);
    closest = Math.min(closest, gap);
    leftEndZone ||= to.zone === 'field';
    const grazed = closest < TOO_CLOSE_MM && gap > closest + 0.3;
    const turnedBack = best - toward * base.centre.x > base.lengthMm / 2;
    if (grazed || turnedBack || gapTo(run, carrier, isBystander) < TOO_CLOSE_MM) return undefined;
    const scored = to.zone === 'end-zone' && (to.goal === 'far') === isOffense;
    if (!scored && gap > TOUCHING_MM / 2) continue;

    const ends = scored ? 'untouched' : fromWall < fromOpponent ? 'wall' : 'tackle';
    const down = to.zone === 'end-zone' ? 'safety' : ends === 'wall' ? 'out-of-bounds' : 'tackled';
    const call = scored ? 'touchdown' : down;
    const from = play.state.play ? yardLine(play.placeOf(start, team)) : play.state.ballOn;
    const gain = (isOffense ? 1 : -1) * (yardLine(to) - from);
    const [least, most] = plan.gains ?? [-Infinity, Infinity];
    const isPlanned = (plan.ends ? call === plan.ends : call !== 'safety') && gain >= least && gain <= most;
    const isClear = scored ? gap > 2 * TOO_CLOSE_MM : isClearSpot(play, base, carrier);
    if (!isPlanned || !isClear || board.seconds < 0.3) return undefined;
    return { ...run, call, ends, seconds: board.seconds, base, to, toward, leftEndZone };
  }
  return undefined;
}

/** Whether a base a little either way would be in the same zone, and on the same side of the line to gain. */
export function isClearSpot(play: Rehearsal, base: Outline, id: number): boolean {
  const { lineToGain } = play.state;
  const [behind, ahead] = [-2, 2].map((share) => {
    const centre = { x: base.centre.x + share * TOO_CLOSE_MM, y: base.centre.y };
    const place = play.placeOf({ ...base, centre }, play.teamOf(id));
    return `${place.zone} ${lineToGain !== 'goal' && yardLine(place) >= lineToGain}`;
  });
  return behind === ahead;
}

/** Plays a carry, with the board running on after it, and tells the rules. */
export function playCarry(
  play: Rehearsal,
  { board, ids, call, ends, seconds, base, to, toward, ...rest }: Carry,
): void {
  const { random, habits, timeline, venue } = play;
  const off = seconds + habits.runOnSeconds * random.between(0.3, 1);
  while (board.seconds < off) board.step();
  const at = toYards(venue.field, farthestPoint(base, toward > 0 ? 0 : Math.PI));
  play.truth.calls.push({ play: 'run', call, time: timeline.time + seconds, at });
  play.run(board, ids);
  const stage = play.state.play?.stage;
  play.tell({ type: 'board', seconds });
  play.tell({
    type: 'run',
    to,
    ends,
    ...(stage?.is === 'return' && stage.sheltered && { leftEndZone: rest.leftEndZone }),
  });
}

/** A heading for the carrier and his gait: mostly an arc that swings out and comes back toward the goal. */
export function carrierGait(play: Rehearsal, id: number, from: Outline, plan: Plan): { heading: number; gait: Gait } {
  const { random, venue } = play;
  const toward = play.toward(play.teamOf(id));
  const toGoMm = Math.max(90, toward > 0 ? venue.field.lengthMm - from.centre.x : from.centre.x);
  const swing = random.between(-1, 1) * (plan.ends === 'out-of-bounds' ? 1.2 : 0.95);
  const curve = (-swing / toGoMm) * (plan.ends === 'touchdown' ? random.between(0.3, 2.6) : random.between(0, 2));
  const speed =
    plan.ends === 'safety' ? 10 : plan.ends === 'touchdown' ? random.between(150, 240) : random.between(70, 180);
  return { heading: (toward > 0 ? 0 : Math.PI) + swing, gait: { speed, curve } };
}

/** Turns a figure where he stands, if he has room to. */
export function turn(play: Rehearsal, placings: LineUp, id: number, heading: number): boolean {
  const turned = { centre: placings.get(id)!.centre, heading };
  const others = [...placings].filter(([other]) => other !== id).map(([other, at]) => play.outline(other, at));
  const outline = play.outline(id, turned);
  const hasRoom =
    !placings.get(id)!.tilt && isClearOf(outline, others, 0.5) && fromWalls(play.venue.field, outline) > 3;
  if (hasRoom) placings.set(id, turned);
  return hasRoom;
}

const PURSUERS = 3;

/** BASE-32: the carrier and three opponents are turned by hand, and the board runs again. */
export function runBack(play: Rehearsal, carrier: number, plan: Plan): void {
  const { random, hands } = play;
  const standing: LineUp = new Map(play.onBoard().map((id) => [id, play.placing(id)]));
  const from = play.outline(carrier);
  const opponents = [...play.roles.keys()]
    .filter((id) => play.teamOf(id) !== carryingTeam(play.state))
    .sort((a, b) => distance(standing.get(a)!.centre, from.centre) - distance(standing.get(b)!.centre, from.centre));
  const { result, placings } = firstOf(60, () => {
    const placings = new Map(standing);
    const { heading, gait } = carrierGait(play, carrier, from, plan);
    turn(play, placings, carrier, heading);
    let turned = 0;
    for (const id of opponents) {
      const { centre } = standing.get(id)!;
      const lead = plan.ends === 'touchdown' ? random.between(-0.5, 0.3) : random.between(0.2, 0.9);
      const meeting = offsetFrom(placings.get(carrier)!, lead * distance(centre, from.centre), 0);
      if (turned < PURSUERS && turn(play, placings, id, Math.atan2(meeting.y - centre.y, meeting.x - centre.x)))
        turned++;
    }
    const result = carry(play, startRun(play, placings, new Map([[carrier, gait]])), carrier, plan);
    return result && { result, placings };
  });
  for (const [id, placing] of placings) if (placing !== standing.get(id)) hands.carry(id, placing);
  hands.leave();
  play.pause();
  playCarry(play, result);
}
