import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Line } from '../../house-rules/answer.ts';
import type { Typed } from '../../house-rules/fields.ts';
import type { FieldView } from '../../house-rules/view.ts';
import { Refusal } from '../../refusal.ts';
import { Button } from '../design/button.tsx';
import { Choice, Field } from '../design/fields.tsx';
import { Notice } from '../design/notice.tsx';
import { Answer } from './answers.tsx';

export interface FormProps {
  readonly fields: readonly FieldView[];
  readonly action?: string;
  readonly players?: readonly string[];
  /** Resolves to an answer to show in the form, if the form is to stay. */
  onSubmit(typed: Typed): Promise<readonly Line[] | undefined> | Promise<void>;
}

function Control({
  field,
  value,
  list,
  onChange,
}: {
  field: FieldView;
  value: string;
  list: string;
  onChange(value: string): void;
}) {
  const { kind, label, hint, options, optional } = field;
  if (kind === 'flag')
    return (
      <label class="flag">
        <input
          type="checkbox"
          checked={value === 'yes'}
          onChange={(event) => onChange(event.currentTarget.checked ? 'yes' : 'no')}
        />
        {label}
      </label>
    );
  if (options)
    return (
      <div>
        <Choice
          label={label}
          options={options}
          value={value}
          onChange={(picked) => onChange(optional && picked === value ? '' : picked)}
        />
        {hint && <small class="muted">{hint}</small>}
      </div>
    );
  const shared = {
    value,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <Field label={label} hint={hint}>
      {kind === 'lines' ? (
        <textarea {...shared} rows={4} />
      ) : (
        <input
          {...shared}
          autocomplete="off"
          inputMode={kind === 'whole' || kind === 'dice' ? 'numeric' : 'text'}
          list={kind === 'player' ? list : undefined}
        />
      )}
    </Field>
  );
}

/** The form for any topic. A refusal, or an answer that asks for more, appears in it and keeps what was typed. */
export function TopicForm({ fields, action = 'Apply the rules', players = [], onSubmit }: FormProps) {
  const [typed, setTyped] = useState<Typed>({});
  const [outcome, setOutcome] = useState<{ lines?: readonly Line[]; refusal?: string }>({});
  const [isBusy, setBusy] = useState(false);
  const list = useId();
  const foot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (outcome.lines || outcome.refusal) foot.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setBusy(true);
    try {
      setOutcome({ lines: (await onSubmit(typed)) ?? undefined });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setOutcome({ refusal: error.message });
    } finally {
      setBusy(false);
    }
  }

  return (
    <form class="stack" onSubmit={submit}>
      {fields.map((field) => (
        <Control
          key={field.name}
          field={field}
          list={list}
          value={typed[field.name] ?? field.known ?? ''}
          onChange={(value) => setTyped((before) => ({ ...before, [field.name]: value }))}
        />
      ))}
      <datalist id={list}>
        {players.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <div class="stack" ref={foot}>
        {outcome.refusal && <Notice tone="problem">{outcome.refusal}</Notice>}
        {outcome.lines && <Answer lines={outcome.lines} />}
        <Button tone="primary" submit disabled={isBusy}>
          {action}
        </Button>
      </div>
    </form>
  );
}
