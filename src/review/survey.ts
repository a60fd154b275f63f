// What has to be known before a recording can be ruled, found from its own frames: the table, and how the game stands.
import { calibrateInPlay } from '../calibration/in-play.ts';
import type { Measurements } from '../calibration/measurements.ts';
import { register } from '../calibration/register.ts';
import type { Table } from '../calibration/table.ts';
import { mmPerYard, type Pixel } from '../calibration/units.ts';
import { clamp, maxBy } from '../maths/statistics.ts';
import { Refusal } from '../refusal.ts';
import type { Direction, Settings, Situation } from '../rules/index.ts';

import type { Frame } from '../video/frame.ts';
import { Lineup } from '../vision/bases/lineup.ts';
import type { Reel } from './reel.ts';

/** Enough moments for most of the board to be uncovered in some of them. */
const CALIBRATION_FRAMES = 15;
/** The first formation is looked for this often, and for this long. */
const FORMATION = { everySeconds: 2, withinSeconds: 60 };

/** Corners given by a person, and the frame that they were given on. */
export interface Corners {
  readonly frame: number;
  readonly pixels: readonly Pixel[];
}

async function frameOf(reel: Reel, index: number): Promise<Frame> {
  for await (const frame of reel.frames(index, index)) return frame;
  throw new Refusal(`There is no frame ${index} in this recording.`);
}

export async function findTable(
  reel: Reel,
  measured?: Measurements,
  corners?: Corners,
): Promise<{ table: Table; warnings: readonly string[] }> {
  const { first, last } = reel.facts;
  const spread = Array.from({ length: CALIBRATION_FRAMES }, (_, at) =>
    Math.round(first + ((last - first) * at) / (CALIBRATION_FRAMES - 1)),
  );
  const frames: Frame[] = [];
  for (const index of new Set([corners?.frame ?? first, ...spread])) frames.push(await frameOf(reel, index));
  const alike = frames.filter(({ width, height }) => width === frames[0]!.width && height === frames[0]!.height);
  const { table, warnings } = calibrateInPlay(alike, measured, corners?.pixels);
  return { table, warnings };
}

/** Reads the first formation. The picture cannot tell the score, the down or which team is at home. */
export async function guessStart(reel: Reel, table: Table, settings: Settings): Promise<Situation> {
  const { first, last, fps } = reel.facts;
  const end = Math.min(last, first + FORMATION.withinSeconds * fps);
  for (let index = first; index <= end; index += Math.ceil(FORMATION.everySeconds * fps)) {
    const frame = await frameOf(reel, index);
    const seen = await situationIn(frame, table, settings).catch((error) => {
      // A title card, or a hand over the lens.
      if (!(error instanceof Refusal)) throw error;
    });
    if (seen) return seen;
  }
  return { next: 'kickoff', possession: 'home', homeAttacks: 'right' };
}

async function situationIn(frame: Frame, table: Table, settings: Settings): Promise<Situation | undefined> {
  const registered = register(table, frame);
  const readings = [];
  for (const toward of ['right', 'left'] satisfies Direction[]) {
    const { figuresPerSide, linemen } = settings;
    const { formation, figures } = await Lineup.read(registered, frame, {
      toward,
      formation: 'scrimmage',
      figuresPerSide,
      linemen,
    });
    const fromLeft = formation.lineMm / mmPerYard(table.field);
    const ballOn = clamp(Math.round(toward === 'right' ? fromLeft : 100 - fromLeft), 1, 99);
    const onLine = figures.filter(
      ({ side, centre, lengthMm }) => side === 'offense' && Math.abs(centre.x - formation.lineMm) < lengthMm,
    );
    if (formation.isSet) readings.push({ toward, ballOn, onLine: onLine.length, looksLike: formation.looksLike });
  }
  const kickoff = readings.some(({ looksLike }) => looksLike === 'kickoff');
  // KO-2: both rows stand in the receivers' half. At a down, the offense has more men on the line than the defense.
  const best = maxBy(readings, ({ ballOn, onLine }) => (kickoff ? ballOn : onLine));
  if (!best) return undefined;
  const sides = { possession: 'home', homeAttacks: best.toward } as const;
  return kickoff ? { ...sides, next: 'kickoff' } : { ...sides, next: 'down', ballOn: best.ballOn };
}
