import { stateWithin } from '../../game/entries.ts';
import type { Game } from '../../game/game.ts';
import type { Entry, Play } from '../../game/play.ts';
import type { GameEvent } from '../../rules/index.ts';
import { applyAll } from '../../rules/sequence.ts';
import type { CallView, GameView, Ticking } from './messages.ts';

/** Older calls are reached from the review. */
const RECENT_CALLS = 20;

const isCall = ({ rulings, call, question, overruled }: Entry): boolean =>
  Boolean(call || question || overruled) || rulings.length > 0;

/** What an entry, or its question, says of the play before the result: the board's seconds, or that it was a punt. */
function leadIn({ events, question }: Entry): GameEvent[] {
  const all = events.length > 0 ? events : (question?.answers[0]?.events ?? []);
  const result = all.findIndex(({ type }) => !['board', 'declare', 'spot'].includes(type));
  return all.slice(0, Math.max(0, result));
}

/** A correction changes the result, and keeps what led up to it. */
export const withLeadIn = (entry: Entry, events: readonly GameEvent[]): readonly GameEvent[] =>
  events.length === 0 || events[0]?.type === 'board' ? events : [...leadIn(entry), ...events];

function callView(play: Play, entry: Entry): CallView {
  const { id, by, events, rulings, setAside, call, question } = entry;
  const start = stateWithin(play, id);
  const led = applyAll(start, leadIn(entry));
  return {
    ...{ id, by, rulings, setAside, play: play.id, before: led.ok ? led.state : start },
    events: events.length > 0 ? events : (question?.answers[0]?.events ?? []),
    camera: call && { doubt: call.doubt, seen: call.seen, at: call.at, time: call.time },
    question: question?.open ? { ...question, answers: question.answers.map(({ label }) => label) } : undefined,
    isOverruled: entry.overruled !== undefined,
  };
}

export function gameView(game: Game, ticking?: Ticking): GameView {
  const { id, revision, state, canUndo, canRedo, setup } = game;
  const calls = game.plays
    .flatMap((play) => play.entries.filter(isCall).map((entry) => ({ play, entry })))
    .slice(-RECENT_CALLS)
    .map(({ play, entry }) => callView(play, entry))
    .reverse();
  const isBoardTimed = game.plays.at(-1)?.entries.at(-1)?.events.at(-1)?.type === 'board';
  const { teams, mode, table } = setup;
  return {
    id,
    revision,
    teams,
    mode,
    table,
    state,
    ticking,
    isBoardTimed,
    calls,
    canUndo,
    canRedo,
    misfits: game.misfits.length,
  };
}

/** What is said aloud for an entry. */
export function announcement({ rulings, question, call }: Entry): string {
  if (question?.open && !question.assumed) return question.text;
  return [call?.doubt && !question ? 'In doubt.' : '', ...rulings.map(({ text }) => text)].join(' ').trim();
}
