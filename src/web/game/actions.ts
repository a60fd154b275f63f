import type { Tap } from '../../officiating/referee.ts';
import type { GameEvent } from '../../rules/index.ts';
import type { CallView, GameView } from '../../server/live/messages.ts';
import { api } from '../api.ts';

/** What a screen can do to the game it is showing. The result comes back over the socket, to every screen alike. */
export function actionsOn({ id, revision }: GameView) {
  const params = { id };
  const answer = (call: CallView, answer: number | GameEvent[]) =>
    api('POST /api/games/:id/entries/:entry/answer', { params: { id, entry: call.id }, body: { answer } });
  return {
    answer,
    enter: (...events: GameEvent[]) => api('POST /api/games/:id/enter', { params, body: { events, revision } }),
    correct: (call: CallView, events: GameEvent[]) =>
      call.question
        ? answer(call, events)
        : api('POST /api/games/:id/entries/:entry/overrule', { params: { id, entry: call.id }, body: { events } }),
    undo: () => api('POST /api/games/:id/undo', { params, body: { revision } }),
    redo: () => api('POST /api/games/:id/redo', { params, body: { revision } }),
    switchBoard: (on: boolean) => api('POST /api/games/:id/board', { params, body: { on } }),
    watch: (body: { on?: boolean; usesSetKey?: boolean }) => api('POST /api/games/:id/watch', { params, body }),
    tell: (tap: Exclude<Tap, { setKey: boolean }>) => api('POST /api/games/:id/tell', { params, body: tap }),
  };
}
