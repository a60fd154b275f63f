// What has to be known before a recording can be ruled, found from its own frames: the table, and how the game stands.
import { calibrateInPlay } from '../calibration/in-play.ts';
import type { Measurements } from '../calibration/measurements.ts';
import { register } from '../calibration/register.ts';
import type { Table } from '../calibration/table.ts';
import type { Pixel } from '../calibration/units.ts';
import { isKickoff, isSet, leaningToward, lineOf, readLineUp } from '../officiating/teams/line-up.ts';
import { Refusal } from '../refusal.ts';
import type { Settings, Situation } from '../rules/index.ts';
import type { Frame } from '../video/frame.ts';
import { piecesIn } from '../vision/still-picture.ts';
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
  const { field } = table;
  const lineUp = readLineUp(await piecesIn(frame, register(table, frame)), field, settings);
  if (!isSet(lineUp)) return undefined;
  const toward = leaningToward(lineUp, 'right', field) >= 0 ? 'right' : 'left';
  const sides = { possession: 'home', homeAttacks: toward } as const;
  const ballOn = Math.round(lineOf(lineUp.readings[toward], field));
  return isKickoff(lineUp) ? { ...sides, next: 'kickoff' } : { ...sides, next: 'down', ballOn };
}
