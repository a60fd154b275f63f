import { toBoard } from '../../calibration/camera.ts';
import type { Rig } from '../../calibration/table.ts';
import type { Sighting } from '../../observations/sighting.ts';
import { awaited, type GameState } from '../../rules/index.ts';
import type { Answer, Call } from '../call.ts';
import type { Figure } from '../figure.ts';
import { judgeKick } from '../kick/judge.ts';
import { wasKicked } from '../kick/was-kicked.ts';
import { judgePass } from '../pass/judge.ts';
import { remarkOnDepth } from '../snap/remarks.ts';

export interface Scene {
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
export function judgeAttempt(sighting: Sighting, scene: Scene): Call | undefined {
  return awaitsKick(scene.state) ? judgeKick(sighting, scene) : judgePass(sighting, scene);
}

/** From this yard line on, a kick that nobody declared is likelier a field goal than a punt. */
const FIELD_GOAL_RANGE = 60;
const KICK_NAMES = { punt: 'Punt', 'field-goal': 'Field goal' } as const;

/** The time for about one more play, in seconds or in plays. */
const LAST_PLAY = { timed: 15, 'play-count': 1 };

/** From above, a lob looks much like a kick. So one is suspected only when teams do kick: any other must be declared. */
const isKickingDown = ({ down, quarter, clock, settings }: GameState): boolean =>
  down === 4 || (quarter % 2 === 0 && clock <= LAST_PLAY[settings.timing]);

/** The ways to take a ball that left a tee on a down with no kick declared, likeliest first. */
export function undeclaredKick(sighting: Sighting, scene: Scene): { call: Call; answers: Answer[] } | undefined {
  const { state } = scene;
  if (state.next !== 'down' || awaited(state) !== 'snap' || awaitsKick(state)) return undefined;
  if (!isKickingDown(state) || !wasKicked(sighting, scene)) return undefined;
  const judged = (['punt', 'field-goal'] as const).flatMap((kind) => {
    const call = judgeKick(sighting, { ...scene, kind });
    return call ? [{ name: KICK_NAMES[kind], call }] : [];
  });
  if (state.ballOn >= FIELD_GOAL_RANGE || judged.some(({ call }) => call.call === 'good')) judged.reverse();
  const thrown = judgePass(sighting, scene);
  const answers = [...judged, ...(thrown ? [{ name: 'Throw', call: thrown }] : [])].flatMap(({ name, call }) =>
    (call.events.length > 0 ? [{ label: call.seen, events: call.events }] : call.answers).map(({ label, events }) => ({
      label: `${name}. ${label}`,
      events,
    })),
  );
  return judged[0] && { call: judged[0].call, answers };
}

/** What is unusual about where a punt or a field goal was kicked from. */
export const remarksOnKick = ({ play }: Call, { launch }: Sighting, { table, figures, state }: Scene): string[] =>
  launch && (play === 'punt' || play === 'field-goal')
    ? remarkOnDepth(table.field, state, figures, play, toBoard(table.camera, launch))
    : [];
