import { hasFlight } from '../../evidence/reconstruction.ts';
import { stateWithin } from '../../game/entries.ts';
import type { Game } from '../../game/game.ts';
import type { TableOptions } from '../../game/log-format.ts';
import type { Entry, Play } from '../../game/play.ts';
import { isProvisional } from '../../game/record/flags.ts';
import { awaited, type GameEvent, type Ruling } from '../../rules/index.ts';
import { applyAll } from '../../rules/sequence.ts';
import type { CallView, GameView, Ticking } from './messages.ts';

/** Older calls are reached from the review. */
const RECENT_CALLS = 20;

const isCall = ({ rulings, call, question, overruled }: Entry): boolean =>
  Boolean(call || question || overruled) || rulings.length > 0;

const isRestart = ({ kind }: Ruling): boolean => kind === 'next' || kind === 'timeout';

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
    ...{ id, by, rulings, setAside, play: play.id, number: play.number, before: led.ok ? led.state : start },
    events: events.length > 0 ? events : (question?.answers[0]?.events ?? []),
    camera: call && { doubt: call.doubt, seen: call.seen, at: call.at, time: call.time, hasFlight: hasFlight(call) },
    question: question?.open ? { ...question, answers: question.answers.map(({ label }) => label) } : undefined,
    isOverruled: entry.overruled !== undefined,
  };
}

/** The teams' time runs from the ruling that made a snap or a kickoff due. */
function setUpSecondsLeft({ state, plays }: Game, { setUpSeconds }: TableOptions): number | undefined {
  if (!setUpSeconds || state.play || !['snap', 'kickoff'].includes(awaited(state))) return undefined;
  const ruled = plays.flatMap(({ entries }) => entries).findLast(({ rulings }) => rulings.some(isRestart));
  return ruled && Math.max(0, setUpSeconds - (Date.now() - Date.parse(ruled.at)) / 1000);
}

export function gameView(game: Game, options: TableOptions, ticking?: Ticking): GameView {
  const { id, revision, state, canUndo, canRedo, setup, plays } = game;
  const entries = plays.flatMap((play) => play.entries.map((entry) => ({ play, entry })));
  const latest = (isWanted: (entry: Entry) => boolean): CallView[] =>
    entries
      .filter(({ entry }) => isWanted(entry))
      .slice(-RECENT_CALLS)
      .map(({ play, entry }) => callView(play, entry))
      .reverse();
  const { teams, mode, table, recording } = setup;
  return {
    ...{ id, revision, teams, mode, table, state, options, ticking, canUndo, canRedo },
    isBoardTimed: entries.at(-1)?.entry.events.at(-1)?.type === 'board',
    calls: latest(isCall),
    questions: latest(({ question, setAside }) => question?.open === true && !setAside),
    setUpSecondsLeft: setUpSecondsLeft(game, options),
    isPlayedThrough: recording?.ruled === true,
    misfits: game.misfits.length,
    isProvisional: isProvisional(game),
  };
}

/** What is said aloud for an entry. */
export function announcement({ rulings, question, call }: Entry): string {
  if (question?.open && !question.assumed) return question.text;
  return [call?.doubt && !question ? 'In doubt.' : '', ...rulings.map(({ text }) => text)].join(' ').trim();
}
