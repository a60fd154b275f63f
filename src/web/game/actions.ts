import type { TableOptions } from '../../game/log-format.ts';
import type { Tap } from '../../officiating/tap.ts';
import type { GameEvent } from '../../rules/index.ts';
import type { CallView, GameView } from '../../server/live/messages.ts';
import { api } from '../api.ts';

/** What a screen can do to the game it is showing. The result comes back over the socket, to every screen alike. */
export function actionsOn({ id, revision }: GameView) {
  const params = { id };
  const of = (call: CallView) => ({ id, entry: call.id });
  const answer = (call: CallView, answer: number | GameEvent[]) =>
    api('POST /api/games/:id/entries/:entry/answer', { params: of(call), body: { answer } });
  return {
    answer,
    postpone: (call: CallView) => api('POST /api/games/:id/entries/:entry/postpone', { params: of(call) }),
    enter: (...events: GameEvent[]) => api('POST /api/games/:id/enter', { params, body: { events, revision } }),
    correct: (call: CallView, events: GameEvent[]) =>
      call.question
        ? answer(call, events)
        : api('POST /api/games/:id/entries/:entry/overrule', { params: of(call), body: { events, revision } }),
    undo: () => api('POST /api/games/:id/undo', { params, body: { revision } }),
    redo: () => api('POST /api/games/:id/redo', { params, body: { revision } }),
    switchBoard: (on: boolean) => api('POST /api/games/:id/board', { params, body: { on } }),
    holdBoard: () => api('POST /api/games/:id/board/hold', { params }),
    timeSnapRun: () => api('POST /api/games/:id/snap-run', { params }),
    resume: () => api('POST /api/games/:id/resume', { params }),
    watch: (body: Omit<TableOptions, 'isRefereeOff'> & { on?: boolean }) =>
      api('POST /api/games/:id/watch', { params, body }),
    tell: (tap: Exclude<Tap, { setKey: boolean }> | { figure: number; number: string | null }) =>
      api('POST /api/games/:id/tell', { params, body: tap }),
  };
}
