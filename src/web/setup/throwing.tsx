import { Check, Target } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { TestThrow } from '../../server/setup/test-throws.ts';
import type { Tally } from '../../vision/rig/verdict.ts';
import { Button } from '../design/button.tsx';
import { Counter } from '../design/counter.tsx';

const ASKED_FOR = 5;
const MOST_THROWS = 99;
const OUTCOMES: Readonly<Record<TestThrow['outcome'], string>> = {
  hit: 'Clear hit',
  'hit-only': 'Hit, may have bounced',
  miss: 'Clear miss',
  doubt: 'In doubt',
};

function tallyOf(throws: readonly TestThrow[], made: number): Tally {
  const count = (...outcomes: TestThrow['outcome'][]): number =>
    throws.filter(({ outcome }) => outcomes.includes(outcome)).length;
  return {
    made,
    found: throws.length,
    atFigures: count('hit', 'hit-only', 'doubt'),
    catches: count('hit', 'hit-only'),
    interceptions: count('hit'),
  };
}

interface Props {
  /** Those found in this round. */
  readonly throws: readonly TestThrow[];
  readonly isThrowing: boolean;
  readonly canStart: boolean;
  readonly onStart: () => void;
  readonly onDone: (tally: Tally) => void;
}

/** A round of test throws. The thrower counts them, so that one that is never found counts against the rig. */
export function Throwing({ throws, isThrowing, canStart, onStart, onDone }: Props) {
  const [counted, setCounted] = useState(ASKED_FOR);
  const made = Math.max(counted, throws.length);
  return (
    <div class="stack readings">
      <p class="muted">
        Stand a few figures on the field, and throw at them {ASKED_FOR} times. Each is judged as a defender, the hardest
        call.
      </p>
      {isThrowing ? (
        <>
          <p role="status">Watching for throws. Found so far: {throws.length}.</p>
          <Counter label="Throws you made" value={made} range={[throws.length, MOST_THROWS]} onChange={setCounted} />
          <Button tone="primary" icon={Check} onClick={() => onDone(tallyOf(throws, made))}>
            Done throwing
          </Button>
        </>
      ) : (
        <Button icon={Target} disabled={!canStart} onClick={onStart}>
          Try some throws
        </Button>
      )}
      <ol>
        {throws.map(({ outcome, seen, frames }, i) => (
          <li key={i}>
            <span class="tag">{OUTCOMES[outcome]}</span> {seen}. <span class="muted">Seen in {frames} frames.</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
