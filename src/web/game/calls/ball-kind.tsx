import { awaited } from '../../../rules/index.ts';
import type { CallView, GameView, WatchView } from '../../../server/live/messages.ts';
import { Button } from '../../design/button.tsx';
import { actionsOn } from '../actions.ts';

const KINDS = { pass: 'pass', punt: 'punt', 'field-goal': 'field goal' } as const;
/** The referee can rule on a play again until the teams line up for the next. */
const STILL_OPEN: readonly WatchView['phase'][] = ['board-off', 'before-return', 'dead-ball'];

type Kind = keyof typeof KINDS;

/** What the camera took a ball for, if that was its own guess: the first of a down on which nobody declared a kick. */
function guessedKind({ by, before, events, camera }: CallView): Kind | undefined {
  const isUndeclared =
    events.some(({ type }) => type === 'declare') || (!before.declared && awaited(before) === 'snap');
  const result = events.at(-1);
  if (by !== 'camera' || !camera || before.next !== 'down' || !isUndeclared) return undefined;
  if (result?.type === 'throw') return 'pass';
  return result?.type === 'kick' && result.kind in KINDS ? (result.kind as Kind) : undefined;
}

/** Has the referee rule again on the ball that it saw, as a kick that nobody declared or as a pass after all. */
export function BallKind({ game, watch, call }: { game: GameView; watch?: WatchView; call: CallView }) {
  const guessed = game.mode === 'camera' && STILL_OPEN.includes(watch?.phase) && guessedKind(call);
  if (!guessed) return null;
  return (
    <div class="choice ball-kind">
      {(Object.keys(KINDS) as Kind[])
        .filter((kind) => kind !== guessed)
        .map((ball) => (
          <Button key={ball} tone="quiet" onClick={() => actionsOn(game).tell({ ball })}>
            It was a {KINDS[ball]}
          </Button>
        ))}
    </div>
  );
}
