import type { Instant } from '../../observations/observation.ts';
import { attacks, type GameState } from '../../rules/index.ts';
import { betweenPlays } from '../../rules/sequence.ts';
import type { Checkpoint } from '../account/bridge.ts';
import { after } from '../account/step.ts';
import { entriesFor } from '../account/step-entries.ts';
import type { Said } from '../report.ts';
import { bridgeOf } from './checkpoint.ts';
import type { SetUp } from './phase.ts';
import { begin, type PlayResult, type RuledPlay } from './ruled.ts';
import type { Surroundings } from './surroundings.ts';

/** A play's clip starts this long before the snap or the kick. */
const LEAD_IN_SECONDS = 1;

/** Brings the game to the teams, and begins a play `at` that instant. `isFollowing`: nothing in the game led there. */
export function openPlay(
  game: GameState,
  phase: SetUp,
  checkpoint: Checkpoint,
  at: Instant,
  around: Surroundings,
): PlayResult & { isFollowing: boolean } {
  const { rig, recent, pieces, enteredUntil } = around;
  const { lineUp } = checkpoint;
  const isEntered = at.time <= enteredUntil;
  const waited = waitedFor(betweenPlays(game), at, around);
  const bridge = isEntered ? { steps: [], state: game, offer: undefined } : bridgeOf(waited.state, phase, checkpoint);
  // At the table the offer was on the screen before the snap. A spot may be left as it is; a possession cannot.
  const isDeclined = around.attended && bridge.offer?.events[0]?.type === 'spot';
  const steps = isDeclined ? bridge.steps.slice(0, -1) : bridge.steps;
  const events = steps.flatMap(({ answer }) => answer.events);
  const state = isDeclined ? after(waited.state, events)! : bridge.state;
  const said: Said[] = [
    ...waited.said,
    ...steps.flatMap((step) => entriesFor(step, { rivals: [], isBorneOut: true, assumed: true })),
    ...(isDeclined ? [{ kind: 'note', text: bridge.offer!.why } as const] : []),
  ];
  const seen = { rig, state, atStart: state, lineUp, toward: attacks(state), episodes: [], told: phase.told };
  const from = recent.find(({ time }) => time >= at.time - LEAD_IN_SECONDS && time <= at.time) ?? at;
  const play: RuledPlay = begin(isEntered ? { ...seen, isOver: true } : { ...seen, atSnap: pieces }, {
    frame: from.frame,
    time: from.time,
  });
  return {
    play: { ...play, resting: pieces },
    said,
    isFollowing: bridge.offer !== undefined && around.kits !== undefined,
  };
}

/** BASE-17: a running clock counts the time between downs. At the table the server keeps it, by the wall clock. */
function waitedFor(state: GameState, until: Instant, around: Surroundings): { state: GameState; said: Said[] } {
  const seconds = Math.min(Math.round(until.time - around.idleSince), state.clock);
  const events = [{ type: 'wait', seconds } as const];
  const waited = !around.attended && state.clockRunning && seconds > 0 ? after(state, events) : undefined;
  return waited ? { state: waited, said: [{ kind: 'events', events }] } : { state, said: [] };
}
