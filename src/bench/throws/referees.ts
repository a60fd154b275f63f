// Two ways to rule on a trial: from what a good vision would report, and from its video.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadTable, saveTable } from '../../calibration/table-file.ts';
import type { YardPoint } from '../../calibration/units.ts';
import { Random } from '../../maths/random.ts';
import type { Call } from '../../officiating/call.ts';
import type { Figure } from '../../officiating/figure.ts';
import { judgePass } from '../../officiating/pass/judge.ts';
import { callIn, type Report } from '../../officiating/report.ts';
import { ruleLonePlay } from '../../referee/lone-play.ts';
import { Refusal } from '../../refusal.ts';
import { attacks, fromLeft } from '../../rules/index.ts';
import { outlineOf } from '../../simulator/cast.ts';
import { FAULTS, USUAL_CAMERA } from '../../simulator/film/faults.ts';
import { Film } from '../../simulator/film/film.ts';
import { sight } from '../../simulator/observe/sighting.ts';
import { writeClip } from '../../video/clips/write-clip.ts';
import { openVideo } from '../../video/files/open-video.ts';
import type { Trial } from './trials.ts';

/** The parts of a call that are scored. */
export interface Ruled {
  readonly call: string;
  readonly at?: YardPoint | null;
  readonly margin?: { readonly of: string; readonly mm: number; readonly bandMm: number } | null;
}

/** What was made of the run before the throw, in which no defender came within 4 mm of the passer. */
export interface Snap {
  readonly whistled: boolean;
  readonly down?: 'ruled' | 'asked';
}

function snapIn(reports: readonly Report[], { from, launch }: Trial): Snap {
  const run = reports.map(callIn).find((call) => call?.play === 'run');
  const whistled = reports.some(({ kind, time }) => kind === 'whistle' && time < launch - from);
  return { whistled, down: run && (run.doubt ? 'asked' : 'ruled') };
}

const ruled = (call: Call): Ruled => ({ ...call, margin: call.evidence.margin });

const BASE_ERROR_MM = 0.5;

/** The camera's faults play no part in this. */
export function ruleOnSighting({ venue, timeline, state, roles, launch, seed }: Trial): Ruled[] {
  const random = new Random(seed);
  const tableau = timeline.at(launch);
  const figures = [...roles].map(([id, role]): Figure => {
    const base = outlineOf(venue.cast[id]!, tableau.things[id]!);
    const off = (mm: number): number => mm + random.normal(BASE_ERROR_MM);
    return {
      ...base,
      centre: { x: off(base.centre.x), y: off(base.centre.y) },
      errorMm: BASE_ERROR_MM,
      id,
      side: role === 'defender' ? 'defense' : 'offense',
      role: role === 'defender' || role === 'lineman' ? role : 'skill',
      sure: true,
      hidden: false,
    };
  });
  const sighting = sight(venue, tableau, timeline.launches.at(-1)!, random, 1);
  const call = judgePass(sighting, { table: venue, figures, state });
  return call ? [ruled(call)] : [];
}

/** Rules on the play's clip in `folder` as `refn rule` does, with the true calibration. */
export async function ruleOnVideo(trial: Trial, folder: string): Promise<{ calls: Ruled[]; snap?: Snap }> {
  const { state, seed } = trial;
  const [clip, calibration] = [join(folder, `${seed}.mp4`), join(folder, `${seed}.json`)];
  if (!existsSync(clip)) await filmTo(clip, calibration, trial);
  const play = { play: 'pass', line: fromLeft(state, state.ballOn), toward: attacks(state) } as const;
  try {
    const { calls, reports } = await ruleLonePlay(await loadTable(calibration), openVideo(clip, { lends: true }), play);
    return { calls: calls.map(({ call }) => ruled(call)), snap: snapIn(reports, trial) };
  } catch (error) {
    // A clip that refn refuses is a throw that got no call.
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    return { calls: [] };
  }
}

async function filmTo(clip: string, calibration: string, { venue, timeline, from, fault }: Trial): Promise<void> {
  const film = new Film(venue);
  const faults = { ...USUAL_CAMERA, ...(fault !== 'none' && FAULTS[fault]) };
  await saveTable(calibration, film.table);
  await writeClip(clip, film.frames(timeline, { from, faults }), 'viewing');
}
