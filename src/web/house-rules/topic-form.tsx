import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Line } from '../../house-rules/answer.ts';
import type { Typed } from '../../house-rules/fields.ts';
import type { Team } from '../../house-rules/teams.ts';
import type { FieldView } from '../../house-rules/view.ts';
import { Refusal } from '../../refusal.ts';
import { Button } from '../design/button.tsx';
import { Choice, Field } from '../design/fields.tsx';
import { Notice } from '../design/notice.tsx';
import { Answer } from './answers.tsx';

interface Outcome {
  readonly lines?: readonly Line[];
  /** The entry looks mistaken, and was not logged. */
  readonly doubted?: boolean;
  readonly refusal?: string;
}

export interface FormProps {
  readonly fields: readonly FieldView[];
  readonly action?: string;
  readonly players?: readonly string[];
  /** Resolves to an answer to show in the form, if the form is to stay. */
  onSubmit(typed: Typed, anyway?: boolean): Promise<Outcome | undefined> | Promise<void>;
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
  const [outcome, setOutcome] = useState<Outcome>({});
  const [isBusy, setBusy] = useState(false);
  const list = useId();
  const foot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (outcome.lines || outcome.refusal) foot.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);

  const team = typed.team as Team | undefined;
  const suggested = Object.fromEntries(
    fields.flatMap(({ name, suggested }) => (team && suggested?.[team] ? [[name, suggested[team]]] : [])),
  );
  const given: Typed = { ...suggested, ...typed };

  function change(name: string, value: string): void {
    // A list that was filled in for one team must not be sent for the other.
    const stale = name === 'team' && value !== team ? Object.keys(suggested) : [];
    setTyped((before) =>
      Object.fromEntries([...Object.entries(before).filter(([each]) => !stale.includes(each)), [name, value]]),
    );
    if (outcome.doubted) setOutcome({});
  }

  async function send(anyway?: boolean): Promise<void> {
    setBusy(true);
    try {
      const answer = await onSubmit(given, anyway);
      setOutcome(answer ?? {});
      if (!answer) setTyped({});
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setOutcome({ refusal: error.message });
    } finally {
      setBusy(false);
    }
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        send();
      }}
    >
      {fields.map((field) => (
        <Control
          key={field.name}
          field={field}
          list={list}
          value={given[field.name] ?? field.known ?? ''}
          onChange={(value) => change(field.name, value)}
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
        {outcome.doubted && (
          <Button disabled={isBusy} onClick={() => send(true)}>
            Enter it anyway
          </Button>
        )}
        <Button tone="primary" submit disabled={isBusy}>
          {action}
        </Button>
      </div>
    </form>
  );
}
