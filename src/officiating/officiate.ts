// The flow of play as one transition function. It sees no pixels, reads no clock, and keeps no game of its own.

import type { Rig } from '../calibration/table.ts';
import type { Point } from '../calibration/units.ts';
import type { GameState } from '../rules/index.ts';
import { boardOff } from './phases/board-off.ts';
import { boardOn } from './phases/board-on.ts';
import { displayOf } from './phases/display.ts';
import type { FlowPhase, Input, PhaseResult } from './phases/phase.ts';
import { following } from './phases/phase.ts';
import { rebased } from './phases/ruled.ts';
import { setUp } from './phases/set-up.ts';
import type { Surroundings } from './phases/surroundings.ts';
import { callIn, type Report, type Said } from './report.ts';
import { NOTHING_TOLD } from './tap.ts';

export type { Input };

/** All that the referee has in mind between two inputs. */
export interface Officiating {
  readonly phase: FlowPhase;
  readonly around: Surroundings;
  /** What the screens were last told, and when they were last shown the figures. */
  readonly shown: { readonly phase: string; readonly game?: GameState; readonly at: number };
}

export interface Opening {
  /** Nobody is there to answer, as in a recording: each question goes on with its likeliest answer. */
  readonly unattended?: boolean;
  /** Where the first play's carrier starts. */
  readonly carrier?: Point;
  /** The game's state is beyond question, and the first figures seen stand for its next play, however they look. */
  readonly asGiven?: boolean;
}

/** Often enough for marks on a live picture to keep up with running figures. */
const FIGURES_SECONDS = 0.1;
/** A kick is ruled on at most this long after it was made. */
const RECENT_SECONDS = 10;
const NOT_SEEN_TO_BEGIN = 'The camera did not see this play begin, so enter the rest of it by hand.';

export function opening(
  { field, camera, equipment }: Rig,
  { unattended = false, carrier, asGiven }: Opening = {},
): Officiating {
  const told = { ...NOTHING_TOLD, carrierAt: carrier, ...(asGiven && { asGiven, set: true }) };
  const around = {
    rig: { field, camera, equipment },
    attended: !unattended,
    needsSetKey: false,
    now: { frame: 0, time: 0 },
  };
  return {
    phase: { is: 'set-up', told },
    around: { ...around, recent: [], pieces: [], props: [], enteredUntil: -Infinity, idleSince: 0 },
    shown: { phase: '', at: -Infinity },
  };
}

/** `game` is the game as the log now has it, with every earlier report recorded and whatever people have changed. */
export function officiate(
  game: GameState,
  before: Officiating,
  input: Input,
): { officiating: Officiating; reports: Report[] } {
  const noticed = notice(before.around, input);
  const turn = transition(game, inStep(game, before.phase), input, noticed);
  const isRunning = turn.phase.is === 'board-on' || (input.kind === 'fault' && input.fault === 'cut');
  const learned = turn.said.map(callIn).findLast((call) => call?.evidence.learned)?.evidence.learned;
  const around = {
    ...noticed,
    rig: learned ? { ...noticed.rig, equipment: learned } : noticed.rig,
    kits: turn.kits ?? noticed.kits,
    idleSince: isRunning ? noticed.now.time : noticed.idleSince,
  };
  const notes = [
    ...(before.shown.phase === '' && game.play ? [NOT_SEEN_TO_BEGIN] : []),
    ...(input.kind === 'fault' && input.cause ? [input.cause] : []),
  ];
  const { shown, said } = show(game, turn, around, before, input);
  const all = [...notes.map((text): Said => ({ kind: 'note', text })), ...turn.said, ...said];
  return {
    officiating: { phase: turn.phase, around, shown },
    reports: all.map((each) => ({ ...around.now, ...each })),
  };
}

function transition(game: GameState, phase: FlowPhase, input: Input, around: Surroundings): PhaseResult {
  const turn = inPhase(game, phase, input, around);
  return turn.passOn ? following(turn.said, transition(turn.passOn, turn.phase, input, around)) : turn;
}

function inPhase(game: GameState, phase: FlowPhase, input: Input, around: Surroundings): PhaseResult {
  switch (phase.is) {
    case 'set-up':
      return setUp(game, phase, input, around);
    case 'board-on':
      return boardOn(game, phase, input, around);
    case 'board-off':
      return boardOff(game, phase, input, around);
  }
}

const inStep = (game: GameState, phase: FlowPhase): FlowPhase =>
  phase.is === 'set-up'
    ? { ...phase, last: phase.last && rebased(game, phase.last) }
    : { ...phase, play: rebased(game, phase.play) };

function notice(around: Surroundings, input: Input): Surroundings {
  if (input.kind === 'tap') {
    const { tap } = input;
    if ('setKey' in tap) return { ...around, needsSetKey: tap.setKey };
    if ('enteredUntil' in tap) return { ...around, enteredUntil: tap.enteredUntil };
    const { kits } = around;
    return 'swapTeams' in tap && kits ? { ...around, kits: { home: kits.away, away: kits.home } } : around;
  }
  // A ball is observed from its launch, though not until it has stopped.
  const { frame, time } = ('sighting' in input && input.sighting.streaks.at(-1)) || input;
  const now = time >= around.now.time ? { frame, time } : around.now;
  const isCut = input.kind === 'fault' && input.fault === 'cut';
  const isNewest = now.time > (around.recent.at(-1)?.time ?? -Infinity) && input.kind !== 'motion';
  const recent = isCut
    ? [now]
    : isNewest
      ? [...around.recent.filter(({ time }) => now.time - time < RECENT_SECONDS), now]
      : around.recent;
  const rig = input.kind === 'view' ? { ...around.rig, field: input.field, camera: input.camera } : around.rig;
  const isPictureBad = around.isPictureBad || (input.kind === 'fault' && input.fault === 'bad-picture');
  return {
    ...around,
    now,
    recent,
    rig,
    isPictureBad,
    pieces: input.kind === 'figures' ? input.pieces : isCut ? [] : around.pieces,
    props: input.kind === 'figures' ? input.props : around.props,
  };
}

/** Tells the screens of whatever has changed. */
function show(
  logged: GameState,
  { phase, said }: PhaseResult,
  around: Surroundings,
  { shown, phase: before }: Officiating,
  { kind }: Input,
): { shown: Officiating['shown']; said: Said[] } {
  const { time } = around.now;
  const isNews = said.length > 0 || logged !== shown.game || phase.is !== before.is;
  const isDue = kind === 'motion' ? time - shown.at >= FIGURES_SECONDS : kind !== 'progress' && kind !== 'hands';
  if (!isNews && !isDue) return { shown, said: [] };
  const play = phase.is === 'set-up' ? phase.last : phase.play;
  const { phase: name, offer, ...figures } = displayOf(said.length > 0 && play ? play.expected : logged, phase, around);
  const words = `${name} ${offer?.why}`;
  return {
    shown: { phase: words, game: logged, at: time },
    said: [
      ...(words === shown.phase ? [] : [{ kind: 'phase', phase: name, ...(offer && { offer }) } as const]),
      { kind: 'figures', ...figures, camera: around.rig.camera },
    ],
  };
}
