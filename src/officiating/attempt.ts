import { toBoard } from '../calibration/camera.ts';
import type { Rig } from '../calibration/table.ts';
import type { Sighting } from '../observations/sighting.ts';
import { awaited, type GameState } from '../rules/index.ts';
import type { Call } from './call.ts';
import type { Figure } from './figure.ts';
import { judgeKick } from './kick/judge.ts';
import { judgePass } from './pass/judge.ts';
import { remarkOnDepth } from './snap/remarks.ts';

export interface AttemptSetting {
  readonly table: Rig;
  readonly figures: readonly Figure[];
  readonly state: GameState;
}

/** Whether a ball in the air now would be a throw or a kick, rather than one being fetched or tossed back. */
export const awaitsBall = (state: GameState): boolean =>
  ['snap', 'kickoff', 'another-throw', 'another-field-goal'].includes(awaited(state));

export const awaitsKick = (state: GameState): boolean =>
  state.declared !== null || ['kickoff', 'another-field-goal'].includes(awaited(state));

/** Rules on a ball in the air as the throw or kick that the game awaits. A dropped ball gets no call. */
export function judgeAttempt(sighting: Sighting, scene: AttemptSetting): Call | undefined {
  return awaitsKick(scene.state) ? judgeKick(sighting, scene) : judgePass(sighting, scene);
}

/** What is unusual about where a punt or a field goal was kicked from. */
export const remarksOnKick = (
  { play }: Call,
  { launch }: Sighting,
  { table, figures, state }: AttemptSetting,
): string[] =>
  launch && (play === 'punt' || play === 'field-goal')
    ? remarkOnDepth(table.field, state, figures, play, toBoard(table.camera, launch))
    : [];
