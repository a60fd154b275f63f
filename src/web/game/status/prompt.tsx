import { useRef } from 'preact/hooks';
import { awaited, describeState, type GameState, prompts } from '../../../rules/index.ts';
import type { WatchView } from '../../../server/live/messages.ts';
import { RuleTag } from '../calls/rule-tag.tsx';
import './prompt.css';

function waitingFor(state: GameState, watch: WatchView | undefined, wasBoardOn: boolean): string {
  const due = awaited(state);
  if (watch?.status === 'starting') return 'The referee is getting ready';
  if (watch?.phase === 'dead-ball' && wasBoardOn) return 'Dead ball: switch the board off';
  if (!watch?.phase || due === 'table' || due === 'nothing') return describeState(state);
  if (watch.phase === 'dead-ball') return 'Dead ball: line up again';
  if (watch.phase === 'board-on') return 'The ball is in play';
  if (due === 'run-after-catch') return 'Waiting for the run after the catch';
  if (due === 'return') return 'Waiting for the return';
  if (watch.phase === 'set-up' && !state.play)
    return watch.usesSetKey ? 'Line up, then press Set' : 'Waiting for the teams to line up';
  if (watch.phase === 'set') return due === 'kickoff' ? 'Set: waiting for the kick' : 'Set: waiting for the snap';
  return due === 'kickoff' || due === 'another-field-goal' || state.declared
    ? 'Waiting for the kick'
    : 'Waiting for the throw';
}

/** What the referee is waiting for, how to set it up, and its remarks. */
export function Prompt({ state, watch }: { state: GameState; watch?: WatchView }) {
  // The rules hear of a play only with its first call, and until then would still be setting it up.
  const isUnderWay =
    watch?.phase === 'board-on' || (watch?.phase === 'board-off' && awaited(state) === 'snap' && !state.declared);
  const wasBoardOn = useRef(false);
  if (watch?.phase !== 'dead-ball') wasBoardOn.current = watch?.phase === 'board-on';
  return (
    <section
      class={watch?.phase === 'dead-ball' && wasBoardOn.current ? 'prompt whistled' : 'prompt'}
      aria-label="Next"
    >
      <h2>{waitingFor(state, watch, wasBoardOn.current)}</h2>
      <p>
        {(isUnderWay ? [] : prompts(state)).map(({ text, rules }) => (
          <span key={text}>
            {text} <RuleTag id={rules[0]} />{' '}
          </span>
        ))}
      </p>
    </section>
  );
}
