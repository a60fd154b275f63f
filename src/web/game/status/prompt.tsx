import { useMemo, useRef, useState } from 'preact/hooks';
import { awaited, describeState, type GameState, prompts } from '../../../rules/index.ts';
import type { GameView, WatchView } from '../../../server/live/messages.ts';
import { RuleTag } from '../calls/rule-tag.tsx';
import { isRefereed, type Live, setUpSecondsLeft, useCues } from '../live.ts';
import { useCountdown } from './countdown.ts';
import './prompt.css';

/** How long "switch the board off" stays after a snap run or a whistle. */
const SWITCH_OFF_SECONDS = 4;
const HOW_TO_GO_ON = 'Enter how it ended, below, or check it in the replay. Or just line up for the next play.';
const AFTER_A_RUN =
  'Did someone else have the ball? Tap him before the figures are moved, and the play is ruled again.';

function waitingFor(state: GameState, watch: WatchView | undefined, isWhistled: boolean): string {
  const due = awaited(state);
  if (watch?.status === 'starting') return 'The referee is getting ready';
  if (isWhistled) return 'Dead ball: switch the board off';
  if (watch?.phase === 'board-on' && due !== 'table') return 'The ball is in play';
  if (due === 'run-after-catch') return 'Waiting for the run after the catch';
  if (due === 'return') return 'Waiting for the return';
  if (!watch?.phase || due === 'table' || due === 'nothing') return describeState(state);
  if (watch.phase === 'dead-ball') return 'Dead ball: line up again';
  if (watch.phase === 'set-up' && !state.play)
    return watch.usesSetKey ? 'Line up, then press Set' : 'Waiting for the teams to line up';
  if (watch.phase === 'set') return due === 'kickoff' ? 'Set: waiting for the kick' : 'Set: waiting for the snap';
  return due === 'kickoff' || due === 'another-field-goal' || state.declared
    ? 'Waiting for the kick'
    : 'Waiting for the throw';
}

/** PUNT-3, FG-13: the seconds left in the snap run before a kick. */
function useSnapRun(live: Live): number | undefined {
  const [endMs, setEnd] = useState<number>();
  useCues(live, (cue) => {
    if (cue.kind === 'snap-run') setEnd(performance.now() + 1000 * (cue.seconds - cue.agoSeconds));
  });
  return useCountdown(endMs, SWITCH_OFF_SECONDS);
}

/** True for a few seconds after the ball becomes dead with the board on: in a run, or by a foul at the snap. */
function useWhistled(phase: WatchView['phase'], { calls: [latest] }: GameView): boolean {
  const last = useRef<{ phase: typeof phase; before?: typeof phase; sinceMs?: number }>({ phase });
  if (phase !== last.current.phase) last.current = { phase, before: last.current.phase, sinceMs: performance.now() };
  const { before, sinceMs } = last.current;
  const wasBoardOn = before === 'board-on' || (before === 'set' && latest?.events.at(-1)?.type === 'foul');
  return useCountdown(phase === 'dead-ball' && wasBoardOn ? sinceMs : undefined, SWITCH_OFF_SECONDS) !== undefined;
}

function SetUpTimer({ secondsLeft }: { secondsLeft: number }) {
  const endMs = useMemo(() => performance.now() + 1000 * secondsLeft, [secondsLeft]);
  const left = Math.ceil(useCountdown(endMs, 0) ?? 0);
  return (
    <output class={left > 0 ? undefined : 'over'} aria-label="Time to set up" aria-live="off">
      {left > 0 ? `${left} s` : 'Time'}
    </output>
  );
}

/** What the referee is doing, and what the players are to do. */
export function Prompt({ live, game }: { live: Live; game: GameView }) {
  const { state } = game;
  const watch = isRefereed(live) ? live.watch : undefined;
  const phase = watch?.phase;
  const snapRunLeft = useSnapRun(live);
  // The rules hear of a play only with its first call, and until then would still be setting it up.
  const isUnderWay = phase === 'board-on' || (phase === 'board-off' && awaited(state) === 'snap' && !state.declared);
  const isWhistled = useWhistled(phase, game);
  const isLost = live.watch?.phase === 'lost';
  const [latest] = game.calls;
  // With the wrong carrier, the referee has either whistled for the wrong tackle, or seen none and expects a pass.
  const isRunCalled = phase === 'dead-ball' && latest?.by === 'camera' && latest.events.at(-1)?.type === 'run';
  const mayRetell = game.mode === 'camera' && (isRunCalled || (isUnderWay && phase === 'board-off'));
  const setUpLeft = setUpSecondsLeft(live);

  const snapRun =
    snapRunLeft !== undefined && (snapRunLeft > 0 ? `Snap run: ${snapRunLeft.toFixed(1)} s` : 'Switch the board off');
  const isUrgent = isLost || (snapRunLeft ?? 1) <= 0 || isWhistled;
  return (
    <section class={isUrgent ? 'prompt urgent' : 'prompt'} aria-label="Next">
      {setUpLeft !== undefined && !snapRun && <SetUpTimer secondsLeft={setUpLeft} />}
      <h2>{isLost ? 'I have lost the play' : snapRun || waitingFor(state, watch, isWhistled)}</h2>
      <p class={isLost ? 'way-on' : undefined}>
        {isLost && HOW_TO_GO_ON}
        {mayRetell && AFTER_A_RUN}
        {(isUnderWay || isLost || mayRetell ? [] : prompts(state)).map(({ text, rules }) => (
          <span key={text}>
            {text} <RuleTag id={rules[0]} />{' '}
          </span>
        ))}
      </p>
    </section>
  );
}
