import type { Table } from '../../calibration/table.ts';
import { awaited, type GameState } from '../../rules/index.ts';
import type { Sighting } from '../../vision/ball/sighting.ts';
import type { Figure } from '../../vision/bases/figure.ts';
import type { Call } from '../call.ts';
import { judgeKick } from '../kick/judge.ts';
import { judgePass } from '../pass/judge.ts';

export interface Scene {
  readonly table: Table;
  readonly figures: readonly Figure[];
  readonly state: GameState;
}

/** Whether a ball in the air now would be a throw or a kick, rather than one being fetched or tossed back. */
export const awaitsBall = (state: GameState): boolean =>
  ['snap', 'kickoff', 'another-throw', 'another-field-goal'].includes(awaited(state));

export const awaitsKick = (state: GameState): boolean =>
  state.declared !== null || ['kickoff', 'another-field-goal'].includes(awaited(state));

/** Rules on a ball in the air as the throw or kick that the game awaits. A dropped ball gets no call. */
export function judgeAttempt(sighting: Sighting, scene: Scene): Call | undefined {
  return awaitsKick(scene.state) ? judgeKick(sighting, scene) : judgePass(sighting, scene);
}
