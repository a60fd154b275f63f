// Plays a situation written in the shorthand through the engine. No rule of the game lives here.

import { apply } from '../apply.ts';
import type { GameEvent } from '../events.ts';
import { final, OVERTIME } from '../period.ts';
import { accept, type Outcome, type Refused, type Ruling, refuse } from '../ruling.ts';
import { applyAll } from '../sequence.ts';
import { attemptsAllowed, attemptsLeft, awaited, type GameState, newGame, toGo } from '../state.ts';
import { firstProblem, type ShorthandEvent, type ShorthandFile, shorthandEvent } from './format.ts';

export type Played =
  | { readonly ok: true; readonly state: GameState; readonly rulings: readonly Ruling[] }
  /** `event` counts from 0, and is null when the start itself is impossible. */
  | (Refused & { readonly event: number | null });

/** A start with attempts used does not say of what, so the next attempt decides. */
function earlierMiss(events: readonly unknown[]): GameEvent {
  const next = events.map((event) => shorthandEvent.safeParse(event).data).find((event) => event?.type !== 'board');
  return next?.type === 'kick' && next.kind === 'field-goal'
    ? { type: 'kick', kind: 'field-goal', path: [] }
    : { type: 'throw', path: [] };
}

function begin({ start: { next, season, attemptsLeft, ...start }, settings, events }: ShorthandFile): Outcome {
  const fresh = newGame({ ...settings, ...(season && { season }) });
  const situation: GameEvent = {
    type: 'situation',
    ...start,
    ...(next === 'overtime-try' && { quarter: OVERTIME }),
    next: next === 'overtime-try' || next === 'final' ? 'try' : next,
    afterSafety: start.ballOn === fresh.settings.safetyKickSpot,
  };
  const miss = earlierMiss(events);
  const allowed = attemptsAllowed(fresh, miss.type === 'kick' ? 'field-goal' : 'pass');
  if (Number(attemptsLeft) > allowed) return refuse(`attemptsLeft can be ${allowed} at most.`, 'PASS-1', 'FG-3');
  const misses = Array.from({ length: allowed - (attemptsLeft ?? allowed) }, () => miss);
  const begun = applyAll(fresh, [situation, ...misses]);
  return begun.ok ? accept(next === 'final' ? final(begun.state).state : begun.state) : begun;
}

/** `snapped`: the board has run for a new play, although the engine has not been told yet. */
function translate(state: GameState, event: ShorthandEvent, snapped: boolean): GameEvent[] {
  switch (event.type) {
    case 'declare':
      return [{ type: 'declare', play: event.choice }];
    case 'foul': {
      const play = state.lastPlay && !snapped ? 'last' : 'this';
      return [
        event.seen === 'offside' ? { type: 'foul', play, offside: event.team } : { type: 'foul', play, noBall: true },
      ];
    }
    case 'toss': {
      const toss: GameEvent = { type: 'toss', winner: event.winner };
      return event.choice ? [toss, { type: 'elect', to: `go-${event.choice}` }] : [toss];
    }
    default:
      return [event];
  }
}

/**
 * The shorthand gives a play's seconds first, but the engine wants them when the clock is running: after the
 * declaration, or after the kick that is then returned.
 */
const tooSoonForSeconds = (state: GameState): boolean =>
  awaited(state) === 'kickoff'
    ? state.declared !== 'onside'
    : state.next === 'last-chance' || (state.next === 'try' && !state.tryValue);

export function playShorthand(file: ShorthandFile): Played {
  const begun = begin(file);
  if (!begun.ok) return { ...begun, event: null };
  let { state } = begun;
  let heldSeconds: number | null = null;
  const rulings: Ruling[] = [];
  for (const [index, written] of file.events.entries()) {
    const { data: event, error } = shorthandEvent.safeParse(written);
    if (!event) return { ...refuse(`That is not an event (${firstProblem(error)}).`), event: index };
    if (event.type === 'board' && tooSoonForSeconds(state)) {
      heldSeconds = (heldSeconds ?? 0) + event.seconds;
      continue;
    }
    const outcome = applyAll(state, translate(state, event, heldSeconds !== null));
    if (!outcome.ok) return { ...outcome, event: index };
    state = outcome.state;
    rulings.push(...outcome.rulings);
    if (heldSeconds !== null && (state.play || event.type === 'declare')) {
      const timed = apply(state, { type: 'board', seconds: heldSeconds });
      if (timed.ok) state = timed.state;
    }
    heldSeconds = null;
  }
  return { ok: true, state, rulings };
}

export interface ShorthandState {
  readonly quarter: number;
  readonly clock: number;
  readonly score: GameState['score'];
  readonly possession: GameState['possession'];
  readonly next: ShorthandFile['start']['next'];
  readonly ballOn: number;
  readonly down?: number;
  readonly toGo?: number;
  readonly attemptsLeft?: number;
}

function nextInShorthand({ next, quarter }: GameState): ShorthandState['next'] {
  if (next !== 'final' && quarter === OVERTIME) return 'overtime-try';
  return next === 'down' || next === 'try' || next === 'final' ? next : 'kickoff';
}

export function inShorthand(state: GameState): ShorthandState {
  const { quarter, clock, score, possession, ballOn, down } = state;
  const left = attemptsLeft(state);
  return {
    quarter,
    clock,
    score,
    possession,
    next: nextInShorthand(state),
    ballOn,
    ...(state.next === 'down' && { down, toGo: toGo(state) }),
    ...(state.next === 'try' && { toGo: toGo(state) }),
    ...(left !== null && { attemptsLeft: left }),
  };
}
