import { Check, Minus, Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { valuesIn } from '../../../rules/choices/choice.ts';
import {
  type Choice,
  cite,
  fill,
  type GameEvent,
  type GameState,
  inField,
  type Place,
  yardLine,
} from '../../../rules/index.ts';
import { applyAll } from '../../../rules/sequence.ts';
import { Button } from '../../design/button.tsx';
import { Counter } from '../../design/counter.tsx';
import type { TeamLooks } from '../../design/team-colours.ts';
import { SpotPicker } from './spot-picker.tsx';

const USUAL_BOARD_SECONDS = 5;

interface Props {
  readonly teams: TeamLooks;
  readonly state: GameState;
  readonly choice: Choice;
  /** Where to start, in place of the choice's own guess. */
  readonly spot?: Place;
  /** The call being corrected. Where it has a value for a blank, the form opens with that. */
  readonly current?: GameEvent;
  /** Nobody timed the board, so its seconds are asked for too and come first among the events. */
  readonly asksSeconds?: boolean;
  readonly onDone: (...events: GameEvent[]) => unknown;
}

const Seconds = ({ label, value, onChange }: { label: string; value: number; onChange: (seconds: number) => void }) => (
  <div class="stepper seconds">
    <Button icon={Minus} label="A second less" shortcut="-" disabled={value < 1} onClick={() => onChange(value - 1)} />
    <output>
      {label} {value} s
    </output>
    <Button icon={Plus} label="A second more" shortcut="+" onClick={() => onChange(value + 1)} />
  </div>
);

/** Asks for what a choice leaves blank, one at a time, and shows the ruling before it is entered. */
export function Blanks({ teams, state, choice, spot, current, asksSeconds, onDone }: Props) {
  const [step, setStep] = useState(0);
  const [seconds, setSeconds] = useState(USUAL_BOARD_SECONDS);
  // With one blank, the spot is that same value, and may have been moved since.
  const own = current && choice.blanks.length > 1 ? valuesIn(choice, current) : [];
  const [values, setValues] = useState(() =>
    choice.blanks.map(
      ({ initial }, index) => own[index] ?? (typeof initial === 'number' ? initial : (spot ?? initial)),
    ),
  );
  const [blank, value] = [choice.blanks[step], values[step]!];
  // A fumble usually stops near where it was lost, so later blanks follow this one.
  const set = (next: Place | number): void =>
    setValues(values.map((old, index) => (index < step || (index > step && own[index]) ? old : next)));
  const events: GameEvent[] = [...(asksSeconds ? [{ type: 'board', seconds } as const] : []), fill(choice, values)];
  const outcome = applyAll(state, events);
  const foreseen = outcome.ok ? outcome.rulings.map(({ text }) => text).join(' ') : cite(outcome.reason, outcome.rules);
  const isLast = step >= choice.blanks.length - 1;

  return (
    <>
      {blank?.kind === 'seconds' && <Seconds label="For" value={value as number} onChange={set} />}
      {blank?.kind === 'yards' && (
        <Counter label={blank.label} value={value as number} range={[1, 99]} onChange={set} />
      )}
      {blank && blank.kind !== 'seconds' && blank.kind !== 'yards' && (
        <>
          <p class="eyebrow">{blank.label} where? Tap the field</p>
          <SpotPicker
            {...{ teams, state }}
            kind={blank.kind}
            place={typeof value === 'number' ? inField(value) : value}
            onChange={(place) => set(blank.kind === 'yard-line' ? yardLine(place) : place)}
          />
        </>
      )}
      {asksSeconds && <Seconds label="The board ran" value={seconds} onChange={setSeconds} />}
      <p class="foreseen">{isLast && foreseen}</p>
      <Button
        tone="primary"
        icon={Check}
        shortcut="Enter"
        disabled={isLast && !outcome.ok}
        onClick={() => (isLast ? onDone(...events) : setStep(step + 1))}
      >
        {isLast ? 'Confirm' : 'Next'}
      </Button>
    </>
  );
}
