import { Check, Minus, Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import {
  apply,
  type Choice,
  cite,
  fill,
  type GameEvent,
  type GameState,
  inField,
  type Place,
  yardLine,
} from '../../rules/index.ts';
import { Button } from '../design/button.tsx';
import type { TeamLooks } from '../design/team-colours.ts';
import { SpotPicker } from './spot-picker.tsx';

interface Props {
  readonly teams: TeamLooks;
  readonly state: GameState;
  readonly choice: Choice;
  /** Where to start, in place of the choice's own guess. */
  readonly spot?: Place;
  readonly onDone: (event: GameEvent) => unknown;
}

const Seconds = ({ value, onChange }: { value: number; onChange: (seconds: number) => void }) => (
  <div class="stepper">
    <Button icon={Minus} label="A second less" shortcut="-" disabled={value <= 1} onClick={() => onChange(value - 1)} />
    <output>{value} s</output>
    <Button icon={Plus} label="A second more" shortcut="+" onClick={() => onChange(value + 1)} />
  </div>
);

/** Asks for what a choice leaves blank, one at a time, and shows the ruling before it is entered. */
export function Blanks({ teams, state, choice, spot, onDone }: Props) {
  const [step, setStep] = useState(0);
  const [values, setValues] = useState(() =>
    choice.blanks.map(({ initial }) => (typeof initial === 'number' ? initial : (spot ?? initial))),
  );
  const { kind, label } = choice.blanks[step]!;
  const value = values[step]!;
  // A fumble usually stops near where it was lost, so later blanks follow this one.
  const set = (next: Place | number): void => setValues(values.map((old, index) => (index < step ? old : next)));
  const event = fill(choice, values);
  const outcome = apply(state, event);
  const isLast = step === choice.blanks.length - 1;

  return (
    <>
      <p class="eyebrow">{kind === 'seconds' ? label : `${label} where? Tap the field`}</p>
      {kind === 'seconds' ? (
        <Seconds value={value as number} onChange={set} />
      ) : (
        <SpotPicker
          {...{ teams, state, kind }}
          place={typeof value === 'number' ? inField(value) : value}
          onChange={(place) => set(kind === 'yard-line' ? yardLine(place) : place)}
        />
      )}
      <p class="foreseen">
        {isLast &&
          (outcome.ok ? outcome.rulings.map(({ text }) => text).join(' ') : cite(outcome.reason, outcome.rules))}
      </p>
      <Button
        tone="primary"
        icon={Check}
        shortcut="Enter"
        disabled={isLast && !outcome.ok}
        onClick={() => (isLast ? onDone(event) : setStep(step + 1))}
      >
        {isLast ? 'Confirm' : 'Next'}
      </Button>
    </>
  );
}
