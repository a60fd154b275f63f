import { Minus, Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { clamp } from '../../maths/statistics.ts';
import { Button } from './button.tsx';
import './fields.css';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [least: number, most: number];
  readonly onChange: (value: number) => void;
}

/** A whole number that can be stepped or typed. */
export function Counter({ label, value, range: [min, max], onChange }: Props) {
  // What is half typed, such as nothing at all, stays as it is until the field is left.
  const [typed, setTyped] = useState<string>();
  function type({ value: text, valueAsNumber }: HTMLInputElement): void {
    setTyped(text);
    if (Number.isFinite(valueAsNumber)) onChange(clamp(Math.round(valueAsNumber), min, max));
  }
  function step(by: number): void {
    setTyped(undefined);
    onChange(value + by);
  }
  return (
    <div class="field counter">
      <span class="eyebrow">{label}</span>
      <div>
        <Button icon={Minus} label={`${label}: one less`} disabled={value <= min} onClick={() => step(-1)} />
        <input
          type="number"
          inputMode="numeric"
          aria-label={label}
          {...{ min, max }}
          value={typed ?? value}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => type(currentTarget)}
          onBlur={() => setTyped(undefined)}
        />
        <Button icon={Plus} label={`${label}: one more`} disabled={value >= max} onClick={() => step(1)} />
      </div>
    </div>
  );
}
