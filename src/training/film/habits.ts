// Four downs with no cut, played as people play: hands set every formation, swap the quarterback for the passer,
// fetch the ball and drop it, and turn figures after a catch. The offense attacks the right.
import { mmPerYard, type Point, type Point3, toYards } from '../../calibration/units.ts';
import { farthestPoint, offsetFrom } from '../../observations/base.ts';
import type { Placing } from '../../simulator/scene/player.ts';
import { Director } from './director.ts';
import { BASE, FIELD } from './studio.ts';

/** Each figure's place, in mm ahead of the line and toward the bottom of the picture. */
const OFFENSE = [
  [-17, -46],
  [-17, -23],
  [-17, 0],
  [-17, 23],
  [-17, 46],
  [-17, -71],
  [-17, 71],
  [-60, 0],
  [-95, -55],
  [-100, 60],
  [-50, 140],
];
const DEFENSE = [
  [20, -58],
  [20, -12],
  [20, 12],
  [20, 58],
  [62, -80],
  [62, -30],
  [62, 40],
  [55, -150],
  [120, 100],
  [150, -70],
  [150, 10],
];
const [QUARTERBACK, FLANKER, RUSHER, SAFETY] = [7, 10, 18, 19];
/** In mm a second. The quarterback barely moves, and the flanker runs free. */
const SPEEDS = [30, 35, 30, 35, 30, 60, 60, 4, 12, 12, 85, 25, 30, 25, 30, 45, 45, 40, 60, 25, 40, 45];
const HANDFUL = 4;
export const OPENING_YARD_LINE = 30;

/** What a fixture says of a call. */
interface Truth {
  readonly play: 'pass' | 'run';
  readonly call: 'incomplete' | 'complete' | 'tackled';
  readonly time?: number;
  readonly at?: Point;
}

function formation(yardLine: number): Placing[] {
  return [...OFFENSE, ...DEFENSE].map(([ahead, y], id) => ({
    centre: { x: yardLine * mmPerYard(FIELD) + ahead!, y: y! },
    heading: id < OFFENSE.length ? 0 : Math.PI,
  }));
}

function lineUp(director: Director, placings: readonly Placing[]): void {
  const byRow = [...placings.entries()].sort(([, a], [, b]) => b.centre.y - a.centre.y);
  for (let first = 0; first < byRow.length; first += HANDFUL)
    director.move(new Map(byRow.slice(first, first + HANDFUL)));
  director.leave();
  director.wait(0.5);
}

const over = (at: Point, z = 45): Point3 => ({ ...at, z });

function tackleOf(director: Director, seconds: number, speeds: readonly number[], carrier: number): Truth {
  const { time, at } = director.run(seconds, speeds, carrier)!;
  director.wait(0.4);
  return { play: 'run', call: 'tackled', time, at: toYards(FIELD, farthestPoint({ ...at, ...BASE }, 0)) };
}

function swapInPasser(director: Director): Point3 {
  const { centre } = director.figures[QUARTERBACK]!;
  director.reach(over(centre));
  director.leave((_, tips) => {
    director.figures[QUARTERBACK] = { centre: tips, heading: 0 };
  });
  director.figures[QUARTERBACK] = undefined;
  const grip = over({ x: centre.x - 26, y: centre.y - 22 }, 30);
  director.reach(grip, (_, tips) => {
    director.passer = { centre: { x: tips.x + 18, y: tips.y + 22 }, heading: 0.7 };
    director.load();
  });
  director.wait(0.5);
  return grip;
}

function fetchAndDrop(director: Director, grip: Point3): void {
  const inFingers = (_: number, tips: Point3): void => {
    director.ball = { at: { x: tips.x + 5, y: tips.y + 8, z: tips.z - 3 } };
  };
  director.reach(over(director.ball!.at, 12));
  director.reach(over({ x: grip.x + 20, y: 130 }, 60), inFingers);
  director.wait(0.2);
  director.fly(over(offsetFrom({ centre: director.ball!.at, heading: 2 }, 12, 0), 3), 0.11);
  director.wait(0.3);
  director.reach(over(director.ball!.at, 12));
  director.reach(grip, inFingers);
  director.load();
  director.wait(0.5);
}

function passPlay(director: Director): Truth[] {
  director.run(1, SPEEDS, QUARTERBACK);
  director.wait(0.3);
  const grip = swapInPasser(director);
  const { centre } = director.figures[FLANKER]!;
  director.fly(over({ x: centre.x - 75, y: centre.y }, 3), 0.14);
  director.wait(0.4);
  fetchAndDrop(director, grip);
  const time = director.fly(over(centre, 20), 0.11);
  director.wait(0.4);
  director.leave((_, tips) => {
    director.passer = { ...director.passer!, centre: { x: tips.x + 18, y: tips.y + 22 } };
  });
  director.passer = undefined;
  director.move(new Map([[FLANKER, { centre, heading: -0.25 }]]));
  const safety = director.figures[SAFETY]!;
  const meeting = offsetFrom(director.figures[FLANKER]!, 38, 0);
  const heading = Math.atan2(meeting.y - safety.centre.y, meeting.x - safety.centre.x);
  director.move(new Map([[SAFETY, { ...safety, heading }]]));
  director.leave();
  director.wait(0.4);
  const run = tackleOf(director, 1.2, SPEEDS.with(FLANKER, 50).with(SAFETY, 50), FLANKER);
  director.ball = undefined;
  return [
    { play: 'pass', call: 'incomplete' },
    { play: 'pass', call: 'complete', time, at: toYards(FIELD, centre) },
    run,
  ];
}

/** A catch and run, a sack, an offside, and a down that is called off; then the teams line up once more. */
export function habits(): { director: Director; calls: Truth[] } {
  const director = new Director(formation(OPENING_YARD_LINE + 9).map((each, id) => ({ ...each, heading: id })));
  director.wait(0.2);
  lineUp(director, formation(OPENING_YARD_LINE));
  const calls = passPlay(director);

  // The left of the line is set wide, and a rusher is aimed through the hole.
  const blitz = formation(calls.at(-1)!.at!.x);
  const quarterback = blitz[QUARTERBACK]!.centre;
  blitz[QUARTERBACK] = { centre: { x: quarterback.x - 15, y: -30 }, heading: 0 };
  blitz[8] = { centre: { x: quarterback.x - 60, y: 20 }, heading: 0 };
  blitz[RUSHER] = { centre: { x: quarterback.x + 82, y: -150 }, heading: 2.29 };
  lineUp(director, blitz);
  calls.push(tackleOf(director, 1.5, SPEEDS.with(RUSHER, 130).with(5, 90), QUARTERBACK));

  const spot = calls.at(-1)!.at!.x;
  const eager = formation(spot);
  eager[RUSHER] = { ...eager[RUSHER]!, centre: { x: spot * mmPerYard(FIELD), y: -150 } };
  lineUp(director, eager);
  director.run(0.6, SPEEDS, QUARTERBACK);

  lineUp(director, formation(spot + 5));
  director.run(0.8, SPEEDS, QUARTERBACK);
  director.wait(0.3);
  lineUp(director, formation(spot + 5));
  return { director, calls };
}
